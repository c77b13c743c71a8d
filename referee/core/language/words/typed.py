"""Typed moves: the words that go with any, and what is said of one that is not taken."""

import re
from collections.abc import Sequence

from referee.core.language import number
from referee.core.language.words import listed, say, word
from referee.core.language.words.play import over


def openers() -> str:
    return word("typed sentences", "i|i'll|i_will|and|then|and_then")


def roll_sentences() -> str:
    return word(
        "typed sentences",
        "<verb>|throw the|a die|dice; <verb>|throw again; <verb>|rolled|threw [a] <die>; "
        "[the] die shows <die>",
    )


def denies(text: str) -> bool:
    denials = word("typed words that deny", "no not never don't dont won't wont without")
    typed = re.findall(r"[\w']+", text.lower().replace("\u2019", "'"))
    return not set(denials.split()).isdisjoint(typed)


def ambiguous(typed: str, count: int, examples: Sequence[str]) -> str:
    moves = listed(examples, "or")
    if count == len(examples):
        return say('"{typed}" can mean {moves}.', typed, moves)
    return say('"{typed}" fits {count} moves, such as {moves}.', typed, number(count), moves)


def unreadable(typed: str, cause: str | None, examples: Sequence[str]) -> str:
    problem = say('"{typed}" is no move that can be made now.', typed)
    advice = say("You could type {moves}.", listed(examples, "or")) if examples else over()
    return " ".join(filter(None, (problem, cause, advice)))


def no_such_face(die: str) -> str:
    return say("A die shows 1 to 6, not {die}.", die)


def question() -> str:
    return say("A question is never played.")


def not_your_seat(to_act: str) -> str:
    return say("{player} is to act, and you do not play that seat.", to_act)
