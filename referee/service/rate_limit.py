"""Counting each client's requests in fixed windows."""

import math
import mmap
import struct
import threading
import time

from limits import RateLimitItem
from redis import ResponseError

from referee.service.redis_link import RedisLink, key_name

_SLOT = struct.Struct("qdq")  # The client's hash, the end of its window, and its count.
_SLOTS = 65_536
_PROBES = 8


class _HostCounts:
    """Counts in memory that the workers of a host share, since it is mapped before they fork.

    No lock spans the workers, as one that is killed could keep it. A race may lose one count.
    """

    def __init__(self) -> None:
        self._memory = mmap.mmap(-1, _SLOT.size * _SLOTS)
        self._lock = threading.Lock()  # Nothing waits while it is held, so it suits gevent too.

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
    """Limiters of different names count apart."""

    def __init__(
        self, limit: RateLimitItem, redis: RedisLink | None, name: str = "requests"
    ) -> None:
        self.limit, self._redis, self._name = limit, redis, name
        self._host = _HostCounts()

    def retry_after(self, client: str) -> int | None:
        """Count a request. If it is one too many, the seconds until the client may ask again."""
        if self._redis is None:
            count, end = self._host.add(client, self.limit.get_expiry())
        else:
            count, end = self._add_in_redis(self._redis, client)
        return max(1, math.ceil(end - time.time())) if count > self.limit.amount else None

    def _add_in_redis(self, redis: RedisLink, client: str) -> tuple[int, float]:
        # Plain commands, since a user may be denied scripts and transactions.
        key = key_name("rate", self.limit.key_for(self._name, client))
        seconds = self.limit.get_expiry()
        replies = redis.ask(("SET", key, 0, "EX", seconds, "NX"), ("INCR", key), ("PTTL", key))
        if replies is None:
            return 0, 0
        if any(isinstance(reply, ResponseError) for reply in replies):
            # A flood can fill Redis, and that must not lift the limit.
            return self._host.add(client, seconds)
        _, count, milliseconds = replies
        if milliseconds == -1:  # The window ended just before INCR, which began one without end.
            redis.tell(("SET", key, count, "EX", seconds))
            milliseconds = 1000 * seconds
        return count, time.time() + milliseconds / 1000
