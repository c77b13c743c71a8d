"""A match, as it is stored. Times are microseconds since 1970."""

import time
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct

from referee.core.advice import Level
from referee.core.playthrough import Kept

SECOND = 1_000_000
DAY = 86_400 * SECOND
MOST_PLIES = 5_000

ID_BYTES = 16
ID_PATTERN = f"[0-9a-f]{{{2 * ID_BYTES}}}"

MatchId = Annotated[str, Meta(pattern=rf"\A{ID_PATTERN}\Z")]
Forfeit = Literal["resigned", "timed_out"]


def now() -> int:
    return time.time_ns() // 1000


class Seat(Struct, frozen=True):
    player: str
    level: Level | None = None
    """None for a person."""
    invite_hash: str | None = None
    key_hash: str | None = None
    forfeit: Forfeit | None = None
    orders: dict[str, Any] = {}

    @property
    def joined(self) -> bool:
        return self.level is not None or self.key_hash is not None

    @property
    def computer(self) -> Level | None:
        """The level of the computer that plays it, if one does."""
        return "easy" if self.forfeit else self.level


class Outcome(Struct, frozen=True):
    reason: str
    winners: list[str]


class Match(Struct, frozen=True):
    """All that it takes to make the next move. It does not grow with the moves."""

    id: str
    kept: Kept
    seats: tuple[Seat, ...]
    seconds_per_move: int | None = None
    clock_from: int | None = None
    """None until every person has joined."""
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
    def deadline(self) -> int | None:
        if self.seconds_per_move is None or self.clock_from is None or self.awaited is None:
            return None
        return self.clock_from + self.seconds_per_move * SECOND

    @property
    def due_at(self) -> int | None:
        """From when the referee has something to do."""
        return 0 if self.automatic else self.deadline

    @property
    def key_hashes(self) -> set[str]:
        return {seat.key_hash for seat in self.seats if seat.key_hash}

    def expires_at(self, days: float) -> int | None:
        return max(self.changed_at, self.deadline or 0) + int(days * DAY) if days else None


class StoredMove(Struct, frozen=True, gc=False):
    """One ply, with what it takes to play it again without those before it."""

    ply: int
    move: bytes
    """In JSON, with its `player` and `die`."""
    listed: int
    """If a player's request began with this move, how many that had. Otherwise 0."""
    rolls: int
    snapshot: bytes | None
    """`rolls` and this are from before the move. Of a run that is read, only the first has it."""


class Change(NamedTuple):
    before: Match
    after: Match
    moves: list[StoredMove]
