"""The way to Redis, in the set-ups that hosts have: for the cache, the limit and the health."""

import gc
import json
import logging
import re
import signal
import socket
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor

import limits
import pytest

from referee.runtime.cache import Cache
from referee.runtime.rate_limit import RateLimiter
from referee.runtime.redis import link as redis_link
from referee.runtime.redis.link import RedisLink
from referee.service.settings import Settings
from tests.support.processes import KEY, ROOT, free_port, wait_until
from tests.support.redis_server import RedisServer

PASSWORD = "hunter2"


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(redis_link, "PROBE_SECONDS", 0.02)


@pytest.fixture
def said():
    """The lines of the log, from all but the threads that earlier tests have left."""
    earlier, lines = set(threading.enumerate()) - {threading.current_thread()}, []

    def note(record):
        if threading.current_thread() not in earlier:
            lines.append(record.getMessage())
        return True

    logging.getLogger("referee").addFilter(note)
    yield lines.copy
    logging.getLogger("referee").removeFilter(note)
    assert PASSWORD not in "".join(lines)


class Host:
    def __init__(self, url, timeout_ms=2000, **settings):
        settings |= {"REDIS_URL": url, "REFEREE_REDIS_TIMEOUT_MS": str(timeout_ms)}
        self.link = Settings.read(settings).redis_link()
        self.store = Cache(1, self.link, [KEY], []).store

    def passes(self, client="a"):
        """Which of three requests pass a limit of two. No count outside Redis is shared."""
        limiters = [RateLimiter(limits.parse("2/hour"), self.link) for _ in range(3)]
        return [limiter.retry_after(client) is None for limiter in limiters]

    def works(self):
        assert self.store.state() == "up"
        self.store.put(b"key", b"\xff answer", 60)
        assert self.store.get(b"key") == b"\xff answer"
        assert self.passes() == [True, True, False]

    def goes_without(self):
        self.store.put(b"key", b"answer", 60)
        assert (self.store.get(b"key"), self.store.state()) == (None, "down")
        assert self.passes("b") == [True] * 3

    def recovers(self):
        wait_until(lambda: self.store.state() == "up", "Redis")
        self.works()


def user(server, *rights):
    server.client().execute_command("ACL", "SETUSER", "ann", "on", f">{PASSWORD}", *rights)
    return server.url.replace("//", f"//ann:{PASSWORD}@")


@pytest.mark.parametrize(
    "options",
    [
        "decode_responses=True",
        "encoding=utf-16&protocol=3",
        "max_connections=1&timeout=3&retry_on_timeout=true&health_check_interval=1",
        "db=2&client_name=referee&socket_timeout=5",
    ],
)
def test_options_that_are_meant_for_other_programs_do_no_harm(redis_server, said, options):
    Host(f"{redis_server.start().url}?{options}").works()
    assert not said()


def test_a_unix_socket(redis_server):
    with tempfile.TemporaryDirectory() as folder:  # The path of a socket must be short.
        redis_server.start("--unixsocket", f"{folder}/redis")
        user(redis_server, "~*", "+@all")
        Host(f"unix://ann:{PASSWORD}@{folder}/redis?db=1").works()


def test_a_user_needs_four_commands_and_our_own_keys(redis_server, said):
    Host(user(redis_server.start(), "~referee:*", "+get", "+set", "+incr", "+pttl")).works()
    assert not said()


@pytest.mark.parametrize(
    ("denied", "state"), [("GET", "down"), ("SET", "full"), ("INCR", "up"), ("PTTL", "up")]
)
def test_a_denied_command_is_named_once_and_the_limit_holds(redis_server, said, denied, state):
    host = Host(user(redis_server.start(), "~*", "+@all", f"-{denied}"))
    limiter = RateLimiter(limits.parse("2/hour"), host.link)
    assert [limiter.retry_after("a") is None for _ in range(3)] == [True, True, False]
    assert (host.store.state(), host.store.get(b"key")) == (state, None)
    (line,) = said()
    assert line.startswith(f"Redis refuses {denied}: ")
    assert "permissions" in line


@pytest.mark.parametrize(
    ("options", "login", "path", "cause"),
    [
        (["--requirepass", "other"], f":{PASSWORD}@", "/0", "invalid username-password"),
        (["--requirepass", PASSWORD], "", "/0", "Authentication required"),
        (["--rename-command", "AUTH", ""], f":{PASSWORD}@", "/0", "unknown command"),
        ([], "", "/99", "DB index is out of range"),
        (["--cluster-enabled", "yes", "--cluster-port", "{port}"], "", "/1", "in cluster mode"),
    ],
)
def test_the_log_says_why_we_are_not_let_in(redis_server, said, options, login, path, cause):
    redis_server.start(*(option.format(port=free_port()) for option in options))
    Host(f"redis://{login}127.0.0.1:{redis_server.port}{path}").goes_without()
    (line,) = wait_until(said, "the log")
    assert cause in line


def test_a_self_signed_certificate_is_refused_with_the_remedy(redis_server, said):
    url, _ = redis_server.start_with_tls()
    Host(url).goes_without()
    (line,) = wait_until(said, "the log")
    assert re.search("self.signed certificate.*REFEREE_REDIS_CA_FILE.*REFEREE_REDIS_VERIFY", line)


def test_a_port_that_expects_tls_is_named_as_such(redis_server, said):
    url, _ = redis_server.start_with_tls()
    Host(url.replace("rediss", "redis")).goes_without()
    assert "rediss://" in wait_until(said, "the log")[0]


