"""A match, as it is stored. Times are microseconds since 1970.

The structs are a stored format: a new field needs a default, and any other change a migration.
"""

import time
from collections.abc import Sequence
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from referee.core.advice.rating import Level
from referee.core.playthrough import Kept
from referee.core.rules.outcome import Notice, Outcome, Ruling, forfeited_by

SECOND = 1_000_000
DAY = 86_400 * SECOND
RUN_PLIES = 20
MOST_KEYS = 5
"""Of one seat. It may have as many unused invites."""

ID_BYTES = 16
ID_PATTERN = f"[0-9a-f]{{{2 * ID_BYTES}}}"

MatchId = Annotated[str, Meta(pattern=rf"\A{ID_PATTERN}\Z")]
Hash = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
Count = Annotated[int, Meta(ge=0, le=2**30)]
Time = Annotated[int, Meta(ge=0, le=84_006 * DAY)]  # Up to the year 2200.
Forfeit = Literal["resigned", "timed_out"]
ProposalKind = Literal["take_back", "pause", "resume", "reinstate", "cancel"]


def now() -> int:
    return time.time_ns() // 1000


class SeatInvite(Struct, frozen=True, omit_defaults=True):
    hash: Hash
    used_by: Hash | None = None
    """The key that has joined with it."""


class Seat(Struct, frozen=True, omit_defaults=True):
    player: str
    level: Level | None = None
    """None for a person."""
    keys: Annotated[tuple[Hash, ...], Meta(max_length=MOST_KEYS)] = ()
    """Oldest first, as the invites are."""
    invites: Annotated[tuple[SeatInvite, ...], Meta(max_length=3 * MOST_KEYS)] = ()
    forfeit: Forfeit | None = None
    orders: dict[str, Any] = {}
    # Both stay true, so that a host gains nothing by emptying a seat or by a take-back.
    was_joined: bool = False
    has_moved: bool = False
    was_emptied: bool = False
    proposals: Count = 0
    """How many it has opened."""
    carried_over: bool = False
    """In a rematch: whether the keys of the seat in the match before may take it."""

    @property
    def joined(self) -> bool:
        return self.level is not None or bool(self.keys)

    @property
    def takes_part(self) -> bool:
        """Whether it can win and vote. A seat keeps that while it awaits a substitute."""
        return not self.forfeit and (self.level is not None or self.was_joined)

    @property
    def computer(self) -> Level | None:
        """The level of the computer that plays it, if one does."""
        return "easy" if self.forfeit else self.level


class Host(Struct, frozen=True, omit_defaults=True):
    key: Hash
    is_manager: bool = False
    request: Hash | None = None
    """Of the request that created the match, if that may be sent again."""
    others_joined: bool = False
    """Whether any other key ever has."""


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

    def up_to(self, ply: int) -> "Run":
        return replace(self, moves=self.moves[: ply - self.ply])


class Proposal(Struct, frozen=True, omit_defaults=True):
    kind: ProposalKind
    ply: Count | None = None
    player: str | None = None
    by: str | None = None
    """None for one that a host carries without a seat."""
    agreed: tuple[str, ...] = ()
    back_to: Run | None = None
    """For a take-back: the latest moves as they stood at its `ply`."""


class Match(Struct, frozen=True, omit_defaults=True):
    """All that it takes to make the next move. It does not grow with the moves."""

    id: str
    kept: Kept
    recent: Run
    """The latest moves, at most `RUN_PLIES`. A run that is full is stored apart."""
    seats: tuple[Seat, ...]
    seconds_per_move: int | None = None
    clock_from: int | None = None
    """In uptime, which is the time less the `downtime`. None while no clock can run."""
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
    title: str | None = None
    host: Host | None = None
    paused: bool = False
    take_backs: int = 0
    proposal: Proposal | None = None
    rematch_id: str | None = None
    unstarted: bool = False
    """Whether it has secrets, which nobody may see until every person has joined."""

    @property
    def ply(self) -> int:
        return self.kept.ply

    @property
    def awaited(self) -> Seat | None:
        """The person whose move it is."""
        if self.to_act is None or self.automatic or self.paused or self.unstarted:
            return None
        return self.seats[self.to_act]

    def awaits(self, key: str) -> bool:
        return self.awaited is not None and key in self.awaited.keys

    def is_hosted_by(self, key: str | None) -> bool:
        return self.host is not None and self.host.key == key

    @property
    def is_managed(self) -> bool:
        return self.host is not None and self.host.is_manager

    def is_managed_by(self, key: str) -> bool:
        return self.is_managed and self.is_hosted_by(key)

    @property
    def voters(self) -> list[str]:
        return [seat.player for seat in self.seats if seat.level is None and seat.takes_part]

    @property
    def waiting_for(self) -> list[str]:
        """The voters who have yet to agree to the open proposal."""
        proposal = self.proposal
        return [each for each in self.voters if each not in proposal.agreed] if proposal else []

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
        outcome = self.outcome if ply == self.ply else None
        return Ruling(forfeited_by(self.notices, ply), outcome, self.unstarted)

    @property
    def key_hashes(self) -> set[str]:
        held = {key for seat in self.seats for key in seat.keys}
        return held | {self.host.key} if self.host else held

    def expires_at(self, days: float) -> int | None:
        return max(self.changed_at, self.deadline or 0) + int(days * DAY) if days else None


class Change(NamedTuple):
    before: Match
    after: Match
    moves: Sequence[StoredMove] = ()
    full_runs: Sequence[Run] = ()
    """Those that have left `recent`."""
    rematch: tuple[Match, bytes] | None = None
    """A match that is stored with this change, and its set-up."""
