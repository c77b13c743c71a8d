"""Making one call for all who want the same thing at the same time."""

import threading
import time
from collections.abc import Callable, Hashable
from copy import copy
from typing import Any, TypeVar

T = TypeVar("T")


class _Call:
    def __init__(self) -> None:
        self.result: Any = None
        self.error: BaseException | None = None
        self.running = threading.Lock()  # As a signal, it is far cheaper than an event.
        self.running.acquire()

    def wait(self) -> None:
        with self.running:
            pass

    def outcome(self) -> Any:
        self.wait()
        if self.error:
            raise copy(self.error)  # Or every caller would add to one traceback.
        return self.result

    def make(self, work: Callable[[], T], forget: Callable[[], object]) -> T:
        try:
            self.result = result = work()
        except BaseException as error:
            self.error = error
            raise
        finally:
            forget()
            self.running.release()
        return result


class SharedCalls:
    """For pure work: whoever comes while it is under way gets its outcome too."""

    def __init__(self) -> None:
        self._calls: dict[Hashable, _Call] = {}

    def call(self, key: Hashable, work: Callable[[], T]) -> T:
        mine = _Call()
        if (shared := self._calls.setdefault(key, mine)) is not mine:
            result: T = shared.outcome()
            return result
        return mine.make(work, lambda: self._calls.pop(key))


class SharedReads:
    """For what may change: a caller shares only a read that begins after it has come."""

    def __init__(self) -> None:
        self._next: dict[Hashable, _Call] = {}
        self._under_way: dict[Hashable, _Call] = {}

    def read(self, key: Hashable, work: Callable[[], T]) -> T:
        mine = _Call()
        if (shared := self._next.setdefault(key, mine)) is not mine:
            result: T = shared.outcome()
            return result

        def in_turn() -> T:
            try:
                if earlier := self._under_way.get(key):
                    earlier.wait()
                time.sleep(0)  # Those that were woken by the same change join in.
            finally:
                self._under_way[key] = mine
                del self._next[key]
            return work()

        return mine.make(in_turn, lambda: self._under_way.pop(key, None))
