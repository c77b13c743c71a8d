"""Real servers for the tests, each on a free port of this machine."""

import os
import random
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import pytest

from benchmarks.servers import free_port
from tests.support.forking import Forked

ROOT = Path(__file__).parents[2]
BIN = Path(sys.executable).parent
KEY = "a key for the tests and for nothing else"
QUICK = bool(os.environ.get("QUICK"))


def share_of(count):
    """Of a test's random games or examples. `make quick` takes a fifth."""
    return -(-count // 5) if QUICK else count


def need(*programs, hint):
    """The path of the first of these programs that is installed. Without one, skip; in CI, fail."""
    for program in programs:
        if path := shutil.which(program):
            return path
    return _missing(f"{programs[0]} is missing: {hint}")


def need_file(path, *, hint):
    if not path.exists():
        _missing(f"{path} is missing: {hint}")


def _missing(message):
    return pytest.fail(message) if os.environ.get("CI") else pytest.skip(message)


def wait_until(condition, what, seconds=60):
    """Poll until `condition` gives something true, and return that."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        if result := condition():
            return result
        time.sleep(0.02)
    raise AssertionError(f"Gave up waiting for {what}.")


def clean_environment(**settings):
    """This process's environment, with these settings for the referee's own."""
    own = ("REFEREE_", "REDIS_URL", "PORT", "HOST", "WEB_CONCURRENCY", "PROMETHEUS_")
    own += ("SCRIPT_NAME", "DATABASE_URL")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(own)}
    kept["REFEREE_GAMES"] = "stephensons-rocket,gold-am-yukon"  # Whatever else is installed.
    kept["PIP_COMPILE"] = "0"  # Most of what pip installs is never imported.
    return kept | {name: str(value) for name, value in settings.items()}


def new_http(url=""):
    """Without TLS, whose certificates take longer to load than most tests take."""
    headers = {"Connection": "close"}
    return httpx.Client(base_url=url, headers=headers, timeout=60, trust_env=False, verify=False)


class Server:
    def __init__(self, pid, port, log, prefix="", process=None):
        self.pid, self.port, self.log, self.process = pid, port, Path(log), process
        self.url, self._killed = f"http://127.0.0.1:{port}{prefix}", set()

    def workers(self):
        listing = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid="], text=True)
        pairs = (line.split() for line in listing.splitlines())
        return [int(pid) for pid, parent in pairs if int(parent) == self.pid]

    def kill_a_worker(self):
        """Not one that was killed before, which stays in the list until it has been collected."""
        alive = wait_until(lambda: set(self.workers()) - self._killed, "a worker")
        self._killed.add(victim := random.choice(list(alive)))
        os.kill(victim, signal.SIGKILL)

    def is_up(self):
        assert not self.process or self.process.poll() is None, self.log.read_text()
        with suppress(httpx.TransportError, ConnectionError):
            socket.create_connection(("127.0.0.1", self.port)).close()  # This is much cheaper.
            return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False).is_success
        return False


class _Gunicorn(list):
    """A command whose start is not itself under test, so that a fork will do."""


def gunicorn(port, *options, app="wsgi:app"):
    command = [BIN / "gunicorn", app, "--bind", f"127.0.0.1:{port}", *options]
    return command if "-c" in options else _Gunicorn(command)


def _start(command, cwd, environment, log):
    with log.open("w") as output:
        if isinstance(command, _Gunicorn) and cwd == ROOT:
            return Forked(command, environment, log)
        return subprocess.Popen(
            command, cwd=cwd, env=environment, stdout=output, stderr=output, start_new_session=True
        )


@contextmanager
def serving(folder, command=None, cwd=ROOT, patience=60, **settings):
    """Run the Procfile's command, or another that listens on PORT, with two workers."""
    port = settings.pop("PORT", None) or free_port()
    command = command or gunicorn(port)
    defaults = {"REFEREE_SECRET_KEY": KEY, "REFEREE_DATA_DIR": folder, "WEB_CONCURRENCY": 2}
    defaults["TMPDIR"] = (temporary := TemporaryDirectory(ignore_cleanup_errors=True)).name
    environment = clean_environment(PORT=port, **defaults | settings)
    log = Path(folder) / f"server-{port}.log"
    process = _start(command, cwd, environment, log)
    try:
        server = Server(process.pid, port, log, settings.get("SCRIPT_NAME", ""), process)
        wait_until(server.is_up, "the server", patience)
        yield server
    finally:
        with suppress(ProcessLookupError):  # A clean stop takes a second, and has its own tests.
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        temporary.cleanup()
