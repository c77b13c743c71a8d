"""Answers kept in the worker itself."""

import threading

from cachetools import LRUCache

_ENTRY_OVERHEAD = 400  # The key, and the bookkeeping of the LRU order.


def _size(answer: bytes) -> int:
    return len(answer) + _ENTRY_OVERHEAD


class MemoryStore:
    backend = "memory"

    def __init__(self, max_bytes: int) -> None:
        self._answers: LRUCache[bytes, bytes] = LRUCache(max_bytes, _size)
        self._lock = threading.Lock()

    def get(self, key: bytes) -> bytes | None:
        with self._lock:
            return self._answers.get(key)

    def put(self, key: bytes, answer: bytes) -> None:
        if _size(answer) <= self._answers.maxsize:
            with self._lock:
                self._answers[key] = answer

    def state(self) -> str:
        return "up"
