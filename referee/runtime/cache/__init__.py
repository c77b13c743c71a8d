"""The cache of answers. It is never needed for a right answer."""

from collections.abc import Callable, Iterable, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Protocol, TypeVar, cast

from referee.runtime.cache.in_memory import MemoryStore
from referee.runtime.cache.in_redis import RedisStore
from referee.runtime.redis.link import RedisLink
from referee.runtime.shared_calls import SharedCalls
from referee.runtime.subkeys import subkey

T = TypeVar("T")

MAX_ANSWER_BYTES = 1024 * 1024


class Store(Protocol):
    backend: str

    def get(self, key: bytes) -> bytes | None: ...

    def put(self, key: bytes, answer: bytes, seconds: int) -> None:
        """Keep an answer for at most this long. What is dear to make should be given longer."""

    def state(self) -> str: ...


class Cache:
    def __init__(
        self,
        megabytes: int,
        redis: RedisLink | None,
        keys: Sequence[str],
        source: Iterable[Path],
        releases: Iterable[str] = (),
    ) -> None:
        # A rule fix, or a key that is added or retired, changes every cache key.
        secret = ",".join([source_digest(source), *releases, *keys])
        self._salted = sha256(subkey(secret, "cache keys"))
        self._calls = SharedCalls()
        self.store: Store | None = None
        if megabytes and redis:
            self.store = RedisStore(redis, subkey(secret, "cache entries"))
        elif megabytes:
            self.store = MemoryStore(megabytes * 1024 * 1024)

    def key(self, route: str, body: bytes) -> bytes:
        digest = self._salted.copy()
        digest.update(route.encode() + b"\n" + body)
        return digest.digest()

    def answer(self, key: bytes, seconds: int, work: Callable[[], T]) -> tuple[T, bool]:
        """The kept answer or else a new one, and whether it was kept. Equal requests share both."""

        def recall_or_work() -> tuple[T, bool]:
            if self.store and (kept := self.store.get(key)) is not None:
                return cast(T, kept), True
            answer = work()
            if self.store and isinstance(answer, bytes) and len(answer) <= MAX_ANSWER_BYTES:
                self.store.put(key, answer, seconds)
            return answer, False

        return self._calls.call(key, recall_or_work)

    def health(self) -> dict[str, str]:
        if self.store is None:
            return {"backend": "off", "state": "off"}
        return {"backend": self.store.backend, "state": self.store.state()}


def source_digest(source: Iterable[Path]) -> str:
    """A digest of these files and folders, wherever they are installed."""
    digest = sha256()
    for top in source:
        for file in [top, *sorted(top.rglob("*"))]:
            if file.is_file() and file.parent.name != "__pycache__":
                digest.update(file.relative_to(top).as_posix().encode())
                digest.update(sha256(file.read_bytes()).digest())
    return digest.hexdigest()
