"""No path reaches the log, whichever server runs the app and however that is set to log."""

import socket
import sys
from contextlib import suppress

import httpx
import pytest

from tests.server.wire import connect
from tests.support.api import ROCKET
from tests.support.processes import free_port, gunicorn, serving, wait_until

ID = "the-id-of-a-match"
MATCH = f"/v1/games/{ROCKET}/matches/{ID}"
FAILING = "tests.server.failing:app"


@pytest.mark.parametrize(
    ("options", "variable"),
    [
        ("--access-logfile -", ""),
        ("", "--access-logfile -"),
        ("-c /dev/null --access-logfile -", ""),
    ],
)
def test_the_access_log_has_only_our_own_line(tmp_path, http, options, variable):
    port = free_port()
    settings = {"PORT": port, "WEB_CONCURRENCY": 1, "GUNICORN_CMD_ARGS": variable}
    with serving(tmp_path, gunicorn(port, *options.split()), **settings) as server:
        http.get(server.url + MATCH)
        http.get(f"{server.url}/v1/games")
        wait_until(lambda: "route=/v1/games " in server.log.read_text(), "the last line")
    log = server.log.read_text()
    assert log.count("/matches/") == log.count("route=/v1/games/stephensons-rocket/matches/") == 1
    assert ID not in log
    assert "HTTP/1.1" not in log


def test_statsd_still_hears_of_requests(tmp_path):
    with socket.socket(type=socket.SOCK_DGRAM) as statsd:
        statsd.bind(("127.0.0.1", 0))
        statsd.settimeout(60)
        port, listener = free_port(), f"127.0.0.1:{statsd.getsockname()[1]}"
        command = gunicorn(port, "--access-logfile", "-", "--statsd-host", listener)
        with serving(tmp_path, command, PORT=port, WEB_CONCURRENCY=1) as server:
            wait_until(lambda: b"gunicorn.requests:1" in statsd.recv(1000), "a count")
    assert "HTTP/1.1" not in server.log.read_text()


@pytest.mark.parametrize("worker", ["referee.server.worker.Worker", "gthread", "waitress"])
def test_failures_and_broken_requests_are_logged_without_their_path(tmp_path, http, worker):
    port = free_port()
    if worker == "waitress":
        command = [sys.executable, "-m", "waitress", f"--listen=127.0.0.1:{port}", FAILING]
    else:
        command = gunicorn(port, "-k", worker, "--log-level", "debug", app=FAILING)
    with serving(tmp_path, command, PORT=port, WEB_CONCURRENCY=1) as server:
        for broken in (f"GET {MATCH}\r\n\r\n", f"GET {MATCH} HTTP/1.1\r\nHost: cut off"):
            with connect(server, broken.encode()) as client:
                client.shutdown(socket.SHUT_WR)
                client.makefile("rb").read()
        for place in ("hook", "middleware"):
            with suppress(httpx.TransportError):
                http.get(server.url + MATCH, headers={"X-Fail": place})
            cause = f"RuntimeError: The {place} fails."
            wait_until(lambda cause=cause: cause in server.log.read_text(), "the cause")
    assert ID not in server.log.read_text()
