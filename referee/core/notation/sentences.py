"""Moves in a sentence, such as "Take steel from Derby".

A sentence is read only if all of it fits a pattern, so no word that might matter is skipped:

    [<verb>] [a|the] <good> [token] from|in <city>

`<verb>` is any of the move's verbs, another name in angle brackets is a field, and `#` is a number
that does not matter. What is in square brackets may be left out, `|` parts choices, `_` is a space
within a choice, and `;` parts patterns. An arrow in the text is the word `→`.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from referee.core.language import ENGLISH, speaking, spoken
from referee.core.language.words import typed as words
from referee.core.names.matching import loosen
from referee.core.notation.forms import Form, Kind, Notation
from referee.core.notation.readings import Filling, Reading, could_be_guessed
from referee.core.notation.syntax import LONGEST_NAME, Word
from referee.core.rules.shapes import BaseRoll

_MOST_TOKENS = 60
_TOKEN = re.compile(r"[,;:()→]|->|(?:(?!->)[^\s,;:()→])+")
_PIECE = re.compile(r"[][]|[^][\s]+")
_ONE_WORD = re.compile(r"[\w.-]+")
_NUMBER = re.compile("[0-9.]+")


class _Optional(NamedTuple):
    pieces: "tuple[_Piece, ...]"


# The number of a slot, the runs of words to choose from, or what may be left out.
_Piece = int | frozenset[tuple[str, ...]] | _Optional
_ANY_NUMBER: _Piece = frozenset({("#",)})


class _Grammar(NamedTuple):
    openers: set[tuple[str, ...]]
    """What may come before any pattern, such as "I"."""
    patterns: list[tuple[Form, tuple[_Piece, ...]]]
    own_words: set[str]
    """Those of the patterns. None is taken for an id that the board lacks."""


def gist(text: str) -> tuple[str, ...]:
    """The words and punctuation of a text, whatever their letter case and spacing."""
    return tuple(_TOKEN.findall(loosen(text)))


def sentence_readings(
    notation: Notation, board: Any, text: str, *, guessing: bool = False
) -> list[Reading]:
    """Every way in which the text fits a pattern. A sentence stands in for the move's verb."""
    tokens = list(_TOKEN.finditer(text))
    if not 0 < len(tokens) <= _MOST_TOKENS:
        return []
    openers, patterns, own_words = _grammar(notation, spoken())
    said = tuple("→" if token[0] == "->" else loosen(token[0]) for token in tokens)

    @cache
    def things(kind: Kind, start: int) -> list[tuple[int, list[Any]]]:
        """What the words from here on can name, and where each name ends."""
        found = []
        for end, last in enumerate(tokens[start:], start + 1):
            name = text[tokens[start].start() : last.end()]
            if len(name) > LONGEST_NAME or (kind.any_word and end > start + 1):
                break
            values = kind.meanings(board, name)
            if not values and name[0] == name[-1] == '"':
                values = kind.meanings(board, name[1:-1])
            if (
                guessing
                and not values
                and _ONE_WORD.fullmatch(name)
                and said[start] not in own_words
            ):
                values = [name] * could_be_guessed(kind, Word(name), has_verb=True)
            if values:
                found.append((end, values))
        return found

    def fit(
        form: Form, pieces: tuple[_Piece, ...], start: int, filling: Filling
    ) -> list[tuple[int, Filling]]:
        """Where these pieces can end, and what they have filled in by then."""
        reached = [(start, filling)]
        for piece in pieces:
            before, reached = reached, []
            for at, filled in before:
                if isinstance(piece, _Optional):
                    reached += [(at, filled), *fit(form, piece.pieces, at, filled)]
                elif isinstance(piece, int):
                    for end, values in things(form.slots[piece].kind, at):
                        reached.append((end, (*filled[:piece], values, *filled[piece + 1 :])))
                elif piece == _ANY_NUMBER:
                    if at < len(said) and _NUMBER.fullmatch(said[at]):
                        reached.append((at + 1, filled))
                else:
                    ends = (at + len(run) for run in piece if said[at : at + len(run)] == run)
                    reached += [(end, filled) for end in ends]
            if not reached:
                break
        return reached

    starts = [0, *(len(run) for run in openers if said[: len(run)] == run)]
    return [
        Reading(form, True, filling)
        for form, pieces in patterns
        for start in starts
        for end, filling in fit(form, pieces, start, (None,) * len(form.slots))
        if end == len(said)
    ]


@lru_cache(256)
def _grammar(notation: Notation, language: str) -> _Grammar:
    """Of English and this language."""
    own_words: set[str] = set()
    openers: set[tuple[str, ...]] = set()
    patterns: list[tuple[Form, tuple[_Piece, ...]]] = []
    for each in dict.fromkeys((ENGLISH, language)):
        with speaking(each):
            openers |= _choices(words.openers())
            own, verbs = notation.sentences() if notation.sentences else {}, notation.spoken_verbs()
            for form in notation.forms.values():
                short = " ".join(["<verb>", *(f"[<{slot.field}>]" for slot in form.slots)])
                rolls = words.roll_sentences() if issubclass(form.type, BaseRoll) else ""
                verb = "|".join([form.verb, *verbs.get(form.verb, "").split()])
                texts = ";".join([short, rolls, own.get(form.verb, "")])
                own_words.update(re.split(r"[][|_; ]", f"{verb} {texts}"))
                patterns += [
                    (form, tuple(_parse(iter(_PIECE.findall(text)), form, verb)))
                    for text in texts.split(";")
                    if text.strip()
                ]
    return _Grammar(openers, list(dict.fromkeys(patterns)), own_words)


def _parse(texts: Iterator[str], form: Form, verb: str) -> Iterator[_Piece]:
    slots = {f"<{slot.field}>": number for number, slot in enumerate(form.slots)}
    for text in texts:
        if text == "]":
            return
        if text == "[":
            yield _Optional(tuple(_parse(texts, form, verb)))
        else:
            yield slots[text] if text in slots else _choices(text.replace("<verb>", verb))


def _choices(text: str) -> frozenset[tuple[str, ...]]:
    return frozenset(tuple(loosen(choice).split("_")) for choice in text.split("|"))
