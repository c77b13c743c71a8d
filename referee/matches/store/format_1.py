"""What format 1 left unsaid, for its database and for its export."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from referee.core.advice.rating import Level
from referee.core.rules.outcome import Notice
from referee.matches.rules.match import Forfeit, Hash, Seat, SeatInvite, StoredMove


class OldSeat(Struct, frozen=True):
    player: str
    level: Level | None = None
    invite_hash: Hash | None = None
    key_hash: Hash | None = None
    forfeit: Forfeit | None = None
    orders: dict[str, Any] = {}


class _Mover(Struct):
    player: str


def _movers(moves: Sequence[StoredMove]) -> list[str]:
    return [msgspec.json.decode(each.move, type=_Mover).player for each in moves]


def upgraded_seats(seats: Sequence[OldSeat], moves: Sequence[StoredMove]) -> tuple[Seat, ...]:
    movers = set(_movers(moves))
    return tuple(
        Seat(
            old.player,
            old.level,
            (old.key_hash,) if old.key_hash else (),
            (SeatInvite(old.invite_hash, old.key_hash),) if old.invite_hash else (),
            old.forfeit,
            old.orders,
            was_joined=old.key_hash is not None,
            has_moved=old.player in movers,
        )
        for old in seats
    )


def forfeit_notices(seats: Sequence[Seat], moves: Sequence[StoredMove]) -> tuple[Notice, ...]:
    """It kept no ply for a forfeit, which came at the latest when a computer moved for the seat."""
    movers = _movers(moves)
    sent = {ply + step for ply, each in enumerate(moves) for step in range(each.listed)}
    found = []
    for seat in seats:
        if seat.forfeit:
            own = [ply for ply, player in enumerate(movers) if player == seat.player]
            last_sent = max(sent.intersection(own), default=-1)
            ply = next((each for each in own if each > last_sent), len(moves))
            found.append(Notice(ply, seat.forfeit, seat.player))
    found.sort(key=lambda notice: notice.ply)
    left = [seat for seat in seats if not seat.forfeit]
    if found and (len(left) < 2 or all(seat.level for seat in left)):  # The last one ended it.
        found[-1] = Notice(len(moves), found[-1].kind, found[-1].player)
    return tuple(found)
