"""The cache, in memory and in a real Redis that misbehaves."""

import signal
import time

import pytest
import redis

from referee.runtime.cache import Cache
from referee.runtime.cache.in_memory import MemoryStore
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
    wait_until(lambda: status(api, body) == HIT, "a hit")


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
        store.put(b"%d" % number, bytes(10_000), 60)
        store.get(b"0")
    store.put(b"too large", bytes(200_000), 60)
    assert [number for number in range(50) if store.get(b"%d" % number)] == [0, *range(42, 50)]


def test_short_lived_answers_make_room_before_dear_ones():
    store = MemoryStore(100_000)

    def put(names, seconds):
        for name in names:
            store.put(b"%d" % name, bytes(10_000), seconds)
        return [name for name in range(100) if store.get(b"%d" % name)]

    put(range(6), 3600)
    assert put(range(10, 50), 90) == [*range(6), 47, 48, 49]
    assert put([6, 7], 3600) == [*range(8), 49]
    assert put([8, 9], 3600) == [*range(1, 10)]
    assert put([50, 51], 90) == [*range(2, 10), 51]


def test_an_answer_in_memory_expires_in_its_own_time():
    store = MemoryStore(100_000)
    store.put(b"brief", b"1", 0.05)
    store.put(b"dear", b"2", 3600)
    time.sleep(0.06)
    assert (store.get(b"brief"), store.get(b"dear")) == (None, b"2")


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
    assert 3500 < raw.ttl(name) <= 3600
    assert b"Ann" not in raw.get(name)
    assert status(host(running, REFEREE_CACHE_MB="0"), record()) == MISS


def test_an_answer_to_moves_is_kept_only_for_retries(running):
    raw = redis.from_url(running.url)
    status(api := host(running), body := {"token": uncached.start()["token"]}, "moves")
    (name,) = wait_until(raw.keys, "the write")
    assert 30 < raw.ttl(name) <= 120
    assert status(api, body, "moves") == HIT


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


def test_only_the_first_request_is_left_to_a_frozen_redis(running):
    api, raw = host(running), redis.from_url(running.url)
    status(api, record())
    wait_until(raw.keys, "the write")
    raw.config_resetstat()
    running.process.send_signal(signal.SIGSTOP)
    assert {status(api, record(number)) for number in range(20)} == {MISS}
    assert state(api) == "down"
    running.process.send_signal(signal.SIGCONT)
    assert raw.info("stats")["keyspace_misses"] < 5  # With the probes.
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
