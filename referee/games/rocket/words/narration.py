"""The texts of events."""

from collections.abc import Sequence

from referee.core.language import is_silent, number, remembered
from referee.core.language.words import listed
from referee.core.scoring.table import Swap
from referee.games.rocket.words import pieces, say


def token_taken(player: str, good: str, city: str) -> str:
    return say("{player} takes a {good} token from {city}.", player, pieces.good(good), city)


def station_placed(player: str, hex: str) -> str:
    return say("{player} places a station on {hex}.", player, hex)


def station_moved(player: str, origin: str, hex: str) -> str:
    return say("{player} moves a station from {origin} to {hex}.", player, origin, hex)


def extension_proposed(player: str, line: str, hex: str) -> str:
    return say("{player} wants to extend {line} to {hex}.", player, line, hex)


@remembered
def share_taken(player: str, line: str) -> str:
    return say("{player} takes a share of {line}.", player, line)


@remembered
def veto_called(player: str) -> str:
    return say("{player} calls a veto.", player)


@remembered
def passed(player: str) -> str:
    return say("{player} passes.", player)


def bid_made(player: str, shares: int, hex: str) -> str:
    return say("{player} bids {shares} for {hex}.", player, pieces.shares(shares), hex)


def veto_won(player: str, shares: int, hex: str) -> str:
    return say(
        "{player} wins the veto for {hex}, and hands in {shares}.",
        player,
        hex,
        pieces.shares(shares),
    )


def passenger_taken(player: str) -> str:
    return say("{player} takes a passenger for reaching a rival's station.", player)


def isolated(line: str) -> str:
    return say("{line} is isolated, and gives no more shares.", line)


def locomotive_moved(line: str, origin: str, hex: str, reached: Sequence[str]) -> str:
    if not reached:
        return say("The {line} locomotive moves from {origin} to {hex}.", line, origin, hex)
    return say(
        "The {line} locomotive moves from {origin} to {hex}, and reaches {places}.",
        line,
        origin,
        hex,
        listed(reached),
    )


def merged(line: str, survivor: str, hex: str, swaps: Sequence[Swap]) -> str:
    if is_silent():
        return ""
    opening = say("{line} merges into {survivor} at {hex}.", line, survivor, hex)
    return " ".join([opening, *map(_swapped, swaps)])


def _swapped(swap: Swap) -> str:
    returned, received = pieces.shares(swap.returned), number(swap.received)
    return say("{player} hands in {shares} and gets {received}.", swap.player, returned, received)


def why_over(reason: str) -> str:
    if reason == "tracks_used":
        return say("the last track tile is laid")
    return say("at most one line still offers shares")
