"""A worker's waiting requests, and the one watcher that wakes them. They ask nothing themselves."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from referee.core.errors import TryLater
from referee.matches.errands import Errands
from referee.matches.match import SECOND, now
from referee.matches.store.news import News, Newswire
from referee.service.hosting import HOSTING

_TICK_SECONDS = 0.25
_LINGER_SECONDS = 5
_LONGEST_WRITE = 10 * SECOND
_REVISIONS_KEPT = 20_000


class Waiters:
    """A topic is a match's id, or a key's hash for all of that key's matches."""

    def __init__(self, wire: Newswire, errands: Errands, count: Callable[[int], None]) -> None:
        self._wire, self._errands, self._report = wire, errands, count
        self._bells: dict[str, set[threading.Event]] = {}
        self._heard: dict[str, int] = {}
        self._count, self._last_left = 0, 0.0
        self._lock = threading.Lock()

    @contextmanager
    def place(self, topic: str) -> Iterator[threading.Event | None]:
        """A bell that rings when the topic may have changed, or None if the worker is full."""
        bell = threading.Event()
        with self._lock:
            admitted = self._count < HOSTING.most_waiters() and not HOSTING.is_stopping()
            if admitted:
                self._bells.setdefault(topic, set()).add(bell)
                self._count += 1
            first = self._count == 1
        if not admitted:
            yield None
            return
        try:
            self._report(self._count)
            if first:
                self._errands.start("watch", self._watch)
            yield bell
        finally:
            with self._lock:
                self._bells[topic].remove(bell)
                if not self._bells[topic]:
                    del self._bells[topic]
                self._count -= 1
                self._last_left = time.monotonic()
            self._report(self._count)

    def hear(self, news: Iterable[News]) -> None:
        """The same news may come in several ways, and wakes only once."""
        for item in news:
            if self._heard.get(item.match_id) != item.revision:
                if len(self._heard) >= _REVISIONS_KEPT:
                    self._heard.clear()
                self._heard[item.match_id] = item.revision
                self.ring(item.match_id, *item.key_hashes)

    def ring(self, *topics: str) -> None:
        with self._lock:
            bells = [bell for topic in topics for bell in self._bells.get(topic, ())]
        for bell in bells:
            bell.set()

    def _is_needed(self) -> bool:
        if HOSTING.is_stopping():
            self.ring(*self._bells.copy())
        return self._count > 0 or time.monotonic() - self._last_left < _LINGER_SECONDS

    def _watch(self) -> None:
        since = now() - _LONGEST_WRITE
        while self._is_needed():
            try:
                with self._wire.listening() as listen:
                    while self._is_needed():
                        since = self._poll(since)
                        next_poll = time.monotonic() + self._wire.poll_seconds
                        while (left := next_poll - time.monotonic()) > 0 and self._is_needed():
                            self.hear(listen(min(left, _TICK_SECONDS)))
            except TryLater:
                time.sleep(_TICK_SECONDS)

    def _poll(self, since: int) -> int:
        """Hear of every change from this time on. Gives the time from which to ask next."""
        began = now()
        news, latest = self._wire.since(since)
        self.hear(news)
        return max(min(latest, began) - self._wire.disorder, began - _LONGEST_WRITE, since)
