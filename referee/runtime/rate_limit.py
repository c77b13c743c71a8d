"""Counting each client's requests in fixed windows."""

import math
import mmap
import struct
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from limits import RateLimitItem
from redis import ResponseError

from referee.runtime.redis.link import RedisLink, key_name

_SLOT = struct.Struct("qdqq")  # The client's hash, and its window.
_SLOTS = 65_536
_PROBES = 8


@dataclass(slots=True)
class _Window:
    end: float
    in_redis: int = 0
    """The highest count that Redis has given this host."""
    here: int = 0
    """The requests to this host that Redis has not added to that."""


class _Count(NamedTuple):
    requests: int
    end: float


class _HostWindows:
    """Windows in memory that the workers of a host share, since it is mapped before they fork.

    No lock spans the workers, as one that is killed could keep it. A race may lose one count.
    """

    def __init__(self, seconds: int) -> None:
        self._seconds = seconds
        self._memory = mmap.mmap(-1, _SLOT.size * _SLOTS)
        self._lock = threading.Lock()  # Nothing waits while it is held, so it suits gevent too.

    @contextmanager
    def of(self, client: str) -> Iterator[_Window]:
        """The client's window, or a new one. Changes to it are kept."""
        mark, now = hash(client), time.time()
        offsets = [(mark + probe) % _SLOTS * _SLOT.size for probe in range(_PROBES)]
        with self._lock:
            slots = {offset: _SLOT.unpack_from(self._memory, offset) for offset in offsets}
            offset = min(offsets, key=lambda at: (slots[at][0] != mark, slots[at][1]))
            owner, end, *counts = slots[offset]
            is_open = owner == mark and end > now
            yield (window := _Window(end, *counts) if is_open else _Window(now + self._seconds))
            _SLOT.pack_into(self._memory, offset, mark, window.end, window.in_redis, window.here)


class RateLimiter:
    """Limiters of different names count apart.

    The host remembers what Redis has counted, and counts on from there while Redis does not. So
    no client gets a new allowance when Redis goes, comes back, or comes back empty.
    """

    def __init__(
        self, limit: RateLimitItem, redis: RedisLink | None, name: str = "requests"
    ) -> None:
        self.limit, self._redis, self._name = limit, redis, name
        self._windows = _HostWindows(limit.get_expiry())

    def retry_after(self, client: str) -> int | None:
        """Count a request. If it is one too many, the seconds until the client may ask again."""
        counts = self._add(self._redis, client) if self._redis else [self._add_here(client)]
        ends = [end for count, end in counts if count > self.limit.amount]
        return max(1, math.ceil(max(ends) - time.time())) if ends else None

    def _add(self, redis: RedisLink, client: str) -> list[_Count]:
        with self._windows.of(client) as before:
            asked = time.time()
        if (shared := self._add_in_redis(redis, client)) is None:
            return [self._add_here(client)]
        waited = time.time() - asked
        if (
            shared.requests <= before.in_redis and before.end > time.time()
        ):  # Redis has lost counts.
            return [shared, self._add_here(client)]
        with self._windows.of(client) as window:
            # It must not outlast the one in Redis, or the next one there would look like a loss.
            window.end = min(window.end, shared.end - waited)
            window.in_redis = max(window.in_redis, shared.requests)
        return [shared, _Count(shared.requests + window.here, window.end)]

    def _add_here(self, client: str) -> _Count:
        with self._windows.of(client) as window:
            window.here += 1
        return _Count(window.in_redis + window.here, window.end)

    def _add_in_redis(self, redis: RedisLink, client: str) -> _Count | None:
        """None if Redis is down, late or refuses. A flood can fill it, for one."""
        # Plain commands, since a user may be denied scripts and transactions.
        key = key_name("rate", self.limit.key_for(self._name, client))
        seconds = self.limit.get_expiry()
        replies = redis.ask(("SET", key, 0, "EX", seconds, "NX"), ("INCR", key), ("PTTL", key))
        if replies is None or any(isinstance(reply, ResponseError) for reply in replies):
            return None
        _, count, milliseconds = replies
        if milliseconds == -1:  # The window ended just before INCR, which began one without end.
            redis.tell(("SET", key, count, "EX", seconds))
            milliseconds = 1000 * seconds
        return _Count(count, time.time() + milliseconds / 1000)
