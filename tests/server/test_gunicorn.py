"""Real gunicorn with two workers."""

import json
import os
import random
import re
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.server.wire import BODY, PLAYERS, answer, connect, head, post
from tests.support.api import ROCKET, YUKON
from tests.support.play_games import SMALL
from tests.support.processes import (
    BIN,
    ROOT,
    clean_environment,
    free_port,
    gunicorn,
    serving,
    wait_until,
)

HEAD = head()


@pytest.mark.parametrize(("game", "players"), [(ROCKET, 2), (ROCKET, 3), (ROCKET, 4), (YUKON, 3)])
def test_a_client_that_only_picks_legal_moves_finishes_a_game(server, http, game, players):
    setup = {"players": PLAYERS[:players]}
    if game == YUKON:  # On the bundled board, such a game takes thousands of moves.
        setup["custom_board"] = SMALL[YUKON]["setup"]["custom_board"]
    position = post(http, server, game, "start", setup)
    rng = random.Random(players)
    while legal := position["legal_moves"]:
        move = legal[0] if rng.random() < 0.6 else rng.choice(legal)
        position = post(http, server, game, "moves", {"token": position["token"], "moves": [move]})
    assert position["result"]["winners"]
    assert len(server.workers()) == 2
    assert "Warning" not in server.log.read_text()


def test_without_a_setting_the_workers_and_the_next_start_share_one_key(tmp_path, http):
    with serving(tmp_path, REFEREE_SECRET_KEY="") as first:
        token = {"token": post(http, first, ROCKET, "start", {"players": PLAYERS})["token"]}
        assert first.log.read_text().count("made a secret key") == 1
    with serving(tmp_path, REFEREE_SECRET_KEY="") as second:
        assert {post(http, second, ROCKET, "moves", token)["token"] for _ in range(20)} == {
            token["token"]
        }
        assert "made a secret key" not in second.log.read_text()


@pytest.mark.parametrize("command", [["gunicorn", "wsgi:app"], ["referee", "serve"]])
def test_a_bad_setting_stops_the_start_with_one_line(command):
    environment = clean_environment(REFEREE_CACHE_MB="lots")
    run = subprocess.run(
        [BIN / command[0], command[1]],
        cwd=ROOT,
        env=environment,
        capture_output=True,
        text=True,
        timeout=60,
        check=False,
    )
    assert run.returncode != 0
    assert re.fullmatch("referee: REFEREE_CACHE_MB .*\n", run.stderr)


def test_the_procfile_listens_everywhere_and_referee_serve_only_here(tmp_path):
    program, *arguments = (ROOT / "Procfile").read_text().removeprefix("web:").split()
    with serving(tmp_path, [BIN / program, *arguments]) as server:
        assert f"Listening at: http://0.0.0.0:{server.port}" in server.log.read_text()
    with serving(tmp_path, [BIN / "referee", "serve"], WEB_CONCURRENCY="") as server:
        assert f"Listening at: http://127.0.0.1:{server.port}" in server.log.read_text()
        assert f"On this computer: http://127.0.0.1:{server.port}/" in server.log.read_text()


@pytest.mark.parametrize(
    "options", ["-k gthread", "-k sync --threads 1", "-k gevent", "-c /dev/null"]
)
def test_a_host_may_pick_another_worker(tmp_path, http, options):
    port = free_port()
    with serving(
        tmp_path, gunicorn(port, *options.split()), PORT=port, WEB_CONCURRENCY=1
    ) as server:
        token = {"token": post(http, server, ROCKET, "start", {"players": PLAYERS})["token"]}
        with ThreadPoolExecutor(6) as pool:
            bodies = [token | {"count": count} for count in range(1, 7)]
            hints = pool.map(lambda body: post(http, server, ROCKET, "suggest", body), bodies)
            assert [len(each["suggestions"]) for each in hints] == [1, 2, 3, 4, 5, 6]


def test_idle_and_stalled_connections_stop_nobody_and_are_cut_off(tmp_path, http):
    large = HEAD.replace(str(len(BODY)).encode(), b"2000000") + b" " * 100_000
    with serving(tmp_path, WEB_CONCURRENCY=1) as server, ExitStack() as stack:
        beginnings = [b"", HEAD[:20], HEAD + BODY[:5], large] * 50
        clients = [stack.enter_context(connect(server, data)) for data in beginnings]
        assert post(http, server, ROCKET, "start", {"players": PLAYERS})["ply"] == 0
        assert "status=408" not in server.log.read_text(), (
            "The client was served only after the cut."
        )
        answers = [client.makefile("rb").read()[:12] for client in clients]
        assert answers == [b"", b"", b"HTTP/1.1 408", b"HTTP/1.1 408"] * 50


