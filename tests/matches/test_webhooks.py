"""Webhooks, against receivers that these tests start on loopback."""

import ssl

import pytest

from referee.matches.rules.match import now
from referee.matches.rules.seats import hashed
from referee.matches.store import deliveries
from referee.matches.store.tables import webhooks
from referee.matches.webhooks import posting, sending
from referee.matches.webhooks.addresses import is_public
from referee.service.settings import BadSetting
from schemas.webhooks import MatchChanged, Webhook
from tests.matches.moves import MIDLAND, STEEL, computer
from tests.matches.test_backups import run
from tests.support.api import ROCKET, YUKON, new_client, pointers
from tests.support.matches import Table, bearer, checked, listing, new_key, sql
from tests.support.processes import free_port, wait_until
from tests.support.receiver import SECRET, receiving
from tests.support.redis_server import self_signed


def calling(url, hosts="Example.org., 127.0.0.1", **settings):
    return new_client(DATABASE_URL=url, REFEREE_WEBHOOK_HOSTS=hosts, **settings)


@pytest.fixture(scope="module")
def client(new_database):
    return calling(new_database(), REFEREE_NEW_MATCH_LIMIT="off")


@pytest.fixture
def eager(monkeypatch):
    monkeypatch.setattr(sending, "_FIRST_RETRY", 100_000)


def put(client, key, url, status=200, secret=SECRET):
    answer = client.put("/v1/webhook", json={"url": url, "secret": secret}, headers=bearer(key))
    return checked(answer, status, Webhook())


def hooked(client, url):
    """A new key with a webhook."""
    put(client, key := new_key(), url)
    return key


def state(client, key):
    return client.get("/v1/webhook", headers=bearer(key)).json


def test_a_webhook_hears_its_keys_entry_of_each_match(client):
    with receiving() as club, receiving() as phone:
        key, ann = hooked(client, club.url), new_key()
        table = Table(client, ROCKET, keys={"Ann": ann}, host=key, computers=[computer("Bob")])
        assert put(client, ann, phone.url) == {
            "url": phone.url,
            "last_success": None,
            "last_error": None,
        }
        moved = table.play("Ann", STEEL, MIDLAND)
        wait_until(lambda: any(m["data"]["your_turn"] for m in phone.messages()), "the computer")
        assert min(m["data"]["revision"] for m in phone.messages()) >= moved["revision"]
        for receiver, its_key in ((club, key), (phone, ann)):
            assert [receiver.hears(table.get())] == listing(client, its_key)["matches"]
        assert MatchChanged().load(club.messages()[-1])["type"] == "match.changed"
        assert {path for path, _, _ in club.posts} == {"/hook?club=1"}
        wait_until(lambda: state(client, key)["last_success"], "the success")
        assert client.delete("/v1/webhook", headers=bearer(ann)).status_code == 204
        heard = len(phone.posts)
        club.hears(table.post("resign", "Ann", {}))
        assert (len(phone.posts), state(client, ann)["code"]) == (heard, "not_found")


@pytest.mark.parametrize("status", [500, 302, 307])
def test_only_a_2xx_counts(client, eager, status):
    with receiving(status) as receiver:
        key = hooked(client, receiver.url)
        Table(client, ROCKET, keys={}, host=key)
        wait_until(lambda: len(receiver.posts) > 1, "a retry")
        assert state(client, key)["last_error"] == f"The receiver answered with {status}."
        receiver.answer = 200
        wait_until(lambda: state(client, key)["last_success"], "the success")
        assert state(client, key)["last_error"] is None
        assert len({(path, headers["webhook-id"]) for path, headers, _ in receiver.posts}) == 1


def test_a_receiver_with_tls_must_have_a_certificate_that_is_trusted(
    client, eager, tmp_path, monkeypatch
):
    (tls := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)).load_cert_chain(
        *(files := self_signed(tmp_path))
    )
    with receiving(tls=tls) as receiver:
        key = hooked(client, receiver.url.replace("http:", "https:"))
        table = Table(client, ROCKET, keys={}, host=key)
        assert "certificate" in wait_until(lambda: state(client, key)["last_error"], "the refusal")
        assert receiver.posts == []
        monkeypatch.setattr(posting, "_tls", lambda: ssl.create_default_context(cafile=files[0]))
        receiver.hears(table.get())


def test_410_removes_the_webhook(client):
    with receiving(410) as receiver:
        Table(client, ROCKET, keys={}, host=(key := hooked(client, receiver.url)))
        wait_until(lambda: state(client, key).get("code") == "not_found", "the removal")


def test_a_slow_receiver_holds_up_no_other_and_is_cut_off(client, monkeypatch):
    with receiving("drip") as slow, receiving() as quick:
        monkeypatch.setattr(deliveries, "MOST_UNDER_WAY", 70)
        monkeypatch.setattr(posting, "PATIENCE_SECONDS", 600)
        *_, key = keys = [hooked(client, slow.url) for _ in range(4)]
        for each in keys * 20:
            Table(client, YUKON, keys={}, host=each)
        wait_until(lambda: len(slow.posts) >= 64, "the slow receiver")
        table = Table(client, ROCKET, keys={"Ann": key, "Bob": hooked(client, quick.url)})
        quick.hears(table.play("Ann", STEEL))
        monkeypatch.setattr(posting, "PATIENCE_SECONDS", 0.5)
        assert "did not answer" in wait_until(lambda: state(client, key)["last_error"], "the end")
        for each in keys:
            client.delete("/v1/webhook", headers=bearer(each))


