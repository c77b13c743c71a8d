"""The lines of an export. This is a stored format.

Each is one JSON value: a header, each match with its moves, and their count. There is no position,
since those follow from the moves. Format 1 lacks `notices` and `outcome`.
"""

from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct

from referee.core.rules.outcome import MOST_PLIES, Notice, Outcome
from referee.matches.rules.creating import SEED_BYTES
from referee.matches.rules.match import DAY, ID_BYTES, MatchId, Seat, StoredMove

FORMAT = 2

_Count = Annotated[int, Meta(ge=0, le=2**30)]
_Time = Annotated[int, Meta(ge=0, le=84_006 * DAY)]  # Up to the year 2200.


class Header(Struct):
    referee_matches: int


class Footer(Struct):
    count: int


class Exported(Struct, forbid_unknown_fields=True):
    id: MatchId
    game: Annotated[str, Meta(pattern=r"\A[a-z][a-z0-9-]{0,39}\Z")]
    rules_version: _Count
    game_id: Annotated[bytes, Meta(min_length=ID_BYTES, max_length=ID_BYTES)]
    seed: Annotated[bytes, Meta(min_length=SEED_BYTES, max_length=SEED_BYTES)] | None
    setup: Raw
    moves: Annotated[
        list[tuple[Raw, Annotated[int, Meta(ge=0, le=MOST_PLIES)]]], Meta(max_length=MOST_PLIES)
    ]
    """Each with its `listed`."""
    seats: tuple[Seat, ...]
    seconds_per_move: Annotated[int, Meta(ge=2, le=30 * 86_400)] | None
    clock_from: _Time | None
    """When the clock last started. An import starts it afresh."""
    revision: _Count
    changed_at: _Time
    notices: tuple[Notice, ...] = ()
    outcome: Outcome | None = None

    @property
    def stored_moves(self) -> list[StoredMove]:
        return [StoredMove(bytes(move), listed) for move, listed in self.moves]


def line_of(value: Struct) -> bytes:
    return msgspec.json.encode(value) + b"\n"
