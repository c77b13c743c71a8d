"""Counts from a table that the printed game cannot produce."""

from referee.core.language import number
from referee.games.yukon.words import say


def too_many_guards(total: int, limit: int) -> str:
    return say(
        "That makes {total} claims, and a team has {limit} stones to guard them.",
        number(total),
        number(limit),
    )


def too_many_claims(worth: int, total: int, limit: int) -> str:
    return say(
        "That makes {total} claims worth {worth}, and the game has {limit}.",
        number(total),
        number(worth),
        number(limit),
    )


def unlikely_claim(worth: int) -> str:
    return say("No claim of the printed game is worth {worth}.", number(worth))
