"""The ways to take some words as a move, as far as the board alone can tell."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from msgspec import Struct

from referee.core.names.matching import fold
from referee.core.notation.forms import DIE, Form, Kind, Notation
from referee.core.notation.syntax import COLON, LONGEST_MOVE, LONGEST_NAME, Word
from referee.core.rules.shapes import BaseMove

_LONGEST_UNKNOWN = 40
_LIKE_A_SPOT = re.compile(r"[A-Za-z][0-9][0-9.]*")
_LIKE_A_NUMBER = re.compile("-?[0-9]{1,9}")

# For each slot of a form, what the words given for it can mean, or None if it is left out.
Filling = tuple[list[Any] | None, ...]


class Reading(NamedTuple):
    """One way to take some words: as parts of a move of this form."""

    form: Form
    has_verb: bool
    filling: Filling

    @property
    def is_whole(self) -> bool:
        given = sum(values is not None for values in self.filling)
        return given >= self.form.required and None not in self.filling[:given]

    def move(self, player: str | None) -> BaseMove:
        """The move of a reading that is whole."""
        return self.form.move((values[0] for values in self.filling if values), player)


class Version(NamedTuple):
    """A text with more or less taken off, where only the legal moves show which is meant."""

    player: str | None
    text: str
    readings: list[Reading]
    full: BaseMove | None = None
    """The move of which the text is the full form."""


class Typed(Struct, frozen=True):
    """A move that is not in full form. What it means depends on the legal moves at its turn."""

    text: str
    player: str | None
    words: list[Word]
    readings: list[Reading]
    doomed: bool = False
    """Whether it would be a full form, but for an id that the board lacks."""
    guessed: bool = False
    """Whether the readings name something that the board lacks."""
    full: BaseMove | None = None
    """The move that it is if no version is a legal one."""
    versions: tuple[Version, ...] = ()
    """To try before the readings, beginning with the text as it was typed."""
    rivals: tuple[Reading, ...] = ()
    """The readings if what looks like the number of an item in a list is part of the move."""
    is_last: bool = True
    """Whether no move follows it in its text."""
    die: str | None = None
    """For a roll that no die can give: its number."""
    chance: tuple[str, ...] = ()
    """The outcomes that were typed after `full`."""


Sent = BaseMove | Typed
"""What `Playthrough.play` takes."""


def full_form(notation: Notation, words: list[Word]) -> Form | None:
    """The form whose own verb these words begin with, if they have a word for each slot."""
    form = notation.by_verb.get(fold(words[0].text)) if words and not words[0].quoted else None
    return form if form and form.required < len(words) <= len(form.slots) + 1 else None


def _forms_of_verb(notation: Notation, words: list[Word]) -> list[Form]:
    """Those whose verb, in English or the language spoken, is the first word."""
    if not words or words[0].quoted:
        return []
    first, spoken = fold(words[0].text), notation.spoken_verbs()
    return [
        form
        for verb, form in notation.by_verb.items()
        if first == verb or first in fold(spoken.get(form.verb, "")).split()
    ]


def word_readings(
    notation: Notation, board: Any, words: list[Word], *, guessing: bool = False
) -> list[Reading]:
    """Every way to take all these words, in their order, for a verb and things on the board.

    When `guessing`, a single word may be what `could_be_guessed`.
    """
    folded = [fold(word.text) for word in words]
    if not words or sum(map(len, folded)) > LONGEST_MOVE:
        return []

    @cache
    def meanings(kind: Kind, start: int, end: int, has_verb: bool) -> list[Any]:
        if end - start == 1:
            word = words[start]
            guess = guessing and could_be_guessed(kind, word, has_verb=has_verb)
            return kind.meanings(board, word.text) or [word.text] * guess
        text = " ".join(folded[start:end])
        if kind.any_word or len(text) > LONGEST_NAME or any(w.quoted for w in words[start:end]):
            return []
        return kind.meanings(board, text)

    def fillings(kinds: list[Kind], start: int, has_verb: bool) -> Iterator[Filling]:
        if start == len(words):
            yield (None,) * len(kinds)
        elif kinds:
            kind, *later = kinds
            for end in range(start + 1 if later else len(words), len(words) + 1):
                if values := meanings(kind, start, end, has_verb):
                    yield from ((values, *rest) for rest in fillings(later, end, has_verb))
            yield from ((None, *rest) for rest in fillings(later, start, has_verb))

    return [
        Reading(form, has_verb, filling)
        for has_verb, forms in (
            (True, _forms_of_verb(notation, words)),
            (False, notation.forms.values()),
        )
        for form in forms
        for filling in fillings([slot.kind for slot in form.slots], int(has_verb), has_verb)
    ]


def could_be_guessed(kind: Kind, word: Word, *, has_verb: bool) -> bool:
    """Whether a word may be meant for a thing that there is not, so that the cause can be named.

    That is any number for a die, any id after a verb, and without one what looks like a spot.
    """
    if kind is DIE:
        return bool(_LIKE_A_NUMBER.fullmatch(word.text))
    if kind.closed or word == COLON or not 0 < len(word.text.strip()) <= _LONGEST_UNKNOWN:
        return False
    return has_verb or bool(kind.spot and _LIKE_A_SPOT.fullmatch(word.text))