def test_a_certificate_can_be_trusted_or_go_unchecked(redis_server):
    url, file = redis_server.start_with_tls()
    for host in (
        Host(url, REFEREE_REDIS_CA_FILE=str(file)),
        Host(url, REFEREE_REDIS_VERIFY="off"),
        Host(f"{url}?ssl_ca_certs={file}"),
        Host(f"{url}?ssl_cert_reqs=none"),
    ):
        redis_server.client().flushall()
        host.works()
    Host(f"{url}?ssl_cert_reqs=required", REFEREE_REDIS_VERIFY="off").goes_without()


def test_a_cluster_is_followed_to_the_node_that_has_our_keys(redis_server, tmp_path, said):
    (tmp_path / "other").mkdir()
    other = RedisServer(tmp_path / "other")
    try:
        entry, owner = redis_server.start_as_node().client(), other.start_as_node().client()
        host = Host(redis_server.url)
        assert host.store.state() == "down"
        assert "Hash slot not served" in said()[0]
        owner.execute_command("CLUSTER", "ADDSLOTSRANGE", 0, 16383)
        entry.execute_command("CLUSTER", "MEET", "127.0.0.1", other.port, other.bus_port)
        host.recovers()
        assert (entry.dbsize(), owner.dbsize() >= 2) == (0, True)
    finally:
        other.kill()


def test_a_crowd_during_a_pause_takes_one_connection_and_is_counted(redis_server, said):
    raw = redis_server.start("--maxclients", 3).client()
    limiter = RateLimiter(limits.parse("10/hour"), Host(redis_server.url).link)
    raw.client_pause(200)
    with ThreadPoolExecutor(30) as pool:
        assert list(pool.map(limiter.retry_after, ["a"] * 30)).count(None) == 10
    assert (len(raw.client_list()), said()) == (2, [])


def test_a_redis_with_no_room_for_us_is_tried_until_it_has(redis_server, said):
    raw = redis_server.start().client()
    raw.config_set("maxclients", 1)
    host = Host(redis_server.url)
    host.goes_without()
    wait_until(lambda: "max number of clients" in "".join(said()), "the log")
    raw.config_set("maxclients", 2)
    host.recovers()
    assert said()[-1] == "Redis answers again."


def test_no_request_waits_for_a_slow_look_up(redis_server, said, monkeypatch):
    found, look_up = threading.Event(), socket.getaddrinfo

    def slowly(name, *arguments):
        if name == "slow.invalid":
            assert found.wait(60)
        return look_up("127.0.0.1", *arguments)

    monkeypatch.setattr(socket, "getaddrinfo", slowly)
    host = Host(f"redis://slow.invalid:{redis_server.start().port}", 300)
    host.goes_without()
    (line,) = said()
    assert "look-up" in line
    found.set()
    host.recovers()


def test_a_late_reply_goes_to_nobody_else(redis_server, said):
    redis_server.start().client().mset({"first": 1, "second": 2})
    link = RedisLink(redis_server.url, 200)
    wait_until(lambda: link.ask(("GET", "first")), "the connection")
    redis_server.process.send_signal(signal.SIGSTOP)
    assert link.ask(("GET", "first")) is None
    assert said()[-1] == "Going on without Redis: no answer within 200 ms."
    redis_server.process.send_signal(signal.SIGCONT)
    assert wait_until(lambda: link.ask(("GET", "second")), "Redis") == [b"2"]


def test_threads_that_ask_together_each_get_their_own_replies(redis_server):
    stored = {f"name {number}": b"%d" % number for number in range(0, 2000, 2)}
    raw = redis_server.start().client()
    raw.mset(stored)
    link, names = RedisLink(redis_server.url, 5000), [f"name {n}" for n in range(2000)]
    with ThreadPoolExecutor(32) as pool:
        replies = list(pool.map(lambda name: link.ask(("ECHO", name), ("GET", name)), names))
    assert replies == [[name.encode(), stored.get(name)] for name in names]
    assert raw.info("stats")["total_reads_processed"] < len(names) / 2


def test_writes_do_not_pile_up_behind_a_frozen_redis(redis_server):
    raw, link = redis_server.start().client(), RedisLink(redis_server.url, 5000)
    redis_server.process.send_signal(signal.SIGSTOP)
    for number in range(100):
        link.tell(("SET", number, bytes(500_000)))
    redis_server.process.send_signal(signal.SIGCONT)
    assert link.ask(("EXISTS", 0)) == [1]
    assert raw.dbsize() <= 10


def test_a_host_that_allows_no_more_threads_fails_no_request(redis_server, monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    host = Host(redis_server.start().url)
    with monkeypatch.context() as patch:
        patch.setattr(threading.Thread, "start", refuse)
        host.goes_without()
    host.works()


def test_the_connection_goes_with_its_link(redis_server, monkeypatch):
    monkeypatch.setattr(redis_link, "_REST_SECONDS", 0.02)
    raw, host = redis_server.start().client(), Host(redis_server.url)
    host.works()
    del host
    gc.collect()
    wait_until(lambda: len(raw.client_list()) == 1, "the connection to close")


def test_greenlets_share_round_trips_and_their_own_work_is_no_outage(redis_server):
    url, file = redis_server.start_with_tls()
    script = [sys.executable, "-W", "ignore", "-m", "tests.runtime.greenlet_crowd"]
    output = subprocess.check_output([*script, f"{url}?ssl_ca_certs={file}"], cwd=ROOT, timeout=60)
    assert json.loads(output) == {"passed": 10, "beside_work": [None, 3600]}
    assert redis_server.client().info("stats")["total_reads_processed"] < 50
