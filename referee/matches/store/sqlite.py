"""Reaching a SQLite file, and keeping it whole.

Before SQLite 3.51.3, a checkpoint that runs while another connection starts the log afresh can
lose commits (https://sqlite.org/wal.html#walresetbug). Only the holder of the write lock can do
that, so SQLite's own checkpoints are off, and ours are made while we hold that lock.
"""

import sqlite3
import threading
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, event
from sqlalchemy.exc import DBAPIError, DisconnectionError

from referee.matches.store.changes import ChangeFeed, Read
from referee.matches.store.engine import pooled_engine

LOG_BYTES = 4 * 1024 * 1024


def checkpoint(file: Path, patience: float = 0) -> None:
    """Copy the log into the file, unless others are writing. The last to close removes the log."""
    address = f"{file.as_uri()}?mode=rw"
    with (
        suppress(sqlite3.Error),
        closing(sqlite3.connect(address, patience, uri=True)) as holder,
        closing(sqlite3.connect(address, patience, uri=True)) as copier,
    ):
        copier.execute("PRAGMA checkpoint_fullfsync = ON")
        holder.execute("BEGIN IMMEDIATE")
        copier.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()


class Sqlite:
    longest_pause = 0.02

    def __init__(self, file: Path) -> None:
        self._file, self._was_there = file, False
        self._log = Path(f"{file.resolve()}-wal")
        self._making = threading.Lock()
        # SQLite would wait for its lock in C, which stalls a gevent worker, so we wait ourselves.
        url = URL.create("sqlite", database=str(file))
        self.engine = pooled_engine(url, timeout=0, check_same_thread=False)
        event.listen(self.engine, "do_connect", self._make_file)
        event.listen(self.engine, "connect", self._set_up)
        event.listen(self.engine, "checkout", self._check_file)

    def _make_file(self, *_: object) -> None:
        # It holds the dice's seeds. One that has gone may come back, so none takes its place.
        with self._making:
            if not self._file.exists():
                if self._was_there:
                    raise FileNotFoundError("the database's file has been removed")
                self._file.touch(mode=0o600)
            self._was_there = True

    def _set_up(self, connection: sqlite3.Connection, record: Any) -> None:
        record.info["inode"] = self._file.stat().st_ino
        connection.execute("PRAGMA wal_autocheckpoint = 0")
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute(f"PRAGMA journal_size_limit = {LOG_BYTES}")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")

    def _check_file(self, _: object, record: Any, *__: object) -> None:
        """SQLite would go on writing to a file that is no longer there."""
        with suppress(OSError):
            if self._file.stat().st_ino == record.info["inode"]:
                return
        raise DisconnectionError

    def change_feed(self, read: Read) -> ChangeFeed:
        return ChangeFeed(read)

    def begin(self, connection: Connection, *, timed: bool) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def committed(self) -> None:
        # The log is cut back to this size when it starts afresh, so a larger one is full.
        with suppress(OSError):
            if self._log.stat().st_size > LOG_BYTES:
                checkpoint(self._file)

    def is_passing(self, error: DBAPIError) -> bool:
        code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
        return code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)

    def lock_for_upgrade(self, connection: Connection) -> None:
        """A transaction has the whole file to itself."""

    def is_read_only(self, connection: Connection) -> bool:
        return False  # Only a write would tell.
