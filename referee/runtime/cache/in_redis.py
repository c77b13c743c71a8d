"""Answers kept in Redis. Each is encrypted, since it holds a token, and bound to its key."""

import secrets
from itertools import count

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from redis import ResponseError

from referee.runtime.per_process import per_process
from referee.runtime.redis.link import RedisLink, key_name

_NONCE_BYTES = 12


class RedisStore:
    backend = "redis"

    def __init__(self, redis: RedisLink, entry_key: bytes) -> None:
        self._redis = redis
        self._cipher = AESGCM(entry_key)
        # Counting on from a random nonce saves a system call for each entry.
        self._nonces = per_process(lambda: count(secrets.randbits(8 * _NONCE_BYTES - 1)))

    def get(self, key: bytes) -> bytes | None:
        (entry,) = self._redis.ask(("GET", key_name("cache", key.hex()))) or [None]
        if not isinstance(entry, bytes):
            return None
        try:
            return self._cipher.decrypt(entry[:_NONCE_BYTES], entry[_NONCE_BYTES:], key)
        except (InvalidTag, ValueError):
            return None

    def put(self, key: bytes, answer: bytes, seconds: int) -> None:
        nonce = next(self._nonces()).to_bytes(_NONCE_BYTES)
        entry = nonce + self._cipher.encrypt(nonce, answer, key)
        self._redis.tell(("SET", key_name("cache", key.hex()), entry, "EX", seconds))

    def state(self) -> str:
        """Found by doing what the cache does, since that is all that a user need be allowed."""
        name = key_name("cache", "probe")
        replies = self._redis.ask(("SET", name, "", "PX", 1), ("GET", name))
        if replies is None or isinstance(replies[1], ResponseError):
            return "down"
        return "full" if isinstance(replies[0], ResponseError) else "up"
