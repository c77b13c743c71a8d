"""Keeping matches, for one process: reading one as it stands, changing it, and moving it on."""

import re
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

from sqlalchemy import URL

from referee.core.errors import RefereeError, TryLater
from referee.core.registration import Registration
from referee.core.words import matches as words
from referee.matches import automatic
from referee.matches.creating import NewMatch
from referee.matches.errands import Errands
from referee.matches.history import History
from referee.matches.match import DAY, ID_PATTERN, SECOND, Change, Match, now
from referee.matches.store.database import Database
from referee.matches.store.news import News, newswire
from referee.matches.store.reading import Reader
from referee.matches.store.writing import Writer
from referee.matches.waiting import Waiters
from referee.service.pool import in_pool
from referee.service.turnstile import LONGEST_WAIT_SECONDS, busy

_ID = re.compile(ID_PATTERN)
_MATCHES_ADVANCED = 100
_PROBE_SECONDS = 1.5
_SWEEP_SECONDS = 3600
_PAUSE_SECONDS = 1

Act = Callable[[Match, int], Change | None]
"""Takes the match and the time."""


class Tally(Protocol):
    def count_match(self, game: str, *, created: int, moves: int, ended: str | None) -> None: ...

    def set_waiters(self, count: int) -> None: ...


def not_found() -> RefereeError:
    return RefereeError("not_found", words.no_match())


class Keeper:
    def __init__(
        self, url: URL, games: Mapping[str, Registration[Any]], days: float, tally: Tally
    ) -> None:
        self.games, self.days, self._tally = games, days, tally
        self._database = database = Database(url)
        self.reader, self._writer, self._wire = (
            Reader(database),
            Writer(database),
            newswire(database),
        )
        self._chores, self._advances = Errands(3), Errands(_MATCHES_ADVANCED)
        self._is_up = False
        self.waiters = Waiters(self._wire, self._chores, tally.set_waiters)
        self._chores.start("tidy", self._tidy)

    @property
    def cutoff(self) -> int:
        """A match that has been idle since this time has expired."""
        return now() - int(self.days * DAY) if self.days else -1

    def is_up(self) -> bool:
        """Quickly, even if the database hangs."""
        done = self._chores.start("probe", self._probe)
        return bool(done and done.wait(_PROBE_SECONDS) and self._is_up)

    def add(self, new: NewMatch) -> None:
        self._writer.add(new.match, new.setup)
        self._count(new.match, created=1, moves=0, ended=True)

    def current(self, game_id: str, id: str) -> Match:
        """The match as it stands, with a deadline that has passed taken into account."""
        return self.change(game_id, id, lambda *_: None).after

    def change(self, game_id: str, id: str, act: Act) -> Change:
        """Store what `act` makes of the match. If another change comes first, it acts again."""
        game, give_up = self.games[game_id], time.monotonic() + LONGEST_WAIT_SECONDS
        while time.monotonic() < give_up:
            match, moment = self._load(game_id, id), now()
            late = automatic.time_out(game, match, moment)
            change = late or act(match, moment)
            if change is None:
                return Change(match, match, [])
            if (stored := self._save(change)) and not late:
                return change._replace(after=stored)
        raise busy("Too many requests are changing this match.")

    def history(self, match: Match, since: int, last: int) -> History:
        """The plies after `since` up to `last`. -1 stands before the set-up."""
        setup = self.reader.setup(match.id) if since < 0 else None
        moves = self.reader.moves(match.id, max(since, 0) + 1, last)
        if len(moves) < last - max(since, 0) or (since < 0 and setup is None):
            raise not_found()  # It has just been swept away.
        return History(moves, setup)

    def advance(self, match: Match) -> threading.Event | None:
        """Have the computers and orders move, beside the requests. Gives what tells of the end."""
        if not match.automatic:
            return None
        return self._advances.start(match.id, partial(self._advance, match.kept.game, match.id))

    def _advance(self, game_id: str, id: str) -> None:
        game, thoughts = self.games[game_id], {}
        try:
            match = self.current(game_id, id)
            if match.to_act is not None and match.seats[match.to_act].computer:
                thoughts = dict(in_pool(partial(automatic.think, game, match)))
            if match.automatic:
                self.change(game_id, id, partial(automatic.advance, game, thoughts=thoughts))
        except RefereeError as error:
            if error.code != "not_found":
                raise

    def _load(self, game_id: str, id: str) -> Match:
        match = self.reader.match(id) if _ID.fullmatch(id) else None
        if match is None or match.kept.game != game_id:
            raise not_found()
        if (expires_at := match.expires_at(self.days)) and expires_at <= now():
            raise not_found()
        return match

    def _save(self, change: Change) -> Match | None:
        stored = self._writer.save(change)
        if stored and stored.revision != change.before.revision:
            news = News(stored.id, stored.revision, sorted(stored.key_hashes))
            self.waiters.hear([news])
            self._wire.tell(news)
            self._count(stored, 0, len(change.moves), ended=change.before.outcome is None)
        return stored

    def _count(self, match: Match, created: int, moves: int, *, ended: bool) -> None:
        reason = match.outcome.reason if ended and match.outcome else None
        self._tally.count_match(match.kept.game, created=created, moves=moves, ended=reason)

    def _probe(self) -> None:
        try:
            self._database.check()
        except TryLater:
            self._is_up = False
        else:
            self._is_up = self._database.takes_writes

    def _tidy(self) -> None:
        """Migrate at the start, and from then on delete what has expired."""
        keep_seconds = self.days * DAY / SECOND
        while True:
            with suppress(TryLater):
                self._database.check()
                if not self.days:
                    return
                self._writer.sweep(self.cutoff)
            time.sleep(max(_PAUSE_SECONDS, min(_SWEEP_SECONDS, keep_seconds or _SWEEP_SECONDS)))
