"""Dice and draws, where a table or a record says what came up."""

from collections.abc import Sequence

from referee.core.language import number
from referee.core.language.words import listed, plural, say

_MOST_NAMED, _LONGEST_QUOTED = 12, 40


def _some(names: Sequence[str]) -> str:
    distinct = list(dict.fromkeys(names))
    if len(distinct) <= _MOST_NAMED:
        return listed(distinct, "or")
    others = say("{count} others", number(len(distinct) - _MOST_NAMED + 1))
    return listed([*distinct[: _MOST_NAMED - 1], others], "or")


def to_throw(faces: Sequence[str], count: int) -> str:
    return plural(
        "{count} die is to be thrown, which can show {faces}.",
        "{count} dice are to be thrown, which can show {faces}.",
        count,
        _some(faces),
    )


def to_draw(what: str, things: Sequence[str], count: int) -> str:
    return plural(
        "{count} is to be drawn: {things}.",
        "{count} are to be drawn: {things}.",
        count,
        what or _some(things),
    )


def needed(wanted: str) -> str:
    return say("Say what came up. {wanted}", wanted)


def impossible(outcome: str, wanted: str) -> str:
    quoted = " ".join(outcome.split())[:_LONGEST_QUOTED]
    return say('"{outcome}" cannot come up here. {wanted}', quoted, wanted)


def other_die(die: int, listed: int) -> str:
    return say(
        "This roll shows {die}, but the next of the outcomes is {listed}. List every roll's die.",
        number(die),
        number(listed),
    )


def die_not_allowed(die: int) -> str:
    return say(
        "The referee throws in this game, so a roll cannot say that it shows {die}.", number(die)
    )


def outcomes_not_allowed(outcomes: Sequence[str]) -> str:
    return say(
        'The referee throws and draws in this game, so a move cannot end with "{outcomes}".',
        " ".join(outcomes)[:_LONGEST_QUOTED],
    )


def die_required() -> str:
    return say("This roll must say what the die shows.")
