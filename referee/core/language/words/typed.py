"""Typed moves that are not understood, or are not the caller's to make."""

from collections.abc import Sequence

from referee.core.language import number
from referee.core.language.words import listed, say
from referee.core.language.words.play import over


def ambiguous(typed: str, count: int, examples: Sequence[str]) -> str:
    moves = listed(examples, "or")
    if count == len(examples):
        return say('"{typed}" can mean {moves}.', typed, moves)
    return say('"{typed}" fits {count} moves, such as {moves}.', typed, number(count), moves)


def unreadable(typed: str, examples: Sequence[str]) -> str:
    problem = say('"{typed}" is no move that can be made now.', typed)
    advice = say("You could type {moves}.", listed(examples, "or")) if examples else over()
    return f"{problem} {advice}"


def not_your_seat(to_act: str) -> str:
    return say("{player} is to act, and you do not play that seat.", to_act)
