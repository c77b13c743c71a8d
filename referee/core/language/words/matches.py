"""What a match tells and refuses, besides its game."""

from referee.core.language import number
from referee.core.language.words import say


def notice(kind: str, player: str | None) -> str:
    if kind == "resigned":
        return say("{player} has resigned.", player or "")
    return say("{player} has run out of time.", player or "")


def ending(reason: str) -> str:
    if reason == "cancelled":
        return say("The match is cancelled, and nobody wins.")
    if reason == "too_long":
        return say("The match is stopped, as it has gone on too long.")
    return say("The match is over.")


def no_match() -> str:
    return say("There is no such match of this game, or it has expired.")


def ply_to_come(latest: int) -> str:
    return say("The match has come only to move {latest}.", number(latest))


def wrong_invite() -> str:
    return say("This invite is not of this match.")


def seat_taken(player: str) -> str:
    return say("Somebody else has joined as {player} with this invite.", player)


def no_seat() -> str:
    return say("You have no seat in this match. Join it with an invite.")


def not_that_seat(player: str) -> str:
    return say('You do not play "{player}" in this match.', player)


def stale_ply(current: int, given: int) -> str:
    return say(
        "The match is at move {current}, not {given}. Look at it again before you move.",
        number(current),
        number(given),
    )


def roll_must_be_last() -> str:
    return say("A roll must be the last move that you send. Send the next ones after it.")
