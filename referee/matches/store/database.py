"""One process's way to the database. Whatever is wrong with that becomes `store_unavailable`."""

import logging
import random
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from referee.core.errors import TryLater
from referee.matches.store import upgrading
from referee.matches.store.changes import ChangeFeed
from referee.matches.store.engine import CONNECTIONS, PATIENCE_SECONDS, Kind
from referee.matches.store.location import Location
from referee.matches.store.sqlite import Sqlite
from referee.matches.store.tables import FORMAT
from referee.runtime.queue import Priority, Queue

T = TypeVar("T")

_RETRY_SECONDS = 2
_FIRST_PAUSE_SECONDS = 0.001
_QUIET_SECONDS = 60
_UNWRITABLE_SECONDS = 10

log = logging.getLogger("referee")


class StoreUnavailable(TryLater):
    """`cause` is for the host, and may name the database's address."""

    def __init__(self, cause: str) -> None:
        detail = "The matches' database is out of reach, locked or full. Ask again shortly."
        super().__init__("store_unavailable", detail, _RETRY_SECONDS)
        self.cause = cause


def kind_at(location: Location) -> Callable[[], Kind]:
    if isinstance(location, Path):
        return partial(Sqlite, location)
    from referee.matches.store.postgresql import Postgresql  # psycopg takes much memory.

    return partial(Postgresql, location)


class Database:
    def __init__(self, location: Location) -> None:
        self.kind = kind_at(location)()
        self._connections = Queue(CONNECTIONS)
        self._is_current, self._unwritable_until, self._answered_at = False, 0.0, 0.0
        self._logged: tuple[str, float] | None = None

    def read(self, work: Callable[[Connection], T]) -> T:
        return self._attempt(work, Priority.OTHER)

    def write(self, work: Callable[[Connection], T], *, timed: bool = True) -> T:
        """In one transaction, which is on disk when this returns. `work` may be run again."""

        def checked(connection: Connection) -> T:
            upgrading.check_format(connection)  # Another host may have been upgraded just now.
            return work(connection)

        try:
            result = self._attempt(lambda c: self._transaction(c, checked, timed), Priority.PLAYER)
        except StoreUnavailable:
            self._unwritable_until = time.monotonic() + _UNWRITABLE_SECONDS
            raise
        self._unwritable_until = 0
        return result

    @property
    def takes_writes(self) -> bool:
        """As far as is known. One that is locked or full still answers reads."""
        return time.monotonic() >= self._unwritable_until

    def check(self) -> None:
        """Raise unless the database answers, has this release's format, and is not read-only."""
        self._is_current = False
        if self.read(self.kind.is_read_only):
            self.close()  # Reads from a node that has been left behind would go stale.
            raise self._failure(PermissionError("the database is read-only"))

    def change_feed(self) -> ChangeFeed:
        return self.kind.change_feed(self.read)

    def close(self) -> None:
        """Hang up. Any later use connects again."""
        self.kind.engine.dispose()

    def _failure(self, error: Exception) -> StoreUnavailable:
        self._is_current = False  # It may come back as another database.
        cause = str(getattr(error, "orig", None) or error).strip().partition("\n")[0].rstrip(".")
        last_cause, last_time = self._logged or ("", 0)
        if cause != last_cause or time.monotonic() - last_time > _QUIET_SECONDS:
            self._logged = cause, time.monotonic()
            log.warning("Matches are unavailable: %s.", cause)
        return StoreUnavailable(cause)

    def _attempt(self, work: Callable[[Connection], T], priority: Priority) -> T:
        began, pause = time.monotonic(), _FIRST_PAUSE_SECONDS

        def check() -> None:
            """A long queue is no outage, as long as those in front get answers."""
            if time.monotonic() - max(began, self._answered_at) > PATIENCE_SECONDS:
                raise TimeoutError("the database does not answer")

        try:
            while True:
                try:
                    with self._connections.place(priority, check):
                        return self._connected(work)
                except DBAPIError as error:
                    is_late = time.monotonic() - began > PATIENCE_SECONDS
                    if is_late or not self.kind.is_passing(error):
                        raise
                time.sleep(pause * random.uniform(0.5, 1))
                pause = min(1.5 * pause, self.kind.longest_pause)
        except IntegrityError:
            raise
        except (SQLAlchemyError, OSError, upgrading.LaterFormat) as error:
            raise self._failure(error) from None

    def _connected(self, work: Callable[[Connection], T]) -> T:
        if not self._is_current:
            self._make_current()
        with self.kind.engine.connect() as connection:
            result = work(connection)
        self._answered_at = time.monotonic()
        return result

    def _transaction(
        self, connection: Connection, work: Callable[[Connection], T], timed: bool
    ) -> T:
        self.kind.begin(connection, timed=timed)  # The pool rolls back what is left open.
        result = work(connection)
        connection.exec_driver_sql("COMMIT")
        self.kind.committed()
        return result

    def _make_current(self) -> None:
        def alone(connection: Connection) -> None:
            self.kind.lock_for_upgrade(connection)
            upgrade(connection)

        with self.kind.engine.connect() as connection:
            found = upgrading.stored_format(connection)
        if found != FORMAT:
            upgrade = upgrading.upgrader()
            with self.kind.engine.connect() as connection:
                self._transaction(connection, alone, timed=False)
        self._is_current = True
