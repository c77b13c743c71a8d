"""Why a move is not allowed."""

from collections.abc import Sequence

from referee.core.language import number
from referee.core.language.words import listed
from referee.games.rocket.words import pieces, say


def line_merged(line: str, survivor: str) -> str:
    return say("{line} is now a part of {survivor}.", line, survivor)


def line_already_extended(player: str, line: str) -> str:
    return say("{player} has already extended {line} in this turn.", player, line)


def holds_place(hex: str, place: str) -> str:
    return say("{hex} holds {place}.", hex, place)


def holds_locomotive(hex: str, line: str) -> str:
    return say("{hex} holds the locomotive of {line}.", hex, line)


def holds_track(hex: str, line: str) -> str:
    return say("{hex} holds track of {line}.", hex, line)


def holds_station(hex: str, owner: str) -> str:
    return say("{hex} holds {owner}'s station.", hex, owner)


def touches_two_lines(hex: str, lines: Sequence[str]) -> str:
    return say("{hex} is next to the rails of {lines}.", hex, listed(lines))


def no_station_left(player: str, supply: int) -> str:
    return say("{player} has no station left: each player has {supply}.", player, number(supply))


def not_your_station(player: str, hex: str) -> str:
    return say("{player} has no station on {hex}.", player, hex)


def station_connected(hex: str) -> str:
    return say("The station on {hex} stands on a rail, so it stays there.", hex)


def already_there(hex: str) -> str:
    return say("The station is already on {hex}.", hex)


def next_to_locomotive(hex: str, line: str, other: str) -> str:
    return say("{hex} is next to the {line} locomotive on {other}.", hex, line, other)


def next_to_station(hex: str, owner: str, other: str) -> str:
    return say("{hex} is next to {owner}'s station on {other}.", hex, owner, other)


def token_unavailable(city: str, good: str) -> str:
    return say("{city} has no {good} token to take.", city, pieces.good(good))


def bid_too_low(player: str, lowest: int, bid: int) -> str:
    return say(
        "{player} must bid at least {shares}, not {bid}.",
        player,
        pieces.shares(lowest),
        number(bid),
    )


def not_enough_shares(player: str, held: int, line: str, bid: int) -> str:
    return say(
        "{player} holds {shares} of {line}, and cannot bid {bid}.",
        player,
        pieces.shares(held),
        line,
        number(bid),
    )


def must_defend_hex(player: str, chosen: str, other: str) -> str:
    return say("{player} can only defend {chosen}, not {other}.", player, chosen, other)


def out_of_reach(hex: str, line: str, origin: str, exits: Sequence[str]) -> str:
    if not exits:
        return say(
            "{hex} is out of reach of the {line} locomotive on {origin}, which can go nowhere.",
            hex,
            line,
            origin,
        )
    return say(
        "{hex} is out of reach of the {line} locomotive on {origin}, which can go to {exits}.",
        hex,
        line,
        origin,
        listed(exits, "or"),
    )
