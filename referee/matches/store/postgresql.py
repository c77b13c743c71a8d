"""Reaching PostgreSQL, directly or through a pooler, and never waiting long for it.

A pooler such as PgBouncer lends a session for one transaction, so nothing is set for a session.
"""

import importlib
from functools import partial
from typing import Any

import psycopg
import psycopg.waiting
from sqlalchemy import URL, Connection, event, func, select
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DBAPIError

from referee.matches.store.changes import ChangeFeed, Read
from referee.matches.store.engine import PATIENCE_SECONDS, pooled_engine
from referee.matches.store.location import Server
from referee.matches.store.notifications import NotifiedFeed
from referee.matches.store.watchdog import Driver, Watchdog
from referee.runtime.hosting import is_gevent

_UPGRADE_LOCK = 0x72656665726565  # "referee"
_READ_ONLY, _DEADLOCK = "25006", "40P01"
_DEFAULTS = {
    "connect_timeout": "3",
    "application_name": "referee",
    "client_encoding": "utf8",
    # These keep a NAT from forgetting an idle connection, and notice if it has.
    "keepalives_idle": "20",
    "keepalives_interval": "3",
    "keepalives_count": "3",
}
_BEGIN = (
    "BEGIN ISOLATION LEVEL READ COMMITTED;"
    "SET LOCAL statement_timeout = '{statement}s';"
    "SET LOCAL idle_in_transaction_session_timeout = '{idle}s';"
    "SELECT set_config('synchronous_commit', 'on', true) "
    "WHERE current_setting('synchronous_commit') = 'off'"
)


class Postgresql:
    longest_pause = 0.25

    def __init__(self, server: Server) -> None:
        if is_gevent():
            # psycopg picks its way to wait on import, which may have come before gevent's patch.
            importlib.reload(psycopg.waiting)
        self._options: dict[str, Any] = _DEFAULTS | server.options
        if "," in self._options.get("host", "") + self._options.get("hostaddr", ""):
            self._options.setdefault("target_session_attrs", "read-write")
        self._watchdog = watchdog = Watchdog()
        self.engine = pooled_engine(URL.create("postgresql+psycopg"))
        listen = partial(event.listen, self.engine)
        listen("do_connect", lambda *_: self._connect_for_pool())
        listen("checkout", lambda driver, *_: watchdog.watch(driver))
        listen("checkin", lambda driver, _: watchdog.release(driver))
        listen("close", lambda driver, _: watchdog.release(driver))
        listen("handle_error", _leave_read_only_node)

    def _connect(self) -> Driver:
        # A pooler may not know of a statement that was prepared on another connection.
        return psycopg.connect(autocommit=True, prepare_threshold=None, **self._options)

    def _connect_for_pool(self) -> Driver:
        driver = self._connect()
        # A pooler's session may listen for another client, and psycopg would keep what it hears.
        driver.add_notify_handler(lambda _: None)
        self._watchdog.watch(driver)  # SQLAlchemy has questions before it hands it out.
        return driver

    def change_feed(self, read: Read) -> ChangeFeed:
        return NotifiedFeed(read, self._connect, self._watchdog)

    def begin(self, connection: Connection, *, timed: bool) -> None:
        limits = {"statement": PATIENCE_SECONDS * timed, "idle": (PATIENCE_SECONDS + 1) * timed}
        connection.exec_driver_sql(_BEGIN.format_map(limits))
        if not timed:
            driver: Any = connection.connection.driver_connection
            self._watchdog.release(driver)

    def committed(self) -> None:
        """The server does its own housekeeping."""

    def is_passing(self, error: DBAPIError) -> bool:
        """A connection from before a restart or a failover, or a deadlock."""
        return error.connection_invalidated or getattr(error.orig, "sqlstate", "") == _DEADLOCK

    def lock_for_upgrade(self, connection: Connection) -> None:
        connection.execute(select(func.pg_advisory_xact_lock(_UPGRADE_LOCK)))

    def is_read_only(self, connection: Connection) -> bool:
        return bool(
            connection.scalar(select(func.current_setting("transaction_read_only"))) == "on"
        )


def _leave_read_only_node(context: ExceptionContext) -> None:
    """After a failover, new connections find the node that takes writes."""
    if getattr(context.original_exception, "sqlstate", "") == _READ_ONLY:
        context.is_disconnect = True
