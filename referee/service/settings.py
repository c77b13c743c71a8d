"""The settings, from environment variables. An empty variable is unset."""

import os
import re
import ssl
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import ip_address
from pathlib import Path

import limits
from platformdirs import user_data_path

from referee.runtime.capacity import default_workers, visible_cores
from referee.runtime.redis.address import BadAddress, RedisAddress
from referee.runtime.redis.link import RedisLink
from referee.service.environment import BadSetting, listed, picked_games

MIN_KEY_LENGTH = 32
_MATCH_DAYS = 90
_NEW_MATCH_LIMIT = limits.RateLimitItemPerHour(600)


@dataclass(frozen=True)
class Settings:
    secret_keys: tuple[str, ...] = field(repr=False)
    data_dir: Path
    host: str | None
    port: int
    workers: int
    redis_url: str | None = field(repr=False)
    redis_timeout_ms: int
    cache_mb: int
    rate_limit: limits.RateLimitItem | None
    proxy_count: int
    redis_ca_file: Path | None = None
    redis_verify: bool = True
    database_url: str | None = field(default=None, repr=False)
    match_days: float = _MATCH_DAYS
    new_match_limit: limits.RateLimitItem | None = _NEW_MATCH_LIMIT
    games: tuple[str, ...] | None = None
    """The ids of those to offer. None offers all that are installed."""
    webhook_hosts: tuple[str, ...] = ()

    @classmethod
    def read(cls, environ: Mapping[str, str] = os.environ) -> "Settings":
        given = {name: value.strip() for name, value in environ.items() if value.strip()}

        def number(name: str, default: int, least: int, most: int) -> int:
            text = given.get(name, str(default))
            if not re.fullmatch("[0-9]{1,9}", text) or not least <= int(text) <= most:
                raise BadSetting(
                    name, f"must be a whole number from {least} to {most}, not {text!r}"
                )
            return int(text)

        return cls(
            secret_keys=_keys(given.get("REFEREE_SECRET_KEY")),
            data_dir=_folder(given.get("REFEREE_DATA_DIR")),
            host=given.get("HOST"),
            port=number("PORT", 8000, 0, 65535),
            workers=number("WEB_CONCURRENCY", default_workers(visible_cores()), 1, 1024),
            redis_url=_redis_url(given.get("REDIS_URL")),
            redis_timeout_ms=number("REFEREE_REDIS_TIMEOUT_MS", 50, 1, 60_000),
            cache_mb=number("REFEREE_CACHE_MB", 32, 0, 1_000_000),
            rate_limit=_limit(given, "REFEREE_RATE_LIMIT", None),
            proxy_count=number("REFEREE_PROXY_COUNT", 0, 0, 100),
            redis_ca_file=_ca_file(given.get("REFEREE_REDIS_CA_FILE")),
            redis_verify=_verify(given.get("REFEREE_REDIS_VERIFY", "on")),
            database_url=given.get("DATABASE_URL"),
            match_days=_days(given.get("REFEREE_MATCH_DAYS", str(_MATCH_DAYS))),
            new_match_limit=_limit(given, "REFEREE_NEW_MATCH_LIMIT", _NEW_MATCH_LIMIT),
            games=picked_games(given),
            webhook_hosts=tuple(map(_host, listed(given.get("REFEREE_WEBHOOK_HOSTS", "")))),
        )

    def redis_link(self) -> RedisLink | None:
        if self.redis_url is None:
            return None
        timeout_ms, ca_file = self.redis_timeout_ms, self.redis_ca_file
        return RedisLink(self.redis_url, timeout_ms, ca_file, self.redis_verify)


def _host(text: str) -> str:
    """As a URL's host is spelled once it has been read."""
    with suppress(ValueError):
        return str(ip_address(text.strip("[]")))
    with suppress(ValueError):
        if re.fullmatch(r"\*|[a-z0-9_.-]+", host := text.removesuffix(".").encode("idna").decode()):
            return host
    problem = "must list host names or addresses, with no scheme, port or path, or else be *"
    raise BadSetting("REFEREE_WEBHOOK_HOSTS", problem)


def _folder(text: str | None) -> Path:
    try:
        return Path(text).expanduser() if text else user_data_path("referee", appauthor=False)
    except RuntimeError:
        raise BadSetting("REFEREE_DATA_DIR", "is in a home folder that cannot be found") from None


def _keys(text: str | None) -> tuple[str, ...]:
    keys = tuple(key.strip() for key in text.split(",")) if text else ()
    for number, key in enumerate(keys, 1):
        if len(key) < MIN_KEY_LENGTH:
            problem = (
                f"needs keys of {MIN_KEY_LENGTH} characters or more; key {number} has {len(key)}"
            )
            raise BadSetting("REFEREE_SECRET_KEY", problem)
    return keys


def _redis_url(url: str | None) -> str | None:
    if url is not None:
        try:
            RedisAddress(url)
        except BadAddress as error:
            raise BadSetting("REDIS_URL", str(error)) from None
    return url


def _ca_file(text: str | None) -> Path | None:
    if text is None:
        return None
    try:
        file = Path(text).expanduser().absolute()
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_verify_locations(file)
    except (OSError, RuntimeError, ValueError):
        problem = "must name a readable file of PEM certificates"
        raise BadSetting("REFEREE_REDIS_CA_FILE", problem) from None
    return file


def _verify(text: str) -> bool:
    if text.lower() not in ("on", "off"):
        raise BadSetting("REFEREE_REDIS_VERIFY", f"must be on or off, not {text!r}")
    return text.lower() == "on"


def _days(text: str) -> float:
    if not re.fullmatch(r"[0-9]{1,5}(\.[0-9]+)?", text):
        raise BadSetting("REFEREE_MATCH_DAYS", f"must be a number from 0 to 99999, not {text!r}")
    return float(text)


def _limit(
    given: Mapping[str, str], name: str, default: limits.RateLimitItem | None
) -> limits.RateLimitItem | None:
    text = given.get(name)
    if text is None:
        return default
    if text.lower() == "off":
        return None
    try:
        (limit,) = limits.parse_many(text)
        if limit.amount > 0 and not re.search(r"(/|per)\s*0+\D", text):
            return limit
    except ValueError:
        pass
    raise BadSetting(name, f"must be one limit such as 600/minute, or off, not {text!r}")
