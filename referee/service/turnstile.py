"""Letting a few in at a time, in the order in which they came."""

import threading
from collections import deque

from referee.core.errors import TryLater

LONGEST_WAIT_SECONDS = 20  # The answer is then still in time for a router that waits for 30.
_RETRY_SECONDS = 5


def busy(detail: str) -> TryLater:
    return TryLater("busy", f"{detail} Ask again in {_RETRY_SECONDS} s.", _RETRY_SECONDS)


class Turnstile:
    """A semaphore on which nobody is overtaken. Whoever has waited too long gets `busy`."""

    def __init__(self, places: int) -> None:
        self._free = places
        self._waiting: deque[threading.Event] = deque()
        self._lock = threading.Lock()

    def __enter__(self) -> None:
        with self._lock:
            if self._free:
                self._free -= 1
                return
            self._waiting.append(turn := threading.Event())
        if turn.wait(LONGEST_WAIT_SECONDS):
            return
        with self._lock:
            if not turn.is_set():
                self._waiting.remove(turn)
                raise busy("The referee has more slow work than it can do.")

    def __exit__(self, *_: object) -> None:
        with self._lock:
            if self._waiting:
                self._waiting.popleft().set()
            else:
                self._free += 1
