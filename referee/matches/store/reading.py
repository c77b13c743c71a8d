"""Reading matches and their moves."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace
from sqlalchemy import ColumnElement, and_, bindparam, case, func, select, tuple_

from referee.matches.rules.history import History
from referee.matches.rules.match import SECOND, Match, now
from referee.matches.store import uptime
from referee.matches.store.database import Database
from referee.matches.store.rows import decode_match, decode_run
from referee.matches.store.tables import keys, matches, runs, setups, short, uptimes
from referee.matches.store.uptime import Uptime

_MOVE_UNDER_WAY = SECOND
"""The time that a move which came just before its deadline has for being stored."""

_OF_ITS_GAME = uptimes.c.game == matches.c.game
_MATCHES = select(matches.c.content, *uptime.COLUMNS).outerjoin_from(matches, uptimes, _OF_ITS_GAME)
_MATCH = _MATCHES.where(matches.c.id == bindparam("id"))
_SETUP = select(setups.c.setup).where(setups.c.match_id == bindparam("id"))
_RUNS = (
    select(runs.c.content)
    .join_from(runs, matches, matches.c.id == runs.c.match_id)
    .where(runs.c.match_id == bindparam("id"), matches.c.take_backs == bindparam("take_backs"))
    .where(runs.c.last_ply > bindparam("since"), runs.c.ply < bindparam("last"))
    .order_by(runs.c.last_ply)
)
_DUE = (
    select(matches.c.game, matches.c.id, matches.c.due_at > 0)
    .join_from(uptimes, matches, _OF_ITS_GAME)
    .where(uptimes.c.game.in_(bindparam("games", expanding=True)))
    .where(matches.c.due_at <= uptimes.c.seen_at - uptimes.c.downtime - _MOVE_UNDER_WAY)
    .where(matches.c.changed_at < bindparam("idle_since"))
    .where(matches.c.id.not_in(bindparam("but", expanding=True)))
    .order_by(matches.c.due_at.desc(), matches.c.changed_at)
    .limit(bindparam("most"))
)


def is_expired(cutoff: int) -> ColumnElement[bool]:
    """`cutoff` is the time that lies the days that matches are kept before now.

    A match whose clock runs is yet to change, by a move or by its deadline.
    """
    return and_(matches.c.changed_at <= cutoff, func.coalesce(matches.c.due_at, 0) == 0)


class Stored(NamedTuple):
    match: Match
    uptime: Uptime


class Due(NamedTuple):
    """A match in which the referee has something to do."""

    game: str
    id: str
    is_deadline: bool


class Place(NamedTuple):
    """Of a match in a key's list, which runs from the highest down."""

    waits: int
    changed_at: int
    id: str


class OwnMatches(NamedTuple):
    """A key's matches that have not expired, of the games that the server offers."""

    key_hash: str
    games: tuple[str, ...]
    cutoff: int

    @property
    def condition(self) -> ColumnElement[bool]:
        own = matches.c.id.in_(select(keys.c.match_id).where(keys.c.key_hash == self.key_hash))
        return and_(own, matches.c.game.in_(self.games), ~is_expired(self.cutoff))


def stored_of(row: Sequence[Any]) -> Stored:
    content, *known = row
    time = now()
    of_game = Uptime(time, 0, withdrawn=False) if known[0] is None else Uptime(*known)
    return Stored(replace(decode_match(content), downtime=of_game.downtime_at(time)), of_game)


class Reader:
    def __init__(self, database: Database) -> None:
        self._read = database.read

    def match(self, id: str) -> Stored | None:
        row = self._read(lambda each: each.execute(_MATCH, {"id": id}).first())
        return None if row is None else stored_of(row)

    def history(self, match: Match, since: int, last: int) -> History | None:
        """The plies after `since` up to `last`, where -1 stands before the set-up.

        None if the match has just been deleted, or taken back.
        """
        recent, setup, older = match.recent, None, []
        if since < 0 and not (setup := self._read(lambda c: c.scalar(_SETUP, {"id": match.id}))):
            return None
        if max(since, 0) < recent.ply:
            span = {"id": match.id, "since": since, "last": min(max(last, 1), recent.ply)}
            span["take_backs"] = match.take_backs
            older = list(map(decode_run, self._read(lambda c: c.scalars(_RUNS, span).all())))
            if not older:
                return None
        first = older[0] if older else recent
        moves = tuple(move for run in (*older, recent) for move in run.moves)
        return History(replace(first, moves=moves).up_to(last), since, setup)

    def version(self, own: OwnMatches) -> str:
        """Of a key's list. It changes when any of its matches does."""
        query = select(
            func.count(),
            func.coalesce(func.sum(matches.c.revision), 0),
            func.coalesce(func.max(matches.c.changed_at), 0),
        ).where(own.condition)
        counts = self._read(lambda each: each.execute(query).one())
        return "-".join(f"{int(count):x}" for count in counts)

    def page(
        self, own: OwnMatches, is_over: bool | None, after: Place | None, most: int
    ) -> list[Stored]:
        waits = case((matches.c.awaited_key.contains(short(own.key_hash)), 1), else_=0)
        place = (waits, matches.c.changed_at, matches.c.id)
        condition = own.condition
        if is_over is not None:
            condition = and_(condition, matches.c.is_over == is_over)
        if after:
            condition = and_(condition, tuple_(*place) < tuple_(*after))
        return self._matches(condition, tuple(part.desc() for part in place), most)

    def all_after(self, id: str, most: int) -> list[Stored]:
        return self._matches(matches.c.id > id, (matches.c.id,), most)

    def running_clocks(self) -> dict[str, Uptime]:
        """By game, for those in which a clock runs."""
        return self._read(uptime.with_running_clocks)

    def due(
        self, games: Collection[str], idle_since: int, but: Collection[str], most: int
    ) -> list[Due]:
        """Deadlines first, and then the longest idle."""
        values = {"games": [*games], "idle_since": idle_since, "but": [*but], "most": most}
        return [Due(*row) for row in self._read(lambda each: each.execute(_DUE, values).all())]

    def _matches(
        self, condition: ColumnElement[bool], order: tuple[ColumnElement[Any], ...], most: int
    ) -> list[Stored]:
        query = _MATCHES.where(condition).order_by(*order).limit(most)
        return list(map(stored_of, self._read(lambda each: each.execute(query).all())))
