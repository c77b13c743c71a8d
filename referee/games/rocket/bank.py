"""Paying the players of a refereed game."""

from msgspec.structs import astuple, replace

from referee.core.rules.shapes import Event
from referee.core.scoring.majority import Payout
from referee.games.rocket.events import Paid
from referee.games.rocket.position import Position


def pay(position: Position, payout: Payout, events: list[Event]) -> Position:
    events.append(Paid(*astuple(payout)))
    if not payout.awards:
        return position
    players = list(position.players)
    for award in payout.awards:
        seat = position.names.index(award.player)
        players[seat] = replace(players[seat], money=players[seat].money + award.amount)
    return replace(position, players=tuple(players))
