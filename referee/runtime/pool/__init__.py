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
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from referee.core.language import spoken
from referee.runtime.background import Background
from referee.runtime.per_process import per_process
from referee.runtime.queue import Busy, Priority, Queue

T = TypeVar("T")

PROCESSES = 2
_ATTEMPTS = PROCESSES + 1  # Every idle process may turn out to be dead.
LONGEST_JOB_SECONDS = 30
IDLE_SECONDS = 60

log = logging.getLogger("referee")


class JobFailed(Busy):
    """A job has hung, or has ended every process that took it on."""


class _Process:
    def __init__(self) -> None:
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, str(os.getpid())],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )
        self.since = time.monotonic()
        """When it began or finished its latest job."""

    def do(self, job: bytes) -> Any:
        assert self._child.stdin and self._child.stdout
        self.since = time.monotonic()
        try:
            pickle.dump(job, self._child.stdin)
            self._child.stdin.flush()
            outcome = pickle.load(self._child.stdout)
        except BaseException:
            self.end()
            raise
        self.since = time.monotonic()
        return outcome

    def kill(self) -> None:
        self._child.kill()

    def end(self) -> None:
        self.kill()
        with suppress(OSError), self._child:
            pass  # Leaving closes the pipes, and collects the exit status.


class _Pool:
    """Its processes start when they are needed, and end when they have been idle for a while."""

    def __init__(self) -> None:
        self.queue = Queue(PROCESSES)
        self._idle: list[_Process] = []
        self._at_work: set[_Process] = set()
        self._lock = threading.Lock()
        self._background = Background(1)

    def do(self, job: bytes) -> Any:
        for _ in range(_ATTEMPTS):
            began = time.monotonic()
            try:
                return self._attempt(job)
            except (OSError, EOFError, pickle.UnpicklingError) as error:
                if time.monotonic() - began > LONGEST_JOB_SECONDS:
                    log.warning("Slow work was stopped after %d s.", LONGEST_JOB_SECONDS)
                    raise JobFailed("The work takes too long.") from None
                log.warning("A process for slow work has died or cannot start: %r", error)
        raise JobFailed("The referee cannot keep a process for slow work running.")

    def _attempt(self, job: bytes) -> Any:
        with self._lock:
            idle = self._idle.pop() if self._idle else None
        process = idle or _Process()
        self._at_work.add(process)
        self._background.start("watch", self._watch)
        try:
            outcome = process.do(job)
            self._idle.append(process)
        finally:
            self._at_work.remove(process)
        return outcome

    def _watch(self) -> None:
        while self._at_work or self._idle:
            time.sleep(1)
            for process in self._at_work.copy():
                if time.monotonic() - process.since > LONGEST_JOB_SECONDS:
                    process.kill()
            with self._lock:
                spare = [p for p in self._idle if time.monotonic() - p.since > IDLE_SECONDS]
                for process in spare:
                    self._idle.remove(process)
            for process in spare:
                process.end()


_pool = per_process(_Pool)


def prepared_in_pool(prepare: Callable[[], Callable[[], T]], priority: Priority) -> T:
    """As `in_pool`, for a call whose arguments are too large for a crowd to hold while it waits."""
    result: T
    with _pool().queue.place(priority):
        result, error = _pool().do(pickle.dumps((spoken(), prepare())))
    if error is not None:
        raise error
    return result


def in_pool(work: Callable[[], T], priority: Priority = Priority.OTHER) -> T:
    """The result of a call that is made in another process. It must be safe to make twice."""
    return prepared_in_pool(lambda: work, priority)


def in_pool_if(slow: bool, work: Callable[[], T], priority: Priority = Priority.OTHER) -> T:
    return in_pool(work, priority) if slow else work()
