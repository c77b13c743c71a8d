"""The cache, in memory and in a real Redis that misbehaves."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import redis

from referee.service import redis_link
from referee.service.cache import Cache
from referee.service.cache.in_memory import MemoryStore
from referee.service.cache.shared_reads import SharedReads
from tests.support.api import ROCKET, Api, new_client
from tests.support.processes import KEY, wait_until

HIT, MISS = "referee; hit", "referee; fwd=miss"
uncached = Api(ROCKET)


def record(number=0):
    return {"setup": {"players": ["Ann", f"Bob {number}"]}}


def status(api, body, route="replay"):
    """The Cache-Status of an answer, which must be the one that no cache had a hand in."""
    answer = api.send(route, body)
    assert (answer.status_code, answer.data) == (200, uncached.send(route, body).data)
    return answer.headers["Cache-Status"]


def state(api):
    health = api.client.get("/healthz")
    assert health.status_code == 200
    return health.json["cache"]["state"]


def host(server, **settings):
    # A busy test machine should not look like a broken Redis.
    return Api(
        ROCKET,
        new_client(**{"REDIS_URL": server.url, "REFEREE_REDIS_TIMEOUT_MS": "300"} | settings),
    )


def becomes_a_hit(api, body):
    """A lasting one, from Redis itself, and not from what is still to be written."""

    def lasts():
        status(api, body)
        time.sleep(0.05)
        return status(api, body) == HIT

    wait_until(lasts, "a hit")


def test_each_pure_route_is_cached_by_route_and_body():
    api, position = Api(ROCKET, new_client()), uncached.start()
    token = {"token": position["token"]}
    for route, body in {
        "moves": token,
        "picture": token,
        "suggest": token,
        "replay": record(),
        "import": {"state": position["state"]},
    }.items():
        assert [status(api, body, route), status(api, body, route)] == [MISS, HIT]
        assert api.send(route, body).content_type == uncached.send(route, body).content_type


def test_starts_errors_and_huge_answers_stay_out():
    api = Api(ROCKET, new_client())
    assert api.start()["game_id"] != api.start()["game_id"]
    assert [api.send("moves", {"token": "x"}).headers["Cache-Status"] for _ in range(2)] == [
        MISS,
        MISS,
    ]
    place = (
        [{"type": "place_station", "hex": "C4"}]
        + [{"type": "take_token", "city": "derby", "good": "steel"}] * 2
        + [{"type": "place_station", "hex": "K7"}]
    )
    there_and_back = [
        {"type": "move_station", "from_hex": a, "hex": b}
        for a, b in [("C4", "C5"), ("C5", "C4"), ("K7", "K8"), ("K8", "K7")]
    ]
    long = record() | {"moves": place + there_and_back * 2000}
    assert len(api.send("replay", long).data) > 1024 * 1024
    assert api.send("replay", long).headers["Cache-Status"] == MISS


def test_the_memory_cache_is_bounded_and_keeps_what_is_used():
    store = MemoryStore(100_000)
    for number in range(50):
        store.put(b"%d" % number, bytes(10_000))
        store.get(b"0")
    store.put(b"too large", bytes(200_000))
    assert [number for number in range(50) if store.get(b"%d" % number)] == [0, *range(42, 50)]


def test_the_key_covers_the_source_and_every_secret(tmp_path):
    def key(*secrets):
        return Cache(1, None, secrets, [tmp_path]).key("/route", b"body")

    (tmp_path / "rule.py").write_text("prize = 2000")
    before = key(KEY)
    assert before == key(KEY) != key(KEY, "r" * 32)
    (tmp_path / "rule.py").write_text("prize = 3000")
    assert key(KEY) != before


@pytest.fixture
def running(redis_server):
    redis_server.start()
    return redis_server


def test_one_hosts_answer_is_a_hit_on_another_and_expires(running):
    first, second, raw = host(running), host(running), redis.from_url(running.url)
    assert status(first, record()) == MISS
    (name,) = wait_until(raw.keys, "the write")
    assert status(second, record()) == HIT
    assert 0 < raw.ttl(name) <= 3600
    assert b"Ann" not in raw.get(name)
    assert status(host(running, REFEREE_CACHE_MB="0"), record()) == MISS


def test_a_retired_key_serves_no_old_answer(running):
    old, body = (
        host(running, REFEREE_SECRET_KEY=f"{'n' * 32},{KEY}"),
        {"token": uncached.start()["token"]},
    )
    wait_until(lambda: old.send("moves", body).headers["Cache-Status"] == HIT, "a hit")
    assert (
        host(running, REFEREE_SECRET_KEY="n" * 32).refused("moves", body)["code"] == "invalid_token"
    )


@pytest.mark.parametrize("damage", ["flipped", "cut", "empty", "swapped", "a list"])
def test_a_damaged_entry_is_a_miss_and_is_mended(running, damage):
    api, raw = host(running), redis.from_url(running.url)
    status(api, record(1))
    (name,) = wait_until(raw.keys, "the write")
    status(api, record(2))
    (other,) = wait_until(lambda: set(raw.keys()) - {name}, "the second write")
    entry = raw.getdel(name)
    if damage == "a list":
        raw.rpush(name, entry)
    else:
        flipped = entry[:99] + bytes([entry[99] ^ 1]) + entry[100:]
        raw.set(
            name,
            {"flipped": flipped, "cut": entry[:5], "empty": b"", "swapped": raw.get(other)}[damage],
        )
    assert status(api, record(1)) == MISS
    becomes_a_hit(api, record(1))


def test_redis_that_is_absent_at_the_start_or_killed_comes_back(redis_server):
    api = host(redis_server)
    for round in range(2):
        assert {status(api, record(f"{round}.{n}")) for n in range(6)} == {MISS}
        assert state(api) == "down"
        redis_server.start()
        becomes_a_hit(api, record(round))
        assert state(api) == "up"
        redis_server.kill()


def test_only_the_first_few_requests_wait_for_a_frozen_redis(running, monkeypatch):
    api, waits, exchange = host(running), [], redis_link.RedisLink.exchange

    def counting(link, commands):
        waits.extend(command for command in commands if command[0] == "MGET")
        return exchange(link, commands)

    status(api, record())
    wait_until(redis.from_url(running.url).keys, "the write")
    monkeypatch.setattr(redis_link.RedisLink, "exchange", counting)
    running.process.send_signal(signal.SIGSTOP)
    assert {status(api, record(number)) for number in range(20)} == {MISS}
    assert 1 <= len(waits) <= redis_link.FAILURES_TO_OPEN
    assert state(api) == "down"
    running.process.send_signal(signal.SIGCONT)
    becomes_a_hit(api, record(99))


def test_a_full_redis_still_gives_what_it_has(running):
    api, raw = host(running), redis.from_url(running.url)
    status(api, record())
    wait_until(raw.keys, "the write")
    raw.config_set("maxmemory", 1)
    assert {status(api, record(number)) for number in range(1, 6)} == {MISS}
    wait_until(lambda: state(api) == "full", "the state")
    assert status(api, record()) == HIT
    raw.config_set("maxmemory", 0)
    wait_until(lambda: state(api) == "up", "the state")
    becomes_a_hit(api, record(1))


def test_a_connection_that_redis_has_closed_is_no_failure(running):
    api, raw = host(running), redis.from_url(running.url)
    status(api, record())
    wait_until(raw.keys, "the write")
    raw.client_kill_filter(_type="normal", skipme=True)
    assert (status(api, record()), state(api)) == (HIT, "up")


def test_threads_that_read_together_each_get_their_own_entry(running):
    stored = {f"name {number}": b"%d" % number for number in range(0, 2000, 2)}
    redis.from_url(running.url).mset(stored)
    reads, names = (
        SharedReads(redis_link.RedisLink(running.url, 5000)),
        [f"name {n}" for n in range(2000)],
    )
    with ThreadPoolExecutor(32) as pool:
        assert list(pool.map(reads.get, names)) == [stored.get(name) for name in names]
