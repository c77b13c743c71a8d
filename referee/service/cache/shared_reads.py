"""Reading from Redis for many threads at once."""

import threading
from collections import deque

from referee.service.redis_link import RedisLink


class SharedReads:
    """Whoever has the turn reads for all who wait. Under load that saves most round trips."""

    def __init__(self, redis: RedisLink) -> None:
        self._redis = redis
        self._waiting: deque[tuple[str, list[bytes | None]]] = deque()
        self._turn = threading.Lock()

    def get(self, name: str) -> bytes | None:
        if self._redis.down:
            return None
        found: list[bytes | None] = []
        self._waiting.append((name, found))
        with self._turn:
            if not found:
                self._read_for_all()
        return found[0] if found else None

    def _read_for_all(self) -> None:
        batch = [self._waiting.popleft() for _ in range(len(self._waiting))]
        command = ("MGET", *(name for name, _ in batch))
        (values,) = self._redis.attempt(self._redis.exchange, [command]) or [None]
        for number, (_, found) in enumerate(batch):
            found.append(values[number] if isinstance(values, list) else None)
