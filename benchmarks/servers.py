"""The servers that are measured, each on a free port of this machine."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from benchmarks.positions import ROOT

WORKERS = 2
PLAYER_KEY = "the-key-of-every-player-here"


def program(name: str) -> str:
    return shutil.which(name) or sys.exit(f"The benchmarks need {name}: apt-get install {name}")


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class Server:
    def __init__(self, pid: int, port: int) -> None:
        self.pid, self.port = pid, port
        self._connection = HTTPConnection("127.0.0.1", port, timeout=60)
        self._last_used = 0.0

    def another_client(self) -> "Server":
        return Server(self.pid, self.port)

    def send(
        self, path: str, body: bytes | None = None, key: str = PLAYER_KEY, method: str = "POST"
    ) -> tuple[int, bytes, float]:
        """The status, the answer, and the seconds that it took on an open connection."""
        if time.perf_counter() - self._last_used > 1:  # The server may have hung up.
            self._connection.close()
            self._connection.connect()
        began = time.perf_counter()
        headers = {"Authorization": f"Bearer {key}"}
        self._connection.request("GET" if body is None else method, path, body, headers)
        response = self._connection.getresponse()
        answer = response.read()
        self._last_used = 0 if response.status == 413 else time.perf_counter()
        return response.status, answer, time.perf_counter() - began

    def post(self, path: str, body: object, key: str = PLAYER_KEY, method: str = "POST") -> Any:
        status, answer, _ = self.send(path, json.dumps(body).encode(), key, method)
        if status >= 300:
            raise RuntimeError(f"{path} answered {status}: {answer[:500]!r}")
        return json.loads(answer)

    def whole_megabytes(self) -> float:
        """Of the master, its workers and their pools, with what they share counted once."""
        total, pids = 0, [str(self.pid)]
        for pid in pids:
            with suppress(OSError, IndexError):  # It may just have ended.
                for task in Path(f"/proc/{pid}/task").iterdir():
                    pids += (task / "children").read_text().split()
                rollup = Path(f"/proc/{pid}/smaps_rollup").read_text()
                total += int(rollup.partition("Pss:")[2].split()[0])
        return total / 1024

    def megabytes(self, field: str = "VmRSS") -> float:
        """The memory of the largest worker, from Linux's /proc. VmHWM is its peak."""
        statuses = [Path(f"/proc/{pid}/status").read_text() for pid in _children(self.pid)]
        return max(int(status.partition(f"{field}:")[2].split()[0]) for status in statuses) / 1024

    def cpu_seconds(self) -> float:
        """What the workers and their pools have used so far, in user and system time."""
        return sum(map(_cpu_ticks, _children(self.pid))) / os.sysconf("SC_CLK_TCK")


def _children(pid: int) -> list[int]:
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for each in lists for child in each.read_text().split()]


def _cpu_ticks(pid: int) -> int:
    """Of a process and all below it. Fields 14 to 17 of `stat` count those that have ended."""
    from_third = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return sum(map(int, from_third[11:15])) + sum(map(_cpu_ticks, _children(pid)))


@contextmanager
def _running(command: Sequence[str], folder: Path = ROOT, /, **settings: str) -> Iterator[Server]:
    port = free_port()
    kept = {
        k: v
        for k, v in os.environ.items()
        if not k.startswith(("REFEREE_", "REDIS_URL", "DATABASE_URL"))
    }
    arguments = [part.format(port=port) for part in command]
    quiet = subprocess.DEVNULL
    with subprocess.Popen(
        arguments, cwd=folder, env=kept | settings, stdout=quiet, stderr=quiet
    ) as process:
        try:
            while not _listens(port):
                if process.poll() is not None:
                    raise RuntimeError(f"{command[0]} did not start.")
                time.sleep(0.05)
            yield Server(process.pid, port)
        finally:
            process.terminate()


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def gunicorn(
    app: str = "wsgi:app", workers: int = WORKERS, *, clone: str = "", **settings: str
) -> Iterator[Server]:
    """Any app, under the project's own gunicorn.conf.py, from here or from another `clone`."""
    python = f"{clone}/.venv/bin/python" if clone else sys.executable
    command = [python, "-m", "gunicorn", app, "--bind", "127.0.0.1:{port}"]
    key = "a key for the benchmarks and nothing else"
    with _running(
        command,
        Path(clone or ROOT),
        REFEREE_SECRET_KEY=key,
        WEB_CONCURRENCY=str(workers),
        **settings,
    ) as server:
        yield server


@contextmanager
def redis() -> Iterator[str]:
    command = [program("redis-server"), "--bind", "127.0.0.1", "--port", "{port}", "--save", ""]
    with _running(
        [*command, "--maxmemory", "256mb", "--maxmemory-policy", "volatile-lru"]
    ) as server:
        yield f"redis://127.0.0.1:{server.port}"
