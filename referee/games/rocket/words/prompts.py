"""What the player to act is asked to do."""

from referee.core.language import remembered
from referee.core.language.words import listed
from referee.games.rocket.words import pieces, say


def call_veto(player: str, mover: str, line: str, hex: str) -> str:
    return say(
        "{player}, {mover} wants to extend {line} to {hex}: call a veto, or pass.",
        player,
        mover,
        line,
        hex,
    )


def open_bidding(player: str, line: str) -> str:
    return say("{player}, bid shares of {line} to choose its next hex, or pass.", player, line)


def outbid(player: str, shares: int, line: str) -> str:
    return say(
        "{player}, bid more than {shares} of {line} to choose its next hex, or pass.",
        player,
        pieces.shares(shares),
        line,
    )


def defend(player: str, shares: int, line: str, hex: str) -> str:
    return say(
        "{player}, bid at least {shares} of {line} to defend {hex}, or pass.",
        player,
        pieces.shares(shares),
        line,
        hex,
    )


def act(player: str, *, first: bool, extend: bool, take: bool, place: bool, move: bool) -> str:
    choices = _actions(extend, take, place, move)
    if first:
        return say("{player}, take your first action: {choices}.", player, choices)
    return say("{player}, take your second action: {choices}.", player, choices)


@remembered
def _actions(extend: bool, take: bool, place: bool, move: bool) -> str:
    offered = []
    if extend:
        offered.append(say("extend a line"))
    if take:
        offered.append(say("take a token"))
    if place:
        offered.append(say("place a station"))
    if move:
        offered.append(say("move a station"))
    return listed(offered, "or")
