"""A match, as it is stored. Times are microseconds since 1970.

The structs are a stored format: a new field needs a default, and any other change a migration.
"""

import time
from collections.abc import Sequence
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct

from referee.core.advice.rating import Level
from referee.core.playthrough import Kept
from referee.core.rules.outcome import Notice, Outcome, Ruling, forfeited_by

SECOND = 1_000_000
DAY = 86_400 * SECOND
RUN_PLIES = 20

ID_BYTES = 16
ID_PATTERN = f"[0-9a-f]{{{2 * ID_BYTES}}}"

MatchId = Annotated[str, Meta(pattern=rf"\A{ID_PATTERN}\Z")]
Hash = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
Forfeit = Literal["resigned", "timed_out"]


def now() -> int:
    return time.time_ns() // 1000


class Seat(Struct, frozen=True):
    player: str
    level: Level | None = None
    """None for a person."""
    invite_hash: Hash | None = None
    key_hash: Hash | None = None
    forfeit: Forfeit | None = None
    orders: dict[str, Any] = {}

    @property
    def joined(self) -> bool:
        return self.level is not None or self.key_hash is not None

    @property
    def computer(self) -> Level | None:
        """The level of the computer that plays it, if one does."""
        return "easy" if self.forfeit else self.level


class StoredMove(Struct, frozen=True, array_like=True, gc=False):
    move: bytes
    """In JSON, with its `player` and `die`."""
    listed: int
    """If a player's request began with this move, how many that had. Otherwise 0."""


class Run(Struct, frozen=True, array_like=True, gc=False):
    """Moves that follow each other, and the game before them, so that they can be played again."""

    ply: int
    rolls: int
    snapshot: bytes
    moves: tuple[StoredMove, ...] = ()

    @classmethod
    def after(cls, kept: Kept, moves: Sequence[StoredMove] = ()) -> "Run":
        return cls(kept.ply, kept.rolls, kept.snapshot, tuple(moves))

    @property
    def last_ply(self) -> int:
        return self.ply + len(self.moves)


class Match(Struct, frozen=True):
    """All that it takes to make the next move. It does not grow with the moves."""

    id: str
    kept: Kept
    recent: Run
    """The latest moves, at most `RUN_PLIES`. A run that is full is stored apart."""
    seats: tuple[Seat, ...]
    seconds_per_move: int | None = None
    clock_from: int | None = None
    """In uptime, which is the time less the `downtime`. None until every person has joined."""
    downtime: int = 0
    """All the time in which the referee could take no move of this game, as it was last read."""
    notices: tuple[Notice, ...] = ()
    outcome: Outcome | None = None
    to_act: int | None = None
    """A seat's number."""
    automatic: bool = False
    """Whether a computer or an order is to move."""
    revision: int = 0
    changed_at: int = 0
    """When `revision` last grew."""
    stamp: int = 0
    """New with every write, so that of two changes to one state only the first is stored."""

    @property
    def ply(self) -> int:
        return self.kept.ply

    @property
    def awaited(self) -> Seat | None:
        """The person whose move it is."""
        return None if self.to_act is None or self.automatic else self.seats[self.to_act]

    @property
    def due_at(self) -> int | None:
        """The uptime from which the referee has something to do."""
        if self.automatic:
            return 0
        if self.seconds_per_move is None or self.clock_from is None or self.to_act is None:
            return None
        return self.clock_from + self.seconds_per_move * SECOND

    @property
    def deadline(self) -> int | None:
        return self.due_at + self.downtime if self.due_at else None

    def ruling_at(self, ply: int) -> Ruling:
        return Ruling(forfeited_by(self.notices, ply), self.outcome if ply == self.ply else None)

    @property
    def key_hashes(self) -> set[str]:
        return {seat.key_hash for seat in self.seats if seat.key_hash}

    def expires_at(self, days: float) -> int | None:
        return max(self.changed_at, self.deadline or 0) + int(days * DAY) if days else None


class Change(NamedTuple):
    before: Match
    after: Match
    moves: Sequence[StoredMove] = ()
    full_runs: Sequence[Run] = ()
    """Those that have left `recent`."""
