"""The way to Redis: short timeouts, no retries, and a circuit breaker."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from redis import ConnectionError as RedisConnectionError
from redis import ConnectionPool, RedisError, ResponseError
from redis.backoff import NoBackoff
from redis.retry import Retry

T = TypeVar("T")

FAILURES_TO_OPEN = 3
PROBE_SECONDS = 0.5
_FAILURES = (RedisError, OSError, ValueError)
_MAX_CONNECTIONS = 1024  # More than a worker has threads.

log = logging.getLogger("referee")


class RedisLink:
    """After a few failures in a row no request waits for Redis, and a thread watches for it."""

    def __init__(self, url: str, timeout_ms: int) -> None:
        self.url = url
        self.pool = ConnectionPool.from_url(
            url,
            socket_timeout=timeout_ms / 1000,
            socket_connect_timeout=timeout_ms / 1000,
            retry=Retry(NoBackoff(), 0),
            max_connections=_MAX_CONNECTIONS,
            protocol=2,
            driver_info=None,
        )
        self._idle: list[Any] = []
        self._failures = 0
        self._lock = threading.Lock()
        self.down = False

    def attempt(self, call: Callable[..., T], *arguments: Any) -> T | None:
        """The result of a call that uses Redis, or None if that fails or Redis is down."""
        if self.down:
            return None
        try:
            result = call(*arguments)
        except _FAILURES as error:
            self._failed(error)
            return None
        self._failures = 0
        return result

    def exchange(self, commands: list[tuple[Any, ...]]) -> list[Any]:
        """Send commands together. One that Redis refuses has its `ResponseError` for a reply."""
        # The client and its pool would double the cost of a hit, so connections are kept here.
        # Redis may have closed one that was idle, which is no failure yet.
        with suppress(IndexError, RedisConnectionError):
            return self._exchange(self._idle.pop(), commands)
        return self._exchange(self.pool.connection_class(**self.pool.connection_kwargs), commands)

    def _exchange(self, connection: Any, commands: list[tuple[Any, ...]]) -> list[Any]:
        packed = b"".join(connection.pack_commands(commands))
        connection.send_packed_command([packed], check_health=False)
        replies = []
        for _ in commands:
            try:
                replies.append(connection.read_response())
            except ResponseError as refusal:
                replies.append(refusal)
        self._idle.append(connection)
        return replies

    def ping(self) -> bool:
        return bool(self.exchange([("PING",)]) == [b"PONG"])

    def _failed(self, error: Exception) -> None:
        with self._lock:
            self._idle.clear()  # What broke one connection has probably broken all.
            self._failures += 1
            if self._failures >= FAILURES_TO_OPEN and not self.down:
                self.down = True
                log.warning("Going on without Redis, after a %s.", type(error).__name__)
                threading.Thread(target=self._watch, name="redis-probe", daemon=True).start()

    def _watch(self) -> None:
        while self.down:
            time.sleep(PROBE_SECONDS)
            try:
                if self.ping():
                    self._failures, self.down = 0, False
                    log.warning("Redis answers again.")
            except _FAILURES:
                continue
