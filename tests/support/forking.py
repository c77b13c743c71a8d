"""Starts gunicorn as a fork of a process that has done the imports, which are most of a start.

The fork reads its own settings, builds its own app and ends as any gunicorn does. It needs the
usual `preload_app`, under which gunicorn's master has made the same imports before its own forks.
"""

import gc
import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from functools import cache
from importlib import import_module, metadata
from pathlib import Path

ROOT = Path(__file__).parents[2]
_IMPORTED = (
    *("flask_smorest", "apispec.ext.marshmallow", "gevent.server", "alembic.command"),
    *("referee.api.routes.stateless", "referee.matches.running", "referee.installed.finding"),
    *("referee.runtime.rate_limit", "referee.runtime.cache", "sqlalchemy.dialects.sqlite"),
)
# These read the environment when they are imported, and each server has its own.
_NOT_YET = {"prometheus_client", "gunicorn.config"}
_turn = threading.Lock()


@cache
def _parent():
    """It ends when this process does, since its input then closes."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-m", __name__], cwd=ROOT, text=True, **pipes)


def _ask(**question):
    with _turn:
        print(json.dumps(question), file=_parent().stdin, flush=True)
        return json.loads(_parent().stdout.readline())


class Forked:
    """What the tests use of a `Popen`. The process leads a session, and writes to `log`."""

    def __init__(self, command, environment, log):
        self.pid = _ask(command=list(map(str, command)), environment=environment, log=str(log))
        self.returncode = None

    def poll(self):
        if self.returncode is None:
            self.returncode = _ask(pid=self.pid)
        return self.returncode

    def wait(self, timeout=60):
        deadline = time.monotonic() + timeout
        while self.poll() is None:
            assert time.monotonic() < deadline, "The server does not end."
            time.sleep(0.01)
        return self.returncode

    def send_signal(self, number):
        os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)


def _become_gunicorn(command, environment, log):
    os.setsid()
    with Path(os.devnull).open() as nothing, Path(log).open("a") as output:
        for target, file in enumerate([nothing, output, output]):
            os.dup2(file.fileno(), target)
    os.environ.clear()
    os.environ.update(environment)
    sys.path[1:1] = filter(None, environment.get("PYTHONPATH", "").split(os.pathsep))
    sys.argv, tempfile.tempdir = command, None
    sys.exit(import_module("gunicorn.app.wsgiapp").run())


def _remember_gevents_plugins():
    """Or each worker would read through all installed packages dozens of times."""
    known, read = metadata.entry_points(), metadata.entry_points
    metadata.entry_points = lambda **wanted: (
        known.select if wanted.get("group", "").startswith("gevent.") else read
    )(**wanted)


def _answer_questions():
    gc.disable()
    _remember_gevents_plugins()
    for name in _IMPORTED:
        import_module(name)
    assert _NOT_YET.isdisjoint(sys.modules)
    gc.freeze()
    gc.enable()
    for question in map(json.loads, sys.stdin):
        if "pid" in question:
            ended, status = os.waitpid(question["pid"], os.WNOHANG)
            answer = os.waitstatus_to_exitcode(status) if ended else None
        elif not (answer := os.fork()):
            _become_gunicorn(**question)
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    _answer_questions()
