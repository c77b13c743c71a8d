"""A worker's processes for slow work, which would hold up every other request if it did it itself.

`ProcessPoolExecutor` will not do: it runs the host's main script again in each process, and one
death fails every job.
"""

import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from referee.core.errors import TryLater
from referee.core.language import spoken
from referee.service import pool_process
from referee.service.per_process import per_process
from referee.service.turnstile import Turnstile, busy

T = TypeVar("T")

PROCESSES = 2
_ATTEMPTS = PROCESSES + 1  # Every idle process may turn out to be dead.

log = logging.getLogger("referee")


class _Process:
    def __init__(self) -> None:
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", pool_process.__name__, str(os.getpid())],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )

    def do(self, job: bytes) -> Any:
        assert self._child.stdin and self._child.stdout
        try:
            pickle.dump(job, self._child.stdin)
            self._child.stdin.flush()
            return pickle.load(self._child.stdout)
        except BaseException:
            self._child.kill()
            with suppress(OSError), self._child:
                pass  # Leaving closes the pipes, and collects the exit status.
            raise


class _Pool:
    def __init__(self) -> None:
        self._turnstile = Turnstile(PROCESSES)
        self._idle: list[_Process] = []

    def do(self, job: bytes, urgent: bool) -> Any:
        with self._turnstile.place(urgent=urgent):
            for _ in range(_ATTEMPTS):
                try:
                    process = self._take()
                    outcome = process.do(job)
                except (OSError, EOFError, pickle.UnpicklingError) as error:
                    log.warning("A process for slow work has died or cannot start: %r", error)
                else:
                    self._idle.append(process)
                    return outcome
        raise busy("The referee cannot keep a process for slow work running.")

    def _take(self) -> _Process:
        try:
            return self._idle.pop()
        except IndexError:
            return _Process()


_pool = per_process(_Pool)


def in_pool(work: Callable[[], T], *, urgent: bool = False) -> T:
    """The result of a call that is made in another process. It must be safe to make twice."""
    result: T
    result, error = _pool().do(pickle.dumps((spoken(), work)), urgent)
    if error is not None:
        raise error
    return result


def in_pool_if(slow: bool, work: Callable[[], T], *, urgent: bool = False) -> T:
    return in_pool(work, urgent=urgent) if slow else work()


def warm_up(*needed: object) -> None:
    """Have one process start and import these, so that the first slow request need not wait."""

    def start() -> None:
        with suppress(TryLater):
            in_pool(partial(len, needed))

    threading.Thread(target=start, daemon=True).start()