def test_retries_grow_rarer_and_end_after_three_days(new_database, later):
    url = new_database()
    client, attempts = calling(url), 0

    def next_attempt():
        with sql(url) as own:
            return own.exec_driver_sql("SELECT failures, due_at, claim FROM referee_keys").one()

    with receiving(503) as receiver:
        Table(client, ROCKET, keys={}, host=hooked(client, receiver.url))
        times = []
        for seconds in (0, 10, 3600, 2 * 86_400, 86_400):
            later(seconds)
            attempts += 1
            wait_until(lambda n=attempts: next_attempt()[::2] == (n, None), "an attempt")
            times.append((due_at := next_attempt().due_at) and round((due_at - now()) / 1e6))
    assert (times[0] <= 10, times[:4] == sorted(set(times[:4])), times[4]) == (True, True, None)


def test_a_backup_keeps_webhooks_and_what_they_have_missed(new_database):
    source, target, port = new_database(), new_database(), free_port()
    old = calling(source)
    with receiving(port=port) as receiver:
        told = Table(old, ROCKET, keys={}, host=(key := hooked(old, receiver.url)))
        receiver.hears(told.get())
        wait_until(lambda: state(old, key)["last_success"], "the success")
    missed = Table(old, ROCKET, keys={}, host=key)
    wait_until(lambda: state(old, key)["last_error"], "the failure")
    backup = run(source, "export").stdout
    old.delete("/v1/webhook", headers=bearer(key))
    assert "Line 2" in run(target, "import", input=backup.replace(SECRET, "x"), status=1).stderr
    run(target, "import", input=backup)
    with receiving(port=port) as receiver:
        new = calling(target)
        assert state(new, key)["url"] == receiver.url
        receiver.hears(missed.get())
        assert {message["data"]["match_id"] for message in receiver.messages()} == {missed.id}


def test_a_star_refuses_a_receiver_on_loopback(new_database):
    url = new_database()
    listed, public = new_client(DATABASE_URL=url), calling(url, "*")
    with receiving() as receiver:
        for name in ("127.0.0.1", "localhost", "2130706433", "[::1]", "[::ffff:127.0.0.1]"):
            refused = put(public, new_key(), receiver.url.replace("127.0.0.1", name), 422)
            assert pointers(refused) == ["/url"]
        # As if its name had had a public address when it was set.
        key = new_key()
        assert state(public, key)["code"] == "not_found"
        with sql(url) as own:
            own.execute(
                webhooks.insert(),
                {"key_hash": hashed(key), "url": receiver.url, "secret": SECRET, "used_at": now()},
            )
        Table(listed, ROCKET, keys={}, host=key)
        assert "public" in wait_until(lambda: state(public, key)["last_error"], "the refusal")
        assert receiver.posts == []


def test_which_addresses_are_public():
    private = """0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.2 169.254.1.1 172.16.0.1 192.0.0.9 192.168.1.1
        198.18.0.1 224.0.0.1 255.255.255.255 :: ::1 ::10.0.0.1 ::ffff:10.0.0.1 64:ff9b::a00:1
        2001::1 2001:db8::1 2002:a00:1:: fc00::1 fe80::1 fec0::1 ff0e::1"""
    assert [each for each in private.split() if is_public(each)] == []
    assert is_public("93.184.216.34") and is_public("2606:2800:220:1::1")


def test_what_a_webhook_must_be(client):
    here = "http://127.0.0.1:9/hook"
    for url in (
        "",
        "127.0.0.1",
        "ftp://127.0.0.1",
        "http://a:b@127.0.0.1",
        "http://localhost",
        "http://[",
        f"{here}\r\nX: 1",
        "http://127.0.0.1:99999",
        "http://127.0.0.1.evil.test",
    ):
        assert pointers(put(client, new_key(), url, 422)) == ["/url"]
    for secret in (SECRET[6:], SECRET[:-4], SECRET + "!", "whsec_" + "A" * 88):
        assert pointers(put(client, new_key(), here, 422, secret)) == ["/secret"]
    assert put(client, "", here, 401)["code"] == "unauthorized"
    with pytest.raises(BadSetting, match="REFEREE_WEBHOOK_HOSTS"):
        calling("", "https://example.org/hook")


def test_without_the_setting_there_are_no_webhooks(host):
    for method in ("PUT", "GET", "DELETE"):
        answer = host.open("/v1/webhook", method=method, headers=bearer(new_key()))
        assert checked(answer, 501, None)["code"] == "webhooks_off"


def test_a_webhook_counts_as_a_new_match_and_goes_when_its_key_has_none(new_database, later):
    url = new_database()
    client = calling(url, REFEREE_NEW_MATCH_LIMIT="3/hour", REFEREE_MATCH_DAYS="2")
    with receiving() as receiver:
        idle, playing = hooked(client, receiver.url), hooked(client, receiver.url)
        Table(client, ROCKET, host=playing, seconds_per_move=30 * 86_400)
        assert put(client, new_key(), receiver.url, 429)["code"] == "rate_limited"
        later(3 * 86_400)
        fresh = calling(url, REFEREE_MATCH_DAYS="2")
        wait_until(lambda: state(fresh, idle).get("code") == "not_found", "the sweep")
        assert state(fresh, playing)["url"] == receiver.url
