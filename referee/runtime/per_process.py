"""Things that must be made in the process that uses them.

gunicorn builds the app in its master, forks, and only then lets gevent patch the worker. A thread
does not survive the fork, a connection must not be shared across it, and a lock from before the
patch would stop every greenlet while one of them waits.
"""

import os
import threading
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_forks = 0


def _count_fork() -> None:
    global _forks
    _forks += 1


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_count_fork)


def per_process(make: Callable[[], T]) -> Callable[[], T]:
    """A getter that calls `make` once in each process, on first use, and again only if it raised.

    `make` must look its primitives up when it runs: `lambda: threading.Lock()`, since a bare
    `threading.Lock` is the unpatched one.
    """
    # A child leaves its parent's value where it is: finalising it could close what the parent uses.
    values: dict[int, T] = {}
    locks: dict[int, threading.Lock] = {}

    def get() -> T:
        if _forks not in values:
            with locks.setdefault(_forks, threading.Lock()):
                if _forks not in values:
                    values[_forks] = make()
        return values[_forks]

    return get
