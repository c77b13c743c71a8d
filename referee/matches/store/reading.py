"""Reading matches and their moves."""

from typing import Any, NamedTuple

import msgspec
from sqlalchemy import ColumnElement, and_, bindparam, case, func, select, tuple_

from referee.matches.match import Match, StoredMove
from referee.matches.store.database import Database
from referee.matches.store.tables import keys, matches, moves, setups

_decode = msgspec.json.Decoder(Match).decode

_STATE = select(matches.c.state).where(matches.c.id == bindparam("id"))
_SETUP = select(setups.c.setup).where(setups.c.match_id == bindparam("id"))
_MOVES = (
    select(
        moves.c.ply,
        moves.c.move,
        moves.c.listed,
        moves.c.rolls,
        case((moves.c.ply == bindparam("first"), moves.c.snapshot)),
    )
    .where(moves.c.match_id == bindparam("id"))
    .where(moves.c.ply.between(bindparam("first"), bindparam("last")))
    .order_by(moves.c.ply)
)


def is_expired(cutoff: int) -> ColumnElement[bool]:
    """`cutoff` is the time that lies the days that matches are kept before now."""
    return and_(matches.c.changed_at <= cutoff, func.coalesce(matches.c.due_at, 0) <= cutoff)


class Place(NamedTuple):
    """Of a match in a key's list, which runs from the highest down."""

    waits: int
    changed_at: int
    id: str


class Shelf(NamedTuple):
    """A key's matches that have not expired, of the games that the server offers."""

    key_hash: str
    games: tuple[str, ...]
    cutoff: int

    @property
    def condition(self) -> ColumnElement[bool]:
        own = matches.c.id.in_(select(keys.c.match_id).where(keys.c.key_hash == self.key_hash))
        return and_(own, matches.c.game.in_(self.games), ~is_expired(self.cutoff))


class Overview(NamedTuple):
    version: str
    due_at: int | None
    """The earliest of any match."""


class Reader:
    def __init__(self, database: Database) -> None:
        self._read = database.read

    def match(self, id: str) -> Match | None:
        state = self._read(lambda each: each.scalar(_STATE, {"id": id}))
        return None if state is None else _decode(state)

    def setup(self, id: str) -> bytes | None:
        setup: bytes | None = self._read(lambda each: each.scalar(_SETUP, {"id": id}))
        return setup

    def moves(self, id: str, first: int, last: int) -> list[StoredMove]:
        if first > last:
            return []
        span = {"id": id, "first": first, "last": last}
        return [StoredMove(*row) for row in self._read(lambda c: c.execute(_MOVES, span).all())]

    def overview(self, shelf: Shelf) -> Overview:
        query = select(
            func.count(),
            func.coalesce(func.sum(matches.c.revision), 0),
            func.coalesce(func.max(matches.c.changed_at), 0),
            func.min(matches.c.due_at),
        ).where(shelf.condition)
        *counts, due_at = self._read(lambda each: each.execute(query).one())
        return Overview("-".join(f"{int(count):x}" for count in counts), due_at)

    def due(self, shelf: Shelf, time: int, most: int) -> list[Match]:
        """Those in which the referee has something to do: deadlines, and then the longest idle."""
        order = (matches.c.due_at.desc(), matches.c.changed_at)
        return self._matches(and_(shelf.condition, matches.c.due_at <= time), order, most)

    def page(self, shelf: Shelf, after: Place | None, most: int) -> list[Match]:
        waits = case((matches.c.awaited_key == shelf.key_hash, 1), else_=0)
        place = (waits, matches.c.changed_at, matches.c.id)
        condition = shelf.condition
        if after:
            condition = and_(condition, tuple_(*place) < tuple_(*after))
        return self._matches(condition, tuple(part.desc() for part in place), most)

    def all_after(self, id: str, most: int) -> list[Match]:
        return self._matches(matches.c.id > id, (matches.c.id,), most)

    def _matches(
        self, condition: ColumnElement[bool], order: tuple[ColumnElement[Any], ...], most: int
    ) -> list[Match]:
        query = select(matches.c.state).where(condition).order_by(*order).limit(most)
        return [_decode(state) for state in self._read(lambda each: each.scalars(query).all())]
