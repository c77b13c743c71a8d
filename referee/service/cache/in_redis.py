"""Answers kept in Redis. Each is encrypted, since it holds a token, and bound to its key."""

import secrets
import threading
import time
from itertools import count
from queue import SimpleQueue
from typing import Any

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from redis import ResponseError

from referee.service.cache.shared_reads import SharedReads
from referee.service.redis_link import RedisLink

EXPIRY_SECONDS = 3600
_NONCE_BYTES = 12
_BACKLOG = 2
_GATHER_SECONDS = 0.01
_MAX_WAITING = 32  # Answers not yet written. More are dropped, which bounds the memory.


def _name(key: bytes) -> str:
    return f"referee:cache:{key.hex()}"


class RedisStore:
    backend = "redis"

    def __init__(self, redis: RedisLink, entry_key: bytes) -> None:
        self._redis = redis
        self._reads = SharedReads(redis)
        self._cipher = AESGCM(entry_key)
        self._unwritten: dict[bytes, bytes] = {}
        self._queue: SimpleQueue[bytes] = SimpleQueue()
        self._writer_started = threading.Lock()
        self._full = False

    def get(self, key: bytes) -> bytes | None:
        if answer := self._unwritten.get(key):
            return answer
        if (entry := self._reads.get(_name(key))) is None:
            return None
        try:
            return self._cipher.decrypt(entry[:_NONCE_BYTES], entry[_NONCE_BYTES:], key)
        except (InvalidTag, ValueError):
            return None

    def put(self, key: bytes, answer: bytes) -> None:
        """Leave the write to a thread, so that no request waits for it."""
        if self._redis.down or len(self._unwritten) >= _MAX_WAITING:
            return
        self._unwritten[key] = answer
        self._queue.put(key)
        if self._writer_started.acquire(blocking=False):  # Not sooner: no thread survives a fork.
            threading.Thread(target=self._write_for_ever, name="redis-writer", daemon=True).start()

    def state(self) -> str:
        if not self._redis.attempt(self._redis.ping):
            return "down"
        if self._full:  # There may be room again.
            self._set([("SET", "referee:probe", "", "PX", 1)])
        return "full" if self._full else "up"

    def _write_for_ever(self) -> None:
        # Counting on from a random nonce saves a system call for each entry.
        nonces = (n.to_bytes(_NONCE_BYTES) for n in count(secrets.randbits(8 * _NONCE_BYTES - 1)))
        while True:
            keys = [self._queue.get(), *(self._queue.get() for _ in range(self._queue.qsize()))]
            commands = []
            for key, nonce in zip(keys, nonces, strict=False):
                if answer := self._unwritten.pop(key, None):
                    entry = nonce + self._cipher.encrypt(nonce, answer, key)
                    commands.append(("SET", _name(key), entry, "EX", EXPIRY_SECONDS))
            self._set(commands)
            if len(keys) >= _BACKLOG:
                time.sleep(_GATHER_SECONDS)  # Under load, one write of many is far cheaper.

    def _set(self, commands: list[tuple[Any, ...]]) -> None:
        if replies := self._redis.attempt(self._redis.exchange, commands):
            self._full = isinstance(replies[-1], ResponseError)
