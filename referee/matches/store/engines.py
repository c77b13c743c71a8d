"""All that differs between SQLite and PostgreSQL in reaching them."""

import os
import socket
import sqlite3
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, QueuePool, create_engine, event, func, select
from sqlalchemy.exc import DBAPIError, DisconnectionError

CONNECTIONS = 4
PATIENCE_SECONDS = 4
_UPGRADE_LOCK = 0x72656665726565  # "referee"


def _engine(url: URL, **connect_args: Any) -> Engine:
    # A read needs no transaction, which would cost it two more round trips. A write begins its own.
    return create_engine(
        url,
        isolation_level="AUTOCOMMIT",
        poolclass=QueuePool,
        pool_size=CONNECTIONS,
        max_overflow=0,
        pool_timeout=PATIENCE_SECONDS,
        pool_use_lifo=True,
        hide_parameters=True,
        connect_args=connect_args,
    )


class Sqlite:
    begin = "BEGIN IMMEDIATE"

    def __init__(self, url: URL) -> None:
        self.file, self._was_there = Path(url.database or ""), False
        self._making = threading.Lock()
        # SQLite would wait for its lock in C, which stalls a gevent worker, so we wait ourselves.
        self.engine = _engine(url, timeout=0, check_same_thread=False)
        event.listen(self.engine, "do_connect", self._make_file)
        event.listen(self.engine, "connect", self._set_up)
        event.listen(self.engine, "checkout", self._check_file)

    def _make_file(self, *_: object) -> None:
        # It holds the dice's seeds. One that has gone may come back, so none takes its place.
        with self._making:
            if not self.file.exists():
                if self._was_there:
                    raise FileNotFoundError("the database's file has been removed")
                self.file.touch(mode=0o600)
            self._was_there = True

    def _set_up(self, connection: sqlite3.Connection, record: Any) -> None:
        record.info["inode"] = self.file.stat().st_ino
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")

    def _check_file(self, _: object, record: Any, *__: object) -> None:
        """SQLite would go on writing to a file that is no longer there."""
        with suppress(OSError):
            if self.file.stat().st_ino == record.info["inode"]:
                return
        raise DisconnectionError

    def is_passing(self, error: DBAPIError) -> bool:
        code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
        return code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)

    def take_time(self, connection: Connection) -> None:
        """Nothing limits the time of a transaction."""

    def lock_for_upgrade(self, connection: Connection) -> None:
        """A transaction has the whole file to itself."""

    def cut_off(self, connection: Connection) -> None:
        """Nothing waits for a peer."""


class Postgresql:
    begin = "BEGIN ISOLATION LEVEL READ COMMITTED"

    def __init__(self, url: URL) -> None:
        defaults = {
            "connect_timeout": "3",
            "application_name": "referee",
            "client_encoding": "utf8",
        }
        url = url.update_query_dict(defaults | dict(url.query))
        # PgBouncer may not know of a statement that was prepared on another connection.
        self.engine = _engine(url, prepare_threshold=None)
        event.listen(self.engine, "connect", self._set_up)

    def _set_up(self, connection: Any, _: object) -> None:
        connection.execute(
            f"SET statement_timeout = '{PATIENCE_SECONDS}s';"
            "SET idle_in_transaction_session_timeout = '20s';"
            "SELECT set_config('synchronous_commit', 'on', false) "
            "WHERE current_setting('synchronous_commit') = 'off'"
        )
        connection.commit()

    def is_passing(self, error: DBAPIError) -> bool:
        """A connection from before a restart, or a deadlock."""
        return error.connection_invalidated or getattr(error.orig, "sqlstate", "") == "40P01"

    def take_time(self, connection: Connection) -> None:
        for limit in ("statement_timeout", "idle_in_transaction_session_timeout"):
            connection.execute(select(func.set_config(limit, "0", True)))

    def lock_for_upgrade(self, connection: Connection) -> None:
        connection.execute(select(func.pg_advisory_xact_lock(_UPGRADE_LOCK)))

    def cut_off(self, connection: Connection) -> None:
        """Wake whoever waits on it for a server that is frozen, or out of reach."""
        with suppress(Exception):
            driver: Any = connection.connection.driver_connection
            with socket.socket(fileno=os.dup(driver.fileno())) as twin:
                twin.shutdown(socket.SHUT_RDWR)
