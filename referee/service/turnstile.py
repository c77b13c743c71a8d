"""Letting a few in at a time, in the order in which they came."""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from referee.core.errors import TryLater

LONGEST_WAIT_SECONDS = 20  # The answer is then still in time for a router that waits for 30.
_RETRY_SECONDS = 5


def busy(detail: str) -> TryLater:
    return TryLater("busy", f"{detail} Ask again in {_RETRY_SECONDS} s.", _RETRY_SECONDS)


class Turnstile:
    """A semaphore on which only the urgent overtake. Whoever has waited too long gets `busy`."""

    def __init__(self, places: int) -> None:
        self._free = places
        self._urgent: deque[threading.Event] = deque()
        self._others: deque[threading.Event] = deque()
        self._lock = threading.Lock()

    @contextmanager
    def place(self, *, urgent: bool = False) -> Iterator[None]:
        self._enter(self._urgent if urgent else self._others)
        try:
            yield
        finally:
            with self._lock:
                if queue := self._urgent or self._others:
                    queue.popleft().set()
                else:
                    self._free += 1

    def _enter(self, queue: deque[threading.Event]) -> None:
        with self._lock:
            if self._free:
                self._free -= 1
                return
            queue.append(turn := threading.Event())
        if turn.wait(LONGEST_WAIT_SECONDS):
            return
        with self._lock:
            if not turn.is_set():
                queue.remove(turn)
                raise busy("The referee has more slow work than it can do.")
