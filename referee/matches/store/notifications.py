"""PostgreSQL's notifications, which tell of a change sooner than a poll."""

import time
from collections import deque
from collections.abc import Callable
from contextlib import closing, suppress

import msgspec
import psycopg
from sqlalchemy import text

from referee.matches.rules.match import SECOND
from referee.matches.store.changes import Changed, ChangeFeed, Hear, Read
from referee.matches.store.watchdog import Driver, Watchdog
from referee.runtime.background import Background

_CHANNEL = "referee_matches"
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', each) FROM unnest(CAST(:news AS text[])) AS each")
_GATHER_SECONDS = 0.005
_PING_SECONDS = 1
_POLL_SECONDS, _POLL_SECONDS_BESIDE_LISTENING = 0.25, 2


class NotifiedFeed(ChangeFeed):
    """A slow poll makes up for notifications that get lost, and a quick one for having none."""

    poll_seconds = _POLL_SECONDS
    disorder = 5 * SECOND  # Writes overlap, and each host has its own clock.

    def __init__(self, read: Read, connect: Callable[[], Driver], watchdog: Watchdog) -> None:
        super().__init__(read)
        self._connect, self._watchdog = connect, watchdog
        self._untold: deque[Changed] = deque()
        self._background = Background(1)

    def tell(self, changed: Changed) -> None:
        # Not in the change's own transaction: PostgreSQL commits those with a NOTIFY one by one.
        self._untold.append(changed)
        self._background.start("notify", self._notify)

    def _notify(self) -> None:
        batch = [self._untold.popleft() for _ in range(len(self._untold))]
        if batch:
            payloads = [msgspec.json.encode(item).decode() for item in batch]
            self._read(lambda each: each.execute(_NOTIFY, {"news": payloads}).close())
            time.sleep(_GATHER_SECONDS)

    def listen(self, hear: Hear, is_needed: Callable[[], bool]) -> None:
        while is_needed():
            with suppress(psycopg.Error), closing(self._connect()) as driver:
                if self._is_pooled(driver):
                    return  # LISTEN would stay behind on a session that others get.
                self._listen_on(driver, hear, is_needed)
            time.sleep(_PING_SECONDS)

    def _is_pooled(self, driver: Driver) -> bool:
        """A pooler makes up the process id that it gives a client."""
        with self._watchdog.watching(driver):
            found = driver.execute("SELECT pg_backend_pid()").fetchone()
        return found != (driver.info.backend_pid,)

    def _listen_on(self, driver: Driver, hear: Hear, is_needed: Callable[[], bool]) -> None:
        try:
            while is_needed():
                # Said again and again, it keeps the connection alive, and fails on a dead one.
                self.poll_seconds = _POLL_SECONDS
                with self._watchdog.watching(driver):
                    driver.execute(f"LISTEN {_CHANNEL}")
                self.poll_seconds = _POLL_SECONDS_BESIDE_LISTENING
                for each in driver.notifies(timeout=_PING_SECONDS):
                    with suppress(msgspec.DecodeError):  # Anyone may notify on a shared database.
                        hear([msgspec.json.decode(each.payload, type=Changed)])
        finally:
            self.poll_seconds = _POLL_SECONDS
