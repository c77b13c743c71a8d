"""One process's way to the database. Whatever is wrong with that becomes `store_unavailable`."""

import logging
import random
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from referee.core.errors import TryLater
from referee.matches.errands import Errands
from referee.matches.store import upgrading
from referee.matches.store.engines import PATIENCE_SECONDS, Postgresql, Sqlite
from referee.matches.store.tables import FORMAT

T = TypeVar("T")

_RETRY_SECONDS = 2
_FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS = 0.001, 0.02
_CUT_OFF_SECONDS = PATIENCE_SECONDS + 1
_QUIET_SECONDS = 60
_UNWRITABLE_SECONDS = 10

log = logging.getLogger("referee")


class StoreUnavailable(TryLater):
    """`cause` is for the host, and may name the database's address."""

    def __init__(self, cause: str) -> None:
        detail = "The matches' database is out of reach, locked or full. Ask again shortly."
        super().__init__("store_unavailable", detail, _RETRY_SECONDS)
        self.cause = cause


class Database:
    def __init__(self, url: URL) -> None:
        self.kind = Sqlite(url) if url.get_backend_name() == "sqlite" else Postgresql(url)
        self._is_current, self._unwritable_until = False, 0.0
        self._in_use: dict[Connection, float] = {}
        self._errands, self._is_guarded = Errands(1), False
        self._logged: tuple[str, float] | None = None

    def read(self, work: Callable[[Connection], T]) -> T:
        return self._attempt(work, timed=True)

    def write(self, work: Callable[[Connection], T], *, timed: bool = True) -> T:
        """In one transaction, which is on disk when this returns. `work` may be run again."""

        def checked(connection: Connection) -> T:
            upgrading.check_format(connection)  # Another host may have been upgraded just now.
            return work(connection)

        try:
            result = self._attempt(lambda each: self._transaction(each, checked, timed), timed)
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
        """Raise unless the database answers, and has this release's format."""
        self._is_current = False
        self.read(lambda _: None)

    @contextmanager
    def failures(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError:
            raise
        except (SQLAlchemyError, OSError, upgrading.LaterFormat) as error:
            raise self.failure(error) from None

    def failure(self, error: Exception) -> StoreUnavailable:
        self._is_current = False  # It may come back as another database.
        cause = str(getattr(error, "orig", None) or error).strip().partition("\n")[0].rstrip(".")
        last_cause, last_time = self._logged or ("", 0)
        if cause != last_cause or time.monotonic() - last_time > _QUIET_SECONDS:
            self._logged = cause, time.monotonic()
            log.warning("Matches are unavailable: %s.", cause)
        return StoreUnavailable(cause)

    def _attempt(self, work: Callable[[Connection], T], timed: bool) -> T:
        give_up, pause = time.monotonic() + PATIENCE_SECONDS, _FIRST_PAUSE_SECONDS
        with self.failures():
            while True:
                try:
                    with self.kind.engine.connect() as connection:
                        if not self._is_current:
                            self._make_current(connection)
                        return self._in_time(connection, work) if timed else work(connection)
                except DBAPIError as error:
                    if not self.kind.is_passing(error) or time.monotonic() > give_up:
                        raise
                time.sleep(pause * random.uniform(0.5, 1))
                pause = min(1.5 * pause, _LONGEST_PAUSE_SECONDS)

    def _transaction(
        self, connection: Connection, work: Callable[[Connection], T], timed: bool
    ) -> T:
        connection.exec_driver_sql(self.kind.begin)  # The pool rolls back what is left open.
        if not timed:
            self.kind.take_time(connection)
        result = work(connection)
        connection.exec_driver_sql("COMMIT")
        return result

    def _make_current(self, connection: Connection) -> None:
        def alone(_: Connection) -> None:
            self.kind.lock_for_upgrade(connection)
            upgrade(connection)

        if self._in_time(connection, upgrading.stored_format) != FORMAT:
            upgrade = upgrading.upgrader()
            self._transaction(connection, alone, timed=False)
        self._is_current = True

    def _in_time(self, connection: Connection, work: Callable[[Connection], T]) -> T:
        """The server's own timeout is no help when it is the server that hangs."""
        self._in_use[connection] = time.monotonic()
        try:
            if not self._is_guarded:
                self._is_guarded = True
                self._errands.start("guard", self._guard)
            return work(connection)
        finally:
            del self._in_use[connection]

    def _guard(self) -> None:
        while True:
            time.sleep(1)
            self._is_guarded = False
            if not self._in_use:
                return
            self._is_guarded = True
            for connection, since in self._in_use.copy().items():
                if time.monotonic() - since > _CUT_OFF_SECONDS:
                    self.kind.cut_off(connection)
