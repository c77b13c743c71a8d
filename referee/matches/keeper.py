"""Keeping matches, for one process: reading one as it stands, changing it, and moving it on."""

import re
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, Protocol, TypeVar

from referee.core.errors import RefereeError, TryLater
from referee.core.language.words import matches as words
from referee.core.rules.registration import Registration
from referee.matches.computers import computer_moves
from referee.matches.rules import automatic
from referee.matches.rules.creating import NewMatch
from referee.matches.rules.history import History
from referee.matches.rules.match import DAY, ID_PATTERN, Change, Match, Run, now
from referee.matches.store.changes import Changed
from referee.matches.store.database import Database
from referee.matches.store.reading import Reader, Stored
from referee.matches.store.writing import Writer
from referee.matches.waiting import Waiters
from referee.runtime.background import Background
from referee.runtime.hosting import HOSTING
from referee.runtime.queue import LONGEST_WAIT_SECONDS, Busy
from referee.runtime.shared_calls import SharedReads

T = TypeVar("T")

MOST_ADVANCING = 100

_ID = re.compile(ID_PATTERN)
_PROBE_SECONDS = 1.5
_RESTORING_SECONDS = 3
_MOST_REREADS = 5

Act = Callable[[Match, int], Change | None]
"""Takes the match and the time."""


class Overtaken(Busy):
    """The moves of a match have been taken back or deleted since the match was read."""

    def __init__(self) -> None:
        super().__init__("This match is changing too quickly.", 1)


def afresh(work: Callable[[], T]) -> T:
    """What `work` gives, which reads a match and then its moves."""
    for _ in range(_MOST_REREADS):
        with suppress(Overtaken):
            return work()
    return work()


class Tally(Protocol):
    def count_match(self, game: str, *, created: int, moves: int, ended: str | None) -> None: ...

    def set_waiters(self, count: int) -> None: ...


def not_found() -> RefereeError:
    return RefereeError("not_found", words.no_match())


