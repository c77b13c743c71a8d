"""Answers kept in the worker itself."""

import threading

from cachetools import TTLCache

_ENTRY_OVERHEAD = 500  # The key, and the bookkeeping of its age and its last use.


def _size(answer: bytes) -> int:
    return len(answer) + _ENTRY_OVERHEAD


class MemoryStore:
    """A shelf for each lifetime. Room is made on the shortest-lived first, by least recent use."""

    backend = "memory"

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = max_bytes
        self._shelves: dict[int, TTLCache[bytes, bytes]] = {}
        self._lock = threading.Lock()  # Nothing waits while it is held, so it suits gevent too.

    def get(self, key: bytes) -> bytes | None:
        with self._lock:
            for shelf in self._shelves.values():
                if (answer := shelf.get(key)) is not None:
                    return answer
        return None

    def put(self, key: bytes, answer: bytes, seconds: int) -> None:
        if _size(answer) > self._max_bytes:
            return
        with self._lock:
            if seconds not in self._shelves:
                self._shelves[seconds] = TTLCache(self._max_bytes, seconds, getsizeof=_size)
            self._make_room(_size(answer))
            self._shelves[seconds][key] = answer

    def state(self) -> str:
        return "up"

    def _make_room(self, size: int) -> None:
        excess = size + sum(shelf.currsize for shelf in self._shelves.values()) - self._max_bytes
        for _, shelf in sorted(self._shelves.items()):
            while excess > 0:
                try:
                    excess -= _size(shelf.popitem()[1])
                except KeyError:
                    break
