"""The settings."""

import pytest

from referee.service.settings import BadSetting, Settings

BAD = [
    ("REFEREE_SECRET_KEY", "hunter2"),
    ("REFEREE_SECRET_KEY", "k" * 32 + ",hunter2"),
    ("REFEREE_DATA_DIR", "~no-such-user/data"),
    ("REDIS_URL", "redis://localhost/abc"),
    ("REFEREE_RATE_LIMIT", "2/0 minutes"),
    ("REFEREE_MATCH_DAYS", "-1"),
    ("REFEREE_NEW_MATCH_LIMIT", "many"),
    ("PORT", "http"),
    ("PORT", "70000"),
    ("WEB_CONCURRENCY", "0"),
    ("REDIS_URL", "http://:hunter2@localhost"),
    ("REDIS_URL", "redis://:hunter2@localhost:port"),
    ("REDIS_URL", "redis://:hunter2@localhost?colour=red"),
    ("REDIS_URL", "rediss://:hunter2@localhost?ssl_cert_reqs=hunter2"),
    ("REDIS_URL", "redis://:hunter2@localhost?ssl_cert_reqs=none"),
    ("REDIS_URL", "redis://:hunter2@localhost?socket_timeout=-1"),
    ("REDIS_URL", "redis://:hunter2@localhost?connection_class=x"),
    ("REDIS_URL", "redis://:hunter2@localhost?credential_provider=x"),
    ("REDIS_URL", "redis://ann:12#hunter2@localhost"),
    ("REDIS_URL", "redis://ann:12?hunter2@localhost"),
    ("REDIS_URL", "redis://:hunter2@[::1"),
    ("REDIS_URL", "unix://"),
    ("REDIS_URL", "unix://run/redis.sock"),
    ("REFEREE_REDIS_CA_FILE", "no-such-file"),
    ("REFEREE_REDIS_CA_FILE", __file__),
    ("REFEREE_REDIS_VERIFY", "perhaps"),
    ("REFEREE_REDIS_TIMEOUT_MS", "0.5"),
    ("REFEREE_CACHE_MB", "-1"),
    ("REFEREE_RATE_LIMIT", "often"),
    ("REFEREE_RATE_LIMIT", "0/minute"),
    ("REFEREE_PROXY_COUNT", "two\nlines"),
]


@pytest.mark.parametrize(("name", "value"), BAD)
def test_a_bad_setting_is_named_in_one_line_without_its_secret(name, value):
    with pytest.raises(BadSetting, match=f"^referee: {name} [^\n]+$") as stopped:
        Settings.read({name: value})
    assert "hunter2" not in str(stopped.value)


def test_an_empty_setting_is_unset():
    settings = Settings.read({name: "" for name, _ in BAD} | {"REFEREE_DATA_DIR": " "})
    assert settings == Settings.read({})
    assert (settings.port, settings.cache_mb, settings.redis_timeout_ms) == (8000, 32, 50)
    assert settings.data_dir.name == "referee"