class Keeper:
    def __init__(
        self, database: Database, games: Mapping[str, Registration[Any]], days: float, tally: Tally
    ) -> None:
        self.database, self.games, self.days, self._tally = database, games, days, tally
        self.reader, self.writer = Reader(database), Writer(database)
        self._feed = database.change_feed()
        self._reads, self._probes = SharedReads(), Background(1)
        self._is_up = False
        self.waiters = Waiters(self._feed, tally.set_waiters)
        self.advancing = Background(MOST_ADVANCING)
        self.is_restored = threading.Event()
        """Set once the matches that were set aside for these games have been taken in."""
        self.changed = threading.Event()
        """Set when this process has stored a change, for whoever tells the webhooks."""

    @property
    def cutoff(self) -> int:
        """A match that has been idle since this time has expired."""
        return now() - int(self.days * DAY) if self.days else -1

    def is_up(self) -> bool:
        """Quickly, even if the database hangs."""
        done = self._probes.start("probe", self._probe)
        return bool(done and done.wait(_PROBE_SECONDS) and self._is_up)

    def await_restored(self) -> None:
        if not self.is_restored.wait(_RESTORING_SECONDS):
            self.database.check()
            raise Busy("The referee is taking in matches from a backup.")

    def add(self, new: NewMatch) -> None:
        """Unless a match has its id already."""
        if self.writer.add(new.match, new.setup):
            self._announce_new(new.match)

    def find(self, id: str) -> Match | None:
        """A match of any game. One that has expired is deleted, so that its id is free."""
        self.await_restored()
        if (stored := self.reader.match(id)) and self._has_expired(stored.match):
            self.writer.delete(stored.match)
            return None
        return stored.match if stored else None

    def delete(self, game_id: str, id: str, check: Callable[[Match], None]) -> None:
        """`check` may refuse. If a change comes first, it is asked again."""

        def once() -> Match:
            check(match := self.current(game_id, id))
            if not self.writer.delete(match):
                raise Overtaken
            return match

        self._announce(*map(Changed.removed, [id, *afresh(once).key_hashes]))

    def current(self, game_id: str, id: str) -> Match:
        """The match as it stands, with a deadline that has passed taken into account."""
        return self._change(game_id, id, lambda *_: None, self._shared_read).after

    def change(self, game_id: str, id: str, act: Act) -> Change:
        """Store what `act` makes of the match. If another change comes first, it acts again."""
        return afresh(partial(self._change, game_id, id, act, self.reader.match))

    def history(self, match: Match, since: int, last: int) -> History | None:
        """The plies after `since` up to `last`, if there are any. -1 stands before the set-up."""
        if since >= last:
            return None
        if (history := self.reader.history(match, since, last)) is None:
            raise Overtaken
        return history

    def run_to(self, match: Match, ply: int) -> Run:
        """What the match's `recent` was at this ply."""
        history = self.history(match, ply - 1, ply)
        assert history is not None
        return history.run

    def setup_of(self, match: Match) -> bytes:
        history = self.history(match, -1, 0)
        assert history is not None and history.setup is not None
        return history.setup

    def advance(self, match: Match) -> threading.Event | None:
        """Have the computers and orders move, beside the requests. Gives what tells of the end."""
        if not match.automatic:
            return None
        return self.advancing.start(match.id, partial(self.move_on, match.kept.game, match.id))

    def move_on(self, game_id: str, id: str) -> None:
        """Do all that is due in a match, until a person is to act."""
        game = self.games[game_id]
        try:
            match = self.current(game_id, id)
            while match.automatic and not HOSTING.is_stopping():
                is_computer = match.to_act is not None and match.seats[match.to_act].computer
                chosen = computer_moves(game, match) if is_computer else {}
                act = partial(automatic.advance, game, chosen=chosen)
                before, match = match, self.change(game_id, id, act).after
                if match.stamp == before.stamp:
                    raise RuntimeError(f"No move can be made in a match of {game_id}.")
        except RefereeError as error:
            if error.code != "not_found":
                raise

    def _change(
        self, game_id: str, id: str, act: Act, read: Callable[[str], Stored | None]
    ) -> Change:
        game, give_up = self.games[game_id], time.monotonic() + LONGEST_WAIT_SECONDS
        arrived = now()  # The time that the referee takes from here on is not the player's.
        while time.monotonic() < give_up:
            match, uptime = self._load(game_id, id, read)
            is_late = match.deadline is not None and match.deadline <= arrived
            if match.due_at and (uptime.withdrawn or (is_late and match.due_at > uptime.counted)):
                self.writer.beat([game_id])  # Only this tells whether there has been an outage.
                continue
            change = automatic.time_out(game, match, now()) if is_late else act(match, now())
            if change is None:
                return Change(match, match)
            if (stored := self._save(change)) and not is_late:
                return change._replace(after=stored)
        raise Busy("Too many requests are changing this match.")

    def _shared_read(self, id: str) -> Stored | None:
        return self._reads.read(id, partial(self.reader.match, id))

    def _load(self, game_id: str, id: str, read: Callable[[str], Stored | None]) -> Stored:
        if not _ID.fullmatch(id):
            raise not_found()
        was_restored = self.is_restored.is_set()
        if (stored := read(id)) is None and not was_restored:
            self.await_restored()
            stored = read(id)
        if stored is None or stored.match.kept.game != game_id or self._has_expired(stored.match):
            raise not_found()
        return stored

    def _has_expired(self, match: Match) -> bool:
        expires_at = match.expires_at(self.days)
        return expires_at is not None and expires_at <= now()

    def _save(self, change: Change) -> Match | None:
        stored = self.writer.save(change)
        if stored and stored.revision != change.before.revision:
            lost = change.before.key_hashes - stored.key_hashes
            self._announce(Changed.of(stored), *map(Changed.removed, lost))
            self._count(stored, 0, len(change.moves), ended=change.before.outcome is None)
            if change.rematch:
                self._announce_new(change.rematch[0])
        return stored

    def _announce_new(self, match: Match) -> None:
        self._count(match, created=1, moves=0, ended=True)
        if match.host:
            self._announce(Changed.of(match))
        self.advance(match)

    def _announce(self, *changes: Changed) -> None:
        self.waiters.hear(changes)
        for each in changes:
            self._feed.tell(each)
        self.changed.set()

    def _count(self, match: Match, created: int, moves: int, *, ended: bool) -> None:
        reason = match.outcome.reason if ended and match.outcome else None
        self._tally.count_match(match.kept.game, created=created, moves=moves, ended=reason)

    def _probe(self) -> None:
        try:
            self.database.check()
        except TryLater:
            self._is_up = False
        else:
            self._is_up = self.database.takes_writes
