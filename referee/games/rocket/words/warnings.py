"""Counts from a table that the printed game cannot produce."""

from referee.core.language import number
from referee.games.rocket.words import pieces, say


def too_many_city_tokens(total: int, limit: int) -> str:
    return say(
        "That makes {total} tokens from one city, and a city has {limit}.",
        number(total),
        number(limit),
    )


def too_many_tokens(good: str, total: int, limit: int) -> str:
    return say(
        "That makes {total} {good} tokens, and the game has {limit}.",
        number(total),
        pieces.good(good),
        number(limit),
    )


def too_many_passengers(total: int, limit: int) -> str:
    return say(
        "That makes {total} passengers, and the game has {limit}.", number(total), number(limit)
    )


def too_many_lines(total: int, limit: int) -> str:
    return say("That makes {total} lines, and the game has {limit}.", number(total), number(limit))


def too_many_places(total: int, limit: int) -> str:
    return say(
        "That makes {total} places, and the board has {limit}.", number(total), number(limit)
    )


def too_many_stations(total: int, limit: int) -> str:
    return say(
        "That makes {total} stations for one player, and each has {limit}.",
        number(total),
        number(limit),
    )


def too_many_shares(total: int, limit: int) -> str:
    return say(
        "That makes {total} shares of one line, and with the extra shares there are {limit}.",
        number(total),
        number(limit),
    )


def too_few_places() -> str:
    return say("A line that reaches a town has at least 2 places, with its start town.")


def unlikely_money(money: int) -> str:
    return say("No payouts add up to {money}. Is a thousands separator misread?", number(money))


def cash_differs(player: str, money: int, total: int) -> str:
    return say(
        "{player} counts {money} in hand, but the sheet has {total}.",
        player,
        number(money),
        number(total),
    )