def test_bodies_in_chunks_and_bodies_that_are_too_large(server, http):
    url, padding = f"{server.url}/v1/games/{ROCKET}/start", b" " * 1_000_000
    assert http.post(url, content=iter([BODY, padding])).status_code == 200
    for content in (iter([BODY, padding, padding, padding]), BODY + padding * 20):
        refused = http.post(url, content=content)
        assert (refused.status_code, refused.json()["code"]) == (413, "too_large")


@pytest.mark.parametrize(
    "request_bytes",
    [
        b"a-stray-token\r\n\r\n",
        HEAD.replace(b"Length: ", b"Length: -"),
        HEAD.split(b"Content")[0]
        + b"Transfer-Encoding: chunked\r\nConnection: close\r\n\r\nzz\r\n",
    ],
)
def test_broken_http_gets_a_problem_too(server, request_bytes):
    with connect(server, request_bytes) as client:
        response = answer(client)
    assert (response.status, json.loads(response.body)["code"]) == (400, "bad_request")
    assert "a-stray-token" not in server.log.read_text()


def test_sigterm_finishes_the_request_under_way(tmp_path):
    expecting = HEAD.replace(b"\r\n\r\n", b"\r\nExpect: 100-continue\r\n\r\n")
    with (
        serving(tmp_path) as server,
        connect(server, HEAD + BODY) as idle,
        connect(server, expecting) as client,
    ):
        assert answer(idle).getheader("Connection") == "keep-alive"
        assert client.recv(100).startswith(b"HTTP/1.1 100")
        server.process.terminate()
        assert idle.recv(1) == b""
        client.sendall(BODY)
        last = answer(client)
        assert (json.loads(last.body)["to_act"], last.getheader("Connection")) == ("Ann", "close")
        assert server.process.wait(20) == 0


def test_killing_a_worker_in_the_middle_of_50_games_loses_none(tmp_path, http):
    def next_position(position):
        body = {
            "token": position["token"],
            "moves": position["legal_moves"][:1],
            "list_moves": ["extend", "pass"],
        }
        for _ in range(5):
            try:
                return post(http, server, ROCKET, "moves", body)
            except httpx.TransportError:
                continue
        raise AssertionError("No worker answers.")

    with serving(tmp_path, REFEREE_CACHE_MB=0) as server, ThreadPoolExecutor(10) as pool:
        games = [post(http, server, ROCKET, "start", {"players": PLAYERS}) for _ in range(50)]
        for _ in range(3):
            undisturbed = list(pool.map(next_position, games))
            victim = wait_until(server.workers, "a worker")[0]
            under_way = pool.map(next_position, games)
            os.kill(victim, signal.SIGKILL)
            assert list(under_way) == undisturbed
            games = undisturbed


def test_metrics_and_rate_limits_are_summed_over_the_workers(tmp_path, http):
    with serving(tmp_path, REFEREE_RATE_LIMIT="41/hour") as server:
        token = post(http, server, ROCKET, "start", {"players": PLAYERS})["token"]
        url = f"{server.url}/v1/games/{ROCKET}/moves"
        statuses = []
        for worker in wait_until(lambda: len(found := server.workers()) == 2 and found, "workers"):
            os.kill(worker, signal.SIGSTOP)  # The other worker gets every request.
            statuses += [http.post(url, json={"token": token}).status_code for _ in range(22)]
            os.kill(worker, signal.SIGCONT)
        assert statuses == [200] * 40 + [429] * 4
        families = text_string_to_metric_families(http.get(f"{server.url}/metrics").text)
    samples = {
        (sample.name, *sorted(sample.labels.values())): sample.value
        for family in families
        for sample in family.samples
    }
    route = f"/v1/games/{ROCKET}/moves"
    assert samples["referee_requests_total", route, "200", "POST"] == 40
    assert samples["referee_request_duration_seconds_count", route] == 44
    assert samples["referee_refusals_total", "rate_limited"] == 4
    assert (samples["referee_cache_hits_total",], samples["referee_cache_misses_total",]) == (38, 2)
