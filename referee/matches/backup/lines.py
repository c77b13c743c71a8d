"""The lines of an export. This is a stored format.

Each is one JSON value: a header, each webhook, each match with its moves, and their count. There is
no position, since those follow from the moves.
"""

from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct

from referee.core.rules.outcome import MOST_PLIES, Notice, Outcome
from referee.matches.rules.creating import SEED_BYTES
from referee.matches.rules.draft import MOST_NOTICES
from referee.matches.rules.match import (
    ID_BYTES,
    Count,
    Hash,
    Host,
    MatchId,
    Proposal,
    Seat,
    StoredMove,
    Time,
)
from referee.matches.store.format_1 import OldSeat, forfeit_notices, upgraded_seats
from referee.matches.store.webhooks import Webhook

FORMAT = 2


class Header(Struct):
    referee_matches: int


class Footer(Struct):
    count: int


class ExportedWebhook(Struct, forbid_unknown_fields=True):
    webhook: Webhook


class _OfEveryFormat(Struct, forbid_unknown_fields=True, omit_defaults=True):
    id: MatchId
    game: Annotated[str, Meta(pattern=r"\A[a-z][a-z0-9-]{0,39}\Z")]
    rules_version: Count
    game_id: Annotated[bytes, Meta(min_length=ID_BYTES, max_length=ID_BYTES)]
    seed: Annotated[bytes, Meta(min_length=SEED_BYTES, max_length=SEED_BYTES)] | None
    setup: Raw
    moves: Annotated[
        list[tuple[Raw, Annotated[int, Meta(ge=0, le=MOST_PLIES)]]], Meta(max_length=MOST_PLIES)
    ]
    """Each with its `listed`."""
    seconds_per_move: Annotated[int, Meta(ge=2, le=30 * 86_400)] | None
    clock_from: Time | None
    """When the clock last started. An import starts it afresh."""
    revision: Count
    changed_at: Time

    @property
    def stored_moves(self) -> list[StoredMove]:
        return [StoredMove(bytes(move), listed) for move, listed in self.moves]


class Exported(_OfEveryFormat):
    seats: tuple[Seat, ...]
    notices: Annotated[tuple[Notice, ...], Meta(max_length=MOST_NOTICES)] = ()
    outcome: Outcome | None = None
    title: Annotated[str, Meta(max_length=80, pattern=r"\A[^\x00-\x1f\x7f-\x9f]+\Z")] | None = None
    host: Host | None = None
    paused: bool = False
    take_backs: Count = 0
    proposal: Proposal | None = None
    """Without its `back_to`."""
    rematch_id: MatchId | None = None
    untold: tuple[Hash, ...] = ()
    """The keys whose webhook has yet to hear of this revision."""


class ExportedInFormat1(_OfEveryFormat):
    seats: tuple[OldSeat, ...]

    def upgraded(self) -> Exported:
        seats = upgraded_seats(self.seats, self.stored_moves)
        notices = forfeit_notices(seats, self.stored_moves)
        fields = msgspec.structs.asdict(self)
        fields.update(seats=seats, notices=notices)
        return Exported(**fields)


SAME_IN_A_MATCH = ("seats", "notices", "title", "host", "paused", "take_backs", "rematch_id")
"""The fields that go from a `Match` to an `Exported`, and back, as they are."""


def line_of(value: Struct) -> bytes:
    return msgspec.json.encode(value) + b"\n"
