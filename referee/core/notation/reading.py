"""From typed text to moves, as far as the board alone can tell."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from msgspec import Struct

from referee.core.names.matching import find_player, fold
from referee.core.notation import syntax
from referee.core.notation.forms import Form, Kind, Notation
from referee.core.notation.syntax import COLON, LONGEST_MOVE, LONGEST_NAME, MOST_SHORT_MOVES, Word
from referee.core.rules.protocol import AnyPosition, AnyRules
from referee.core.rules.shapes import BaseMove, BaseRoll

_LONGEST_UNKNOWN = 40
_LIKE_A_SPOT = re.compile(r"[A-Za-z][0-9][0-9.]*")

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


class Typed(Struct, frozen=True):
    """A move that is not in full form. What it means depends on the legal moves at its turn."""

    text: str
    player: str | None
    words: list[Word]
    readings: list[Reading]
    doomed: bool = False
    """Whether it would be a full form, but for an id that the board lacks."""


Sent = BaseMove | Typed
"""What `Playthrough.play` takes."""


def read_moves(rules: AnyRules, position: AnyPosition, notation: str) -> list[Sent]:
    """The moves of a text in the language spoken. Any position of the same game will do.

    Only a text past the limits is refused here, with `Invalid`. What is wrong with a move comes
    out when it is played, so that the first fault is the one named.
    """
    moves: list[Sent] = []
    short = doomed = 0
    for part in syntax.split(notation):
        moves.append(move := _read(rules.NOTATION, position, part))
        if isinstance(move, Typed):
            short, doomed = short + (not move.doomed), doomed + move.doomed
        if short > MOST_SHORT_MOVES:
            raise syntax.too_many(f"{MOST_SHORT_MOVES} moves that are not in full form")
        if doomed > MOST_SHORT_MOVES:  # A game of another board. Play stops at the first of them.
            break
    return moves


def move_after_roll(moves: Sequence[Sent]) -> int | None:
    """The index of the first move that follows what can be a roll. It needs no dice."""
    return next((index for index, move in enumerate(moves[:-1], 1) if _can_roll(move)), None)


def _can_roll(move: Sent) -> bool:
    if isinstance(move, Typed):  # Without its verb, a roll names its die and throws nothing.
        return any(each.has_verb and issubclass(each.form.type, BaseRoll) for each in move.readings)
    return isinstance(move, BaseRoll)


def _read(notation: Notation, position: AnyPosition, part: str) -> Sent:
    board, whole = position.board, syntax.words_of(part)
    player, words = None, whole
    if COLON in whole[1:]:
        colon = whole.index(COLON, 1)
        if len(name := " ".join(word.text for word in whole[:colon])) <= LONGEST_NAME:
            player, words = name, whole[colon + 1 :]
    form = _full_form(notation, words)
    if form:
        slots = zip(form.slots, words[1:], strict=False)
        values = [slot.kind.find(board, word.text) for slot, word in slots]
        if None not in values:
            return form.move(values, player)
    text = syntax.excerpt(part)
    # The colon may also be in the name of a place.
    is_stranger = player is not None and find_player(position.names, player) is None
    if is_stranger and (readings := _readings(notation, board, whole)):
        return Typed(text, None, whole, readings)
    if readings := _readings(notation, board, words):
        return Typed(text, player, words, readings)
    # A whole move that names what the board lacks is for the rules to refuse.
    readings = [each for each in _readings(notation, board, words, guessing=True) if each.is_whole]
    return Typed(text, player, words, readings, doomed=bool(form and readings))


def _full_form(notation: Notation, words: list[Word]) -> Form | None:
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


def _readings(
    notation: Notation, board: Any, words: list[Word], *, guessing: bool = False
) -> list[Reading]:
    """Every way to take all these words, in their order, for a verb and things on the board.

    When `guessing`, a single word may be an id that the board lacks: any word after a verb, and
    without one a word that looks like a spot.
    """
    folded = [fold(word.text) for word in words]
    if not words or sum(map(len, folded)) > LONGEST_MOVE:
        return []

    @cache
    def meanings(kind: Kind, start: int, end: int, has_verb: bool) -> list[Any]:
        if end - start == 1:
            word = words[start]
            guess = guessing and not kind.closed and _could_be_id(word)
            guess &= has_verb or bool(kind.spot and _LIKE_A_SPOT.fullmatch(word.text))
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


def _could_be_id(word: Word) -> bool:
    return word != COLON and 0 < len(word.text.strip()) <= _LONGEST_UNKNOWN
