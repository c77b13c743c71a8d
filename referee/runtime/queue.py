"""Letting a few in at a time, by priority and then in the order in which they came."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import IntEnum

from referee.core.errors import TryLater

LONGEST_WAIT_SECONDS = 20  # The answer is then still in time for a router that waits for 30.
_RETRY_SECONDS = 5
_MOST_OVERTAKEN = 4
_CHECK_SECONDS = 1


class Priority(IntEnum):
    PLAYER = 0
    COMPUTER = 1
    OTHER = 2


class Busy(TryLater):
    def __init__(self, detail: str, seconds: int = _RETRY_SECONDS) -> None:
        super().__init__("busy", f"{detail} Ask again in {seconds} s.", seconds)


class Queue:
    """A semaphore. A priority is overtaken only a few times in a row, so that none starves."""

    def __init__(self, places: int) -> None:
        self._free = places
        self._waiting: list[deque[threading.Event]] = [deque() for _ in Priority]
        self._overtaken = [0 for _ in Priority]
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return sum(map(len, self._waiting))

    @contextmanager
    def place(
        self, priority: Priority = Priority.OTHER, check: Callable[[], None] = lambda: None
    ) -> Iterator[None]:
        """Whoever has waited too long gets `busy`. `check` may end the wait sooner, by raising."""
        self._enter(self._waiting[priority], check)
        try:
            yield
        finally:
            with self._lock:
                self._pass_on()

    def _enter(self, line: deque[threading.Event], check: Callable[[], None]) -> None:
        with self._lock:
            if self._free:
                self._free -= 1
                return
            line.append(turn := threading.Event())
        give_up = time.monotonic() + LONGEST_WAIT_SECONDS
        try:
            while not turn.wait(_CHECK_SECONDS) and not turn.is_set():
                check()
                if time.monotonic() >= give_up:
                    raise Busy("The referee has more slow work than it can do.")
        except BaseException:
            with self._lock:
                if turn.is_set():
                    self._pass_on()
                else:
                    line.remove(turn)
            raise

    def _pass_on(self) -> None:
        waiting = [priority for priority, line in enumerate(self._waiting) if line]
        if not waiting:
            self._free += 1
            return
        due = [each for each in waiting if self._overtaken[each] >= _MOST_OVERTAKEN]
        chosen = (due or waiting)[0]
        for each in waiting:
            self._overtaken[each] = 0 if each == chosen else self._overtaken[each] + 1
        self._waiting[chosen].popleft().set()
