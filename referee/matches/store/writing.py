"""Storing matches and their changes, and deleting those that have expired."""

import threading
import time
from collections import deque
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from random import getrandbits

from msgspec.structs import replace
from sqlalchemy import Connection, select
from sqlalchemy.exc import IntegrityError

from referee.matches.rules.match import SECOND, Change, Match, now
from referee.matches.store import uptime, webhooks
from referee.matches.store.database import Database
from referee.matches.store.reading import is_expired
from referee.matches.store.rows import (
    delete_matches,
    forget_removals,
    insert_match,
    note_removals,
    update_matches,
)
from referee.matches.store.tables import matches

LONGEST_WRITE = 10 * SECOND
"""By how much a change's time may lie before the moment from which others can read it."""

_SWEPT_AT_ONCE = 20
_SWEEP_PAUSE_SECONDS = 0.02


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

    def add(self, match: Match, setup: bytes) -> bool:
        """False if it is there already, from an attempt that broke off or a request sent twice."""
        try:
            self._write(lambda connection: insert_match(connection, match, setup))
        except IntegrityError:
            return False
        return True

    def delete(self, match: Match) -> bool:
        """False if a change to it came first."""

        def if_unchanged(connection: Connection) -> bool:
            query = select(matches.c.stamp).where(matches.c.id == match.id).with_for_update()
            if (stamp := connection.scalar(query)) == match.stamp:
                delete_matches(connection, [match.id])
                note_removals(connection, [match.id, *match.key_hashes])
            return stamp in (match.stamp, None)

        return self._write(if_unchanged)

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

    def beat(self, games: Collection[str]) -> None:
        self._write(partial(uptime.beat, games=games))

    def withdraw(self, game: str) -> None:
        self._write(partial(uptime.withdraw, game=game))

    def sweep(self, games: Collection[str], cutoff: int) -> None:
        """Only of these games: the others' matches are kept for when they are back."""
        self._write(forget_removals)
        self._write(partial(webhooks.sweep, cutoff=cutoff))

        def some(connection: Connection) -> bool:
            expired = select(matches.c.id).where(is_expired(cutoff), matches.c.game.in_(games))
            query = expired.limit(_SWEPT_AT_ONCE).with_for_update(skip_locked=True)
            if ids := connection.scalars(query).all():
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


def _starts_clock(change: Change) -> bool:
    before, after = change.before, change.after
    return bool(after.seconds_per_move) and after.clock_from not in (None, before.clock_from)


def _store(changes: Sequence[Change], connection: Connection) -> list[Match | None]:
    clocked = {change.after.kept.game for change in changes if _starts_clock(change)}
    downtimes = uptime.downtimes(connection, clocked)
    # The time is taken within the transaction, so that a poll finds the changes in order, and no
    # player's clock runs while the referee is still at work on the move before.
    time = now()

    def stamped(change: Change) -> Change:
        before, after = change.before, change.after
        changed_at = time if after.revision != before.revision else before.changed_at
        after = replace(after, stamp=getrandbits(63), changed_at=changed_at)
        if _starts_clock(change):
            downtime = downtimes[after.kept.game]
            after = replace(after, clock_from=time - downtime, downtime=downtime)
        return change._replace(after=after)

    changes = list(map(stamped, changes))
    won = update_matches(connection, changes)
    return [each.after if each.after.stamp in won else None for each in changes]
