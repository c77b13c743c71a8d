"""The rate limit."""

import signal

import limits
import pytest
import redis

from referee.runtime.rate_limit import RateLimiter
from referee.runtime.redis.link import RedisLink
from tests.support.api import new_client
from tests.support.processes import wait_until


def ask(client, forwarded=None, address="127.0.0.1"):
    headers = {"X-Forwarded-For": forwarded} if forwarded else {}
    return client.get(
        "/v1/games", headers=headers, environ_base={"REMOTE_ADDR": address}
    ).status_code


def test_each_address_has_its_limit_over_all_of_v1():
    client = new_client(REFEREE_RATE_LIMIT="2/hour")
    assert [ask(client), client.post("/v1/nothing").status_code] == [200, 404]
    answer = client.post("/v1/games/gold-am-yukon/start")
    assert (answer.status_code, answer.json["code"]) == (429, "rate_limited")
    assert 3500 < int(answer.headers["Retry-After"]) <= 3600
    assert (ask(client, address="127.0.0.2"), client.get("/healthz").status_code) == (200, 200)


def test_a_new_window_begins():
    client = new_client(REFEREE_RATE_LIMIT="1/second")
    wait_until(lambda: ask(client) == 429, "the limit")
    assert wait_until(lambda: ask(client) == 200, "the next window")


@pytest.mark.parametrize(
    ("proxies", "statuses"),
    [("0", [200, 429, 429]), ("1", [200, 429, 200]), ("2", [200, 200, 429])],
)
def test_only_trusted_proxies_name_the_client(proxies, statuses):
    client = new_client(REFEREE_RATE_LIMIT="1/hour", REFEREE_PROXY_COUNT=proxies)
    assert [ask(client, hops) for hops in ("a, x", "b, x", "a, y")] == statuses


def test_hosts_count_together_in_redis_and_each_by_itself_without_it(redis_server):
    redis_server.start()
    settings = {
        "REFEREE_RATE_LIMIT": "3/hour",
        "REDIS_URL": redis_server.url,
        "REFEREE_REDIS_TIMEOUT_MS": "300",
    }
    hosts = [new_client(**settings), new_client(**settings)]
    assert [ask(hosts[number % 2]) for number in range(5)] == [200, 200, 200, 429, 429]
    redis_server.process.send_signal(signal.SIGSTOP)
    for host in hosts:
        assert ask(host) == 429
        assert [ask(host, address="127.0.0.2") for _ in range(4)] == [200, 200, 200, 429]
    redis_server.process.send_signal(signal.SIGCONT)
    for host in hosts:
        wait_until(lambda host=host: host.get("/healthz").json["cache"]["state"] == "up", "Redis")
    assert ask(hosts[0], address="127.0.0.2") == 429
    assert [ask(hosts[n % 2], address="127.0.0.3") for n in range(4)] == [200, 200, 200, 429]


@pytest.mark.parametrize("steps", ["..-....", "-..+....", "..-.+.-.+..", "....-+..", "..-+...."])
def test_a_redis_that_goes_and_comes_back_empty_gives_no_new_allowance(redis_server, steps):
    """A dot is a request, `-` kills Redis, and `+` starts it."""
    link = RedisLink(redis_server.start().url, 2000)
    limiter, waits = RateLimiter(limits.parse("4/hour"), link), []
    for step in steps:
        if step == "-":
            redis_server.kill()
        elif step == "+":
            redis_server.start()
            wait_until(lambda: link.ask(("PING",)), "Redis")
        else:
            waits.append(limiter.retry_after("a"))
    assert [wait is None for wait in waits] == [True] * 4 + [False] * (len(waits) - 4)
    assert 3000 < waits[-1] <= 3600


def test_the_hosts_window_ends_with_the_one_in_redis(redis_server):
    raw = redis_server.start().client()
    limiter = RateLimiter(limits.parse("1/hour"), RedisLink(redis_server.url, 2000))
    assert limiter.retry_after("a") is None
    (name,) = raw.keys()
    raw.expire(name, 2)
    assert limiter.retry_after("a") <= 2
    wait_until(lambda: not raw.exists(name), "the window's end")
    assert [limiter.retry_after("a") is None for _ in range(2)] == [True, False]


def test_new_matches_are_limited_without_redis(redis_server, tmp_path):
    client = new_client(
        REFEREE_NEW_MATCH_LIMIT="2/hour",
        REDIS_URL=redis_server.url,
        DATABASE_URL=f"sqlite:///{tmp_path}/matches.sqlite",
    )
    path, body = "/v1/games/gold-am-yukon/matches", {"setup": {"players": ["Ann", "Bob"]}}
    assert [client.post(path, json=body).status_code for _ in range(3)] == [201, 201, 429]


def test_a_port_is_no_part_of_an_address():
    client = new_client(REFEREE_RATE_LIMIT="1/hour", REFEREE_PROXY_COUNT="1")
    hops = ["127.0.0.9:5000", "127.0.0.9:5001", "[::1]:5000", "::1", "::2"]
    assert [ask(client, each) for each in hops] == [200, 429, 200, 429, 200]


def test_a_full_redis_does_not_lift_the_limit(redis_server):
    redis_server.start()
    redis.from_url(redis_server.url).config_set("maxmemory", 1)
    client = new_client(
        REFEREE_RATE_LIMIT="2/hour", REDIS_URL=redis_server.url, REFEREE_REDIS_TIMEOUT_MS="2000"
    )
    assert [ask(client) for _ in range(5)] == [200, 200, 429, 429, 429]


def test_equal_limits_of_different_names_count_apart(redis_server):
    link, limit = RedisLink(redis_server.start().url, 2000), limits.parse("1/hour")
    limiters = [RateLimiter(limit, link), RateLimiter(limit, link, "matches")]
    assert [each.retry_after("a") is None for each in limiters * 2] == [True, True, False, False]


def test_a_window_in_redis_ends_even_if_its_count_has_lost_its_expiry(redis_server):
    raw = redis_server.start().client()
    limiter = RateLimiter(limits.parse("1/hour"), RedisLink(redis_server.url, 2000))
    assert limiter.retry_after("a") is None
    (name,) = raw.keys()
    raw.expire(name, 100)
    assert 50 < limiter.retry_after("a") <= 100
    raw.persist(name)
    assert limiter.retry_after("a") == 3600
    wait_until(lambda: raw.ttl(name) > 3500, "the expiry")
