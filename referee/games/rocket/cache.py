"""A bounded cache for a board. Unlike `lru_cache`, it can be pickled and freed with that board."""

from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Cache(dict[K, V]):
    """It starts afresh when it is full."""

    __slots__ = ("_size",)

    def __init__(self, size: int) -> None:
        self._size = size

    def keep(self, key: K, value: V) -> V:
        if len(self) >= self._size:
            self.clear()
        self[key] = value
        return value
