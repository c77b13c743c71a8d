"""A worker's waiting requests, and the one watcher that wakes them. They ask nothing themselves."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from cachetools import LRUCache, TTLCache

from referee.core.errors import TryLater
from referee.matches.rules.match import Match, now
from referee.matches.store.changes import Changed, ChangeFeed
from referee.matches.store.tables import short
from referee.matches.store.writing import LONGEST_WRITE
from referee.runtime.background import Background
from referee.runtime.hosting import HOSTING

_TICK_SECONDS = 0.25
_LINGER_SECONDS = 5
_REVISIONS_KEPT = 20_000


class Waiters:
    """A topic is a match's id, or a key's hash for all of that key's matches."""

    def __init__(self, feed: ChangeFeed, count: Callable[[int], None]) -> None:
        self._feed, self._background, self._report = feed, Background(2), count
        self._signals: dict[str, set[threading.Event]] = {}
        self._heard: LRUCache[str, int] = LRUCache(_REVISIONS_KEPT)
        # For no longer than the watcher is sure to go on.
        self._read: TTLCache[tuple[str, str], int] = TTLCache(_REVISIONS_KEPT, _LINGER_SECONDS)
        self._count, self._last_left = 0, 0.0
        self._lock = threading.Lock()

    @contextmanager
    def place(self, topic: str) -> Iterator[threading.Event | None]:
        """An event that is set when the topic may have changed, or None if the worker is full."""
        signal, topic = threading.Event(), short(topic)
        with self._lock:
            admitted = self._count < HOSTING.most_waiters() and not HOSTING.is_stopping()
            if admitted:
                self._signals.setdefault(topic, set()).add(signal)
                self._count += 1
            first = self._count == 1
        if not admitted:
            yield None
            return
        try:
            self._report(self._count)
            if first:
                self._background.start("poll", self._poll_while_needed)
                listen = partial(self._feed.listen, self.hear, self._is_needed)
                self._background.start("listen", listen)
            yield signal
        finally:
            with self._lock:
                self._signals[topic].remove(signal)
                if not self._signals[topic]:
                    del self._signals[topic]
                self._count -= 1
                self._last_left = time.monotonic()
            self._report(self._count)

    def note_read(self, match: Match) -> None:
        """By a request that has a place."""
        with self._lock:
            self._read[match.kept.game, match.id] = match.revision

    def is_unchanged(self, game_id: str, id: str, revision: int) -> bool:
        """Whether a waiter has just read this revision, and nothing has been heard since."""
        with self._lock:
            return self._read.get((game_id, id)) == revision >= self._heard.get(short(id), revision)

    def hear(self, changes: Iterable[Changed]) -> None:
        """The same change may be told in several ways, and wakes only once."""
        for each in changes:
            with self._lock:
                is_new = self._heard.get(each.topic) != each.revision
                self._heard[each.topic] = each.revision
            if is_new:
                self._wake(each.topic, *each.key_topics)

    def _wake(self, *topics: str) -> None:
        with self._lock:
            signals = [each for topic in topics for each in self._signals.get(topic, ())]
        for each in signals:
            each.set()

    def _is_needed(self) -> bool:
        if HOSTING.is_stopping():
            self._wake(*self._signals.copy())
        return self._count > 0 or time.monotonic() - self._last_left < _LINGER_SECONDS

    def _poll_while_needed(self) -> None:
        since = now() - LONGEST_WRITE
        while self._is_needed():
            with suppress(TryLater):
                since = self._poll(since)
            polled = time.monotonic()
            while (left := polled + self._feed.poll_seconds - time.monotonic()) > 0:
                time.sleep(min(left, _TICK_SECONDS))
                if not self._is_needed():
                    return

    def _poll(self, since: int) -> int:
        """Hear of every change from this time on. Gives the time from which to ask next."""
        began = now()
        changes, latest = self._feed.since(since)
        self.hear(changes)
        return max(min(latest, began) - self._feed.disorder, began - LONGEST_WRITE, since)
