"""Deadlines, and what becomes of a connection. The deadlines here are 1 second."""

import socket
import time

import pytest

from referee.server.running import gunicorn_options
from referee.service.settings import Settings
from tests.server.wire import BODY, START, answer, connect, head, hosted
from tests.support.processes import wait_until


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with hosted(tmp_path_factory.mktemp("hosted")) as running:
        yield running


def test_an_answer_may_take_longer_than_any_deadline(server):
    with connect(server, head("/wait/3", 4) + b"ping") as client:
        assert answer(client).body == b"ping"
        client.sendall(head() + BODY)
        assert answer(client).status == 200


def test_the_time_of_a_busy_worker_is_not_charged_to_a_client(server):
    with connect(server, head() + BODY[:5]) as begun, connect(server) as silent:
        with connect(server, head("/work/2", 0)) as other:
            time.sleep(0.3)
            silent.sendall(head() + BODY)
            assert answer(other).status == 200
        begun.sendall(BODY[5:])
        assert (answer(begun).status, answer(silent).status) == (200, 200)


def test_a_client_that_trickles_is_cut_off(server):
    with connect(server, head(length=1000)) as client:
        for _ in range(15):
            client.sendall(b" ")
            time.sleep(0.1)
        assert answer(client).status == 408


def test_an_idle_connection_outlasts_the_deadlines_and_a_router(server, monkeypatch, tmp_path):
    with connect(server, head() + BODY) as client:
        assert answer(client).getheader("Connection") == "keep-alive"
        time.sleep(2.5)
        client.sendall(head() + BODY)
        assert answer(client).status == 200
    monkeypatch.setenv("PROMETHEUS_MULTIPROC_DIR", str(tmp_path))
    assert gunicorn_options(Settings.read({}), "127.0.0.1")["keepalive"] > 90


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        (head() + BODY[:5], 408),
        (head(length=None) + b"5\r\n12", 408),
        (head(length=None) + b"zz\r\n", 400),
        (head(length=3_000_000), 413),
        (head("/wait/0", 3_000_000), 413),
        (head("/nothing", 200_000) + bytes(200_000), 404),
        (head("/nothing", 10), 404),
    ],
    ids=range(7),
)
def test_an_answer_says_that_the_connection_closes_if_it_does(server, sent, status):
    with connect(server, sent) as client:
        response = answer(client)
        assert (response.status, response.getheader("Connection")) == (status, "close")
        assert response.getheader("Content-Type") == "application/problem+json"
        assert client.recv(1) == b""


@pytest.mark.parametrize(
    "first", [head("/nothing") + BODY, head(START, method="GET") + BODY, head(length=1) + b"?"]
)
def test_after_any_other_error_it_stays_open(server, first):
    with connect(server, first) as client:
        response = answer(client)
        assert (response.status // 100, response.getheader("Connection")) == (4, "keep-alive")
        client.sendall(head() + BODY)
        assert answer(client).status == 200


def test_an_answer_that_was_not_taken_is_not_logged_as_sent(server):
    with socket.socket() as client:
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        client.connect(("127.0.0.1", server.port))
        client.sendall(head("/large/30", 0, "GET"))
        wait_until(lambda: "route=/large" in server.log.read_text(), "the log line")
    assert "route=/large/<int:megabytes> status=499" in server.log.read_text()
    assert "Traceback" not in server.log.read_text()
