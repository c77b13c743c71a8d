"""How a worker learns of the changes that others make."""

import selectors
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import bindparam, select, text

from referee.matches.errands import Errands
from referee.matches.match import SECOND
from referee.matches.store.database import Database
from referee.matches.store.engines import Postgresql
from referee.matches.store.tables import keys, matches

_CHANNEL = "referee_matches"
_GATHER_SECONDS = 0.005
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', each) FROM unnest(CAST(:news AS text[])) AS each")
_SINCE = (
    select(matches.c.id, matches.c.revision, matches.c.changed_at, keys.c.key_hash)
    .outerjoin(keys, keys.c.match_id == matches.c.id)
    .where(matches.c.changed_at >= bindparam("since"))
)


class News(Struct, frozen=True, array_like=True, gc=False):
    match_id: str
    revision: int
    key_hashes: list[str]


Listen = Callable[[float], list[News]]
"""Waits for news, for at most so many seconds."""


class Newswire:
    """By asking what has changed. SQLite answers that in microseconds, so it is asked often."""

    poll_seconds = 0.015
    disorder = SECOND // 20
    """By how much a change's time may lie before that of one that was stored earlier."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def since(self, time: int) -> tuple[list[News], int]:
        """The matches that have changed from this time on, and the time of the latest."""
        rows = self._database.read(lambda each: each.execute(_SINCE, {"since": time}).all())
        news: dict[str, News] = {}
        for id, revision, _, key_hash in rows:
            item = news.setdefault(id, News(id, revision, []))
            if key_hash:
                item.key_hashes.append(key_hash)
        return list(news.values()), max((row.changed_at for row in rows), default=0)

    def tell(self, news: News) -> None:
        """Storing the change has told all."""

    @contextmanager
    def listening(self) -> Iterator[Listen]:
        def listen(seconds: float) -> list[News]:
            time.sleep(seconds)
            return []

        yield listen


class _Notifications(Newswire):
    """By NOTIFY. A slow poll makes up for those that a dying worker or a PgBouncer loses."""

    poll_seconds = 2
    disorder = 5 * SECOND  # Writes overlap, and each host has its own clock.

    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._untold: deque[News] = deque()
        self._errands = Errands(1)

    def tell(self, news: News) -> None:
        # Not in the change's own transaction: PostgreSQL commits those with a NOTIFY one by one.
        self._untold.append(news)
        self._errands.start("notify", self._notify)

    def _notify(self) -> None:
        batch = [self._untold.popleft() for _ in range(len(self._untold))]
        if batch:
            payloads = [msgspec.json.encode(item).decode() for item in batch]
            self._database.read(lambda each: each.execute(_NOTIFY, {"news": payloads}).close())
            time.sleep(_GATHER_SECONDS)

    @contextmanager
    def listening(self) -> Iterator[Listen]:
        engine = self._database.kind.engine
        with self._database.failures(), engine.connect() as connection:
            driver: Any = connection.connection.driver_connection
            connection.detach()  # It is not one of the pool's, and is closed afterwards.
            connection.exec_driver_sql(f"LISTEN {_CHANNEL}")
            with selectors.DefaultSelector() as selector:
                selector.register(driver.fileno(), selectors.EVENT_READ)

                def listen(seconds: float) -> list[News]:
                    if not selector.select(seconds):
                        return []
                    try:
                        payloads = [each.payload for each in driver.notifies(timeout=0)]
                    except driver.Error as error:
                        connection.invalidate()
                        raise self._database.failure(error) from None
                    return [msgspec.json.decode(each, type=News) for each in payloads]

                yield listen


def newswire(database: Database) -> Newswire:
    return (_Notifications if isinstance(database.kind, Postgresql) else Newswire)(database)
