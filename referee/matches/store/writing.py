"""Storing matches and their changes, and deleting those that have expired."""

import threading
import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import getrandbits
from typing import Any

import msgspec
from msgspec.structs import asdict, replace
from sqlalchemy import Connection, bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from referee.matches.match import Change, Match, StoredMove, now
from referee.matches.store.database import Database
from referee.matches.store.reading import is_expired
from referee.matches.store.tables import keys, matches, moves, setups

_SWEPT_AT_ONCE = 20
_SWEEP_PAUSE_SECONDS = 0.02

_encode = msgspec.json.Encoder().encode
_UPDATE = update(matches).where(
    matches.c.id == bindparam("match_id"), matches.c.stamp == bindparam("old_stamp")
)
_INSERT_MOVES, _INSERT_KEYS = insert(moves), insert(keys)


def _columns(match: Match) -> dict[str, Any]:
    return {
        "stamp": match.stamp,
        "revision": match.revision,
        "changed_at": match.changed_at,
        "due_at": match.due_at,
        "awaited_key": match.awaited.key_hash if match.awaited else None,
        "state": _encode(match),
    }


def _append(connection: Connection, changes: Sequence[Change]) -> None:
    new_moves = [
        {"match_id": change.after.id, **asdict(move)} for change in changes for move in change.moves
    ]
    new_keys = [
        {"match_id": after.id, "key_hash": key_hash}
        for before, after, _ in changes
        for key_hash in after.key_hashes - before.key_hashes
    ]
    for statement, rows in ((_INSERT_MOVES, new_moves), (_INSERT_KEYS, new_keys)):
        if rows:
            connection.execute(statement, rows)


def insert_match(
    connection: Connection, match: Match, setup: bytes, played: Sequence[StoredMove] = ()
) -> None:
    connection.execute(
        insert(matches), {"id": match.id, "game": match.kept.game, **_columns(match)}
    )
    connection.execute(insert(setups), {"match_id": match.id, "setup": setup})
    _append(connection, [Change(replace(match, seats=()), match, list(played))])


def delete_matches(connection: Connection, ids: Sequence[str]) -> None:
    connection.execute(delete(matches).where(matches.c.id.in_(ids)))
    for table in (setups, moves, keys):
        connection.execute(delete(table).where(table.c.match_id.in_(ids)))


@dataclass
class _Entry:
    change: Change
    settled: bool = False
    stored: Match | None = None
    error: Exception | None = None


class Writer:
    def __init__(self, database: Database) -> None:
        self._write = database.write
        self._waiting: deque[_Entry] = deque()
        self._turn = threading.Lock()

    def add(self, match: Match, setup: bytes) -> None:
        with suppress(IntegrityError):  # An attempt whose connection broke has stored it.
            self._write(lambda connection: insert_match(connection, match, setup))

    def save(self, change: Change) -> Match | None:
        """The match as it is now on disk, or None if another change to it came first.

        Whoever has the turn commits for all who wait, since the wait for the disk is most of it.
        """
        self._waiting.append(entry := _Entry(change))
        with self._turn:
            if not entry.settled:
                time.sleep(0)  # Requests that are ready to run may join in.
                self._settle([self._waiting.popleft() for _ in range(len(self._waiting))])
        if entry.error:
            raise entry.error
        return entry.stored

    def sweep(self, cutoff: int) -> None:
        def some(connection: Connection) -> bool:
            query = select(matches.c.id).where(is_expired(cutoff)).limit(_SWEPT_AT_ONCE)
            if ids := connection.scalars(query.with_for_update(skip_locked=True)).all():
                delete_matches(connection, ids)
            return len(ids) == _SWEPT_AT_ONCE

        while self._write(some):
            time.sleep(_SWEEP_PAUSE_SECONDS)

    def _settle(self, batch: list[_Entry]) -> None:
        # In one order on every host, so that no two wait for each other's rows.
        batch.sort(key=lambda entry: entry.change.after.id)
        try:
            stored = self._write(partial(_store, [entry.change for entry in batch]))
            for entry, match in zip(batch, stored, strict=True):
                entry.stored = match
        except Exception as error:
            for entry in batch:
                entry.error = error
        finally:
            for entry in batch:
                entry.settled = True


def _store(changes: Sequence[Change], connection: Connection) -> list[Match | None]:
    # The time is taken within the transaction, so that a poll finds the changes in order, and no
    # player's clock runs while the referee is still at work on the move before.
    time = now()
    stamped = [
        replace(
            after,
            stamp=getrandbits(63),
            changed_at=time if after.revision != before.revision else before.changed_at,
            clock_from=time if after.clock_from != before.clock_from else before.clock_from,
        )
        for before, after, _ in changes
    ]
    rows = [
        {"match_id": match.id, "old_stamp": change.before.stamp, **_columns(match)}
        for change, match in zip(changes, stamped, strict=True)
    ]
    won = {match.stamp for match in stamped}
    if connection.execute(_UPDATE, rows).rowcount != len(rows):
        ids = [match.id for match in stamped]
        won = set(connection.scalars(select(matches.c.stamp).where(matches.c.id.in_(ids))))
    pairs = zip(changes, stamped, strict=True)
    _append(connection, [change for change, match in pairs if match.stamp in won])
    return [match if match.stamp in won else None for match in stamped]
