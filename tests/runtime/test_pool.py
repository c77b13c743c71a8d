"""The processes for slow work, under real gunicorn with one worker."""

import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from referee.core.errors import Refusal
from referee.games import rocket
from referee.runtime import pool
from referee.runtime.pool import PROCESSES, in_pool
from referee.runtime.queue import Priority, Queue
from tests.server.wire import PLAYERS, hosted, post
from tests.support.api import ROCKET, YUKON
from tests.support.processes import KEY, ROOT, clean_environment, wait_until


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, check=False)
    return state.stdout.strip()[:1] not in (b"", b"Z")


def at_work(folder, count):
    files = wait_until(lambda: len(found := [*folder.glob("at-work-*")]) >= count and found, "work")
    return [int(file.name.rpartition("-")[2]) for file in files]


def test_a_process_has_low_priority_and_is_replaced_when_it_dies(tmp_path, http):
    with hosted(tmp_path) as server, ThreadPoolExecutor() as threads:
        first = int(http.get(f"{server.url}/pool/pid").text)
        own = os.getpriority(os.PRIO_PROCESS, server.process.pid)
        assert os.getpriority(os.PRIO_PROCESS, first) == min(19, own + 10)
        os.kill(first, signal.SIGKILL)
        under_way = threads.submit(http.get, f"{server.url}/pool/wait/1")
        (second,) = at_work(tmp_path, 1)
        os.kill(second, signal.SIGKILL)
        assert under_way.result().text == "done"
        assert int(http.get(f"{server.url}/pool/pid").text) not in (first, second)


def test_a_full_pool_holds_up_only_slow_work_and_ends_with_its_worker(tmp_path, http):
    with hosted(tmp_path) as server, ThreadPoolExecutor(8) as threads:
        for _ in range(PROCESSES):
            threads.submit(http.get, f"{server.url}/pool/wait/50")
        pids = at_work(tmp_path, PROCESSES)
        token = {"token": post(http, server, ROCKET, "start", {"players": PLAYERS})["token"]}
        long = {"setup": {"players": PLAYERS}, "moves": [{"type": "roll", "die": 1}] * 5000}
        slow = [
            threads.submit(http.post, f"{server.url}/v1/games/{path}", json=body)
            for path, body in [(f"{ROCKET}/suggest", token), *[(f"{YUKON}/replay", long)] * 3]
        ]
        chunks = iter([json.dumps(token).encode()])
        assert http.post(f"{server.url}/v1/games/{ROCKET}/moves", content=chunks).is_success
        for refused in (each.result() for each in slow):
            assert (refused.status_code, refused.json()["code"]) == (503, "busy")
            assert int(refused.headers["Retry-After"]) > 0
        log = server.log.read_text()
        assert log.index("moves status=200") < log.index("status=503")
        os.kill(server.workers()[0], signal.SIGKILL)
        wait_until(lambda: not any(map(is_running, pids)), "the pool to end", 20)


def served_in_order(names):
    """Capitals are players, digits are computers, and the rest are others."""
    queue, order = Queue(1), []

    def go(name):
        kind = "PLAYER" if name.isupper() else "COMPUTER" if name.isdigit() else "OTHER"
        with queue.place(Priority[kind]):
            order.append(name)

    with ThreadPoolExecutor(len(names)) as threads, queue.place():
        for count, name in enumerate(names, 1):
            threads.submit(go, name)
            wait_until(lambda count=count: len(queue) == count, "its place in the queue")
    return "".join(order)


def test_players_go_first_and_then_computers_but_nobody_starves():
    assert served_in_order("a1BcD") == "BD1ac"
    assert served_in_order("ab1ABCDEFGHIJ") == "ABCD1aEFGHbIJ"


def test_work_that_hangs_is_stopped(monkeypatch):
    monkeypatch.setattr(pool, "LONGEST_JOB_SECONDS", 1)
    with pytest.raises(pool.JobFailed, match="too long"):
        in_pool(partial(time.sleep, 600))
    monkeypatch.undo()
    assert in_pool(partial(divmod, 7, 2)) == (3, 1)


def test_an_idle_process_ends(monkeypatch):
    pid = in_pool(os.getpid)
    monkeypatch.setattr(pool, "IDLE_SECONDS", 0)
    wait_until(lambda: not is_running(pid), "the process to end")
    assert in_pool(os.getpid) != pid


def test_errors_come_back_from_the_pool():
    position, _ = rocket.start(rocket.Setup(PLAYERS))
    with pytest.raises(Refusal) as refused:
        in_pool(partial(rocket.apply, position, rocket.PlaceStation("H7")))
    assert (refused.value.code, refused.value.rule) == ("next_to_locomotive", "SR-4.3")
    assert str(refused.value) == refused.value.detail
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        in_pool(partial(divmod, 1, 0))


def test_a_hosts_script_needs_no_guard_and_runs_once(tmp_path):
    script = tmp_path / "host.py"
    script.write_text(f"""
from referee.api.app import create_app
client, base = create_app().test_client(), "/v1/games/{ROCKET}"
token = client.post(base + "/start", json={{"players": ["Ann", "Bob"]}}).json["token"]
print(client.post(base + "/suggest", json={{"token": token}}).json["to_act"])
""")
    environment = clean_environment(REFEREE_SECRET_KEY=KEY, PYTHONPATH=ROOT)
    assert subprocess.check_output([sys.executable, script], env=environment) == b"Ann\n"
