"""One connection to Redis, made when it is needed and dropped on any failure."""

import logging
import ssl
from contextlib import suppress
from typing import Any

from cachetools import TTLCache
from redis import ConnectionError as RedisConnectionError
from redis import ResponseError
from redis.exceptions import MovedError

from referee.runtime.redis.address import RedisAddress

_REPEAT_SECONDS = 600

log = logging.getLogger("referee")


class RedisConnection:
    """For one thread, which may have to wait for it: no timeout holds for the look-up of a name."""

    def __init__(self, address: RedisAddress, timeout: float) -> None:
        self._address, self._timeout = address, timeout
        self._connection: Any = None
        self._told: TTLCache[tuple[str, type], bool] = TTLCache(64, _REPEAT_SECONDS)

    @property
    def is_open(self) -> bool:
        return self._connection is not None

    def exchange(self, packed: bytes, names: list[str]) -> list[Any]:
        """Send the commands of these names. A refused one has its `ResponseError` for a reply."""
        try:
            if self.is_open:
                with suppress(RedisConnectionError):  # Redis may close one that is idle.
                    return self._exchange(packed, names)
            self._open()
            return self._exchange(packed, names)
        except MovedError as moved:  # All our keys are in one slot, so one node has them all.
            self._open((moved.host, moved.port))
            return self._exchange(packed, names)

    def close(self) -> None:
        if self.is_open:
            self._connection.disconnect()
            self._connection = None

    def cause(self, error: Exception) -> str:
        """The error in one line, without a password, and with the remedy if one is known."""
        # Redis repeats the arguments of a command that it does not know, and that may be AUTH.
        text = str(error).partition(", with args beginning with")[0] or type(error).__name__
        for secret in self._address.secrets:
            text = text.replace(secret, "***")
        text = " ".join(text.split())[:300].rstrip(".")
        if isinstance(error, MovedError):
            return f"the cluster's nodes disagree on where our keys are ({text})"
        if isinstance(error.__context__, ssl.SSLCertVerificationError):
            return f"{text}. Set REFEREE_REDIS_CA_FILE, or REFEREE_REDIS_VERIFY=off"
        if self._address.is_plain_tcp and ("reset by peer" in text or "closed by server" in text):
            return f"{text}. If it expects TLS, REDIS_URL must begin with rediss://"
        return text

    def _open(self, node: tuple[str, int] | None = None) -> None:
        self.close()
        connection = self._address.connection(self._timeout, node)
        connection.connect()
        self._connection = connection

    def _exchange(self, packed: bytes, names: list[str]) -> list[Any]:
        try:
            self._connection.send_packed_command([packed], check_health=False)
            return [self._reply(name) for name in names]
        except BaseException:
            self.close()  # Replies that are still to come would be taken for later ones.
            raise

    def _reply(self, name: str) -> Any:
        try:
            return self._connection.read_response()
        except MovedError:
            raise
        except ResponseError as refusal:
            if (name, type(refusal)) not in self._told:
                self._told[name, type(refusal)] = True
                log.warning("Redis refuses %s: %s.", name, self.cause(refusal))
            return refusal.with_traceback(None)
