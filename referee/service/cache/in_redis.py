"""Answers kept in Redis. Each is encrypted, since it holds a token, and bound to its key."""

import secrets
import threading
import time
from itertools import count
from queue import SimpleQueue

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from redis.exceptions import OutOfMemoryError

from referee.service.redis_link import RedisLink

EXPIRY_SECONDS = 3600
_NONCE_BYTES = 12
_GATHER_SECONDS = 0.01
_MAX_WAITING = 32  # Answers not yet written. More are dropped, which bounds the memory.


def _name(key: bytes) -> str:
    return f"referee:cache:{key.hex()}"


class RedisStore:
    backend = "redis"

    def __init__(self, redis: RedisLink, entry_key: bytes) -> None:
        self._redis = redis
        self._cipher = AESGCM(entry_key)
        self._waiting: SimpleQueue[tuple[bytes, bytes]] = SimpleQueue()
        self._writer_started = threading.Lock()
        self._full = False

    def get(self, key: bytes) -> bytes | None:
        (entry,) = self._redis.attempt(self._redis.exchange, [("GET", _name(key))]) or [None]
        if not isinstance(entry, bytes):
            return None
        try:
            return self._cipher.decrypt(entry[:_NONCE_BYTES], entry[_NONCE_BYTES:], key)
        except (InvalidTag, ValueError):
            return None

    def put(self, key: bytes, answer: bytes) -> None:
        """Leave the write to a thread, so that no request waits for it."""
        if self._redis.down or self._waiting.qsize() >= _MAX_WAITING:
            return
        self._waiting.put((key, answer))
        if self._writer_started.acquire(blocking=False):  # Not sooner: no thread survives a fork.
            threading.Thread(target=self._write, name="redis-writer", daemon=True).start()

    def state(self) -> str:
        if not self._redis.attempt(self._redis.ping):
            return "down"
        return "full" if self._full else "up"

    def _write(self) -> None:
        # Counting on from a random nonce saves a system call for each entry.
        nonces = (n.to_bytes(_NONCE_BYTES) for n in count(secrets.randbits(8 * _NONCE_BYTES - 1)))
        while True:
            batch = [self._waiting.get()]
            batch += [self._waiting.get() for _ in range(self._waiting.qsize())]
            commands = [
                (
                    "SET",
                    _name(key),
                    nonce + self._cipher.encrypt(nonce, answer, key),
                    "EX",
                    EXPIRY_SECONDS,
                )
                for (key, answer), nonce in zip(batch, nonces, strict=False)
            ]
            if replies := self._redis.attempt(self._redis.exchange, commands):
                self._full = isinstance(replies[-1], OutOfMemoryError)
            if len(batch) > 1 or not self._waiting.empty():
                time.sleep(_GATHER_SECONDS)  # Under load, one write of many is far cheaper.
