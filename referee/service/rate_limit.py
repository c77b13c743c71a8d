"""Counting each client's requests in fixed windows."""

import math
import mmap
import struct
import threading
import time

from limits import RateLimitItem
from limits.storage import RedisStorage
from redis import ResponseError

from referee.service.redis_link import RedisLink

_SLOT = struct.Struct("qdq")  # The client's hash, the end of its window, and its count.
_SLOTS = 65_536
_PROBES = 8


class _HostCounts:
    """Counts in memory that the workers of a host share, since it is mapped before they fork.

    No lock spans the workers, as one that is killed could keep it. A race may lose one count.
    """

    def __init__(self) -> None:
        self._memory = mmap.mmap(-1, _SLOT.size * _SLOTS)
        self._lock = threading.Lock()

    def add(self, client: str, seconds: int) -> tuple[int, float]:
        """The client's count with this request, and the time at which its window ends."""
        mark, now = hash(client), time.time()
        offsets = [(mark + probe) % _SLOTS * _SLOT.size for probe in range(_PROBES)]
        with self._lock:
            slots = {offset: _SLOT.unpack_from(self._memory, offset) for offset in offsets}
            offset = min(offsets, key=lambda at: (slots[at][0] != mark, slots[at][1]))
            owner, end, count = slots[offset]
            if owner != mark or end <= now:
                end, count = now + seconds, 0
            _SLOT.pack_into(self._memory, offset, mark, end, count + 1)
        return count + 1, end


class RateLimiter:
    def __init__(self, limit: RateLimitItem, redis: RedisLink | None) -> None:
        self.limit, self._redis = limit, redis
        self._host = _HostCounts()
        if redis is not None:
            self._shared = RedisStorage(redis.url, redis.pool, key_prefix="referee:rate")

    def retry_after(self, client: str) -> int | None:
        """Count a request. If it is one too many, the seconds until the client may ask again."""
        if self._redis is None:
            count, end = self._host.add(client, self.limit.get_expiry())
        else:
            count, end = self._redis.attempt(self._add_in_redis, client) or (0, 0)
        return max(1, math.ceil(end - time.time())) if count > self.limit.amount else None

    def _add_in_redis(self, client: str) -> tuple[int, float]:
        key = self.limit.key_for(client)
        try:
            count = self._shared.incr(key, self.limit.get_expiry())
        except ResponseError:  # A flood can fill Redis, and that must not lift the limit.
            return self._host.add(client, self.limit.get_expiry())
        return count, self._shared.get_expiry(key) if count > self.limit.amount else 0
