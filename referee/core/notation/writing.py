"""A move's full form, its spelling, and its label."""

from collections.abc import Collection, Iterable
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from referee.core.names.matching import fold
from referee.core.notation.forms import Slot
from referee.core.notation.syntax import quote
from referee.core.rules.protocol import AnyPosition, AnyRules
from referee.core.rules.shapes import BaseMove, type_of


class Label(Struct, frozen=True, gc=False):
    notation: str
    text: str
    """Fit for a button."""
    spots: list[str]
    """What a player taps to make the move, in order."""


def write(rules: AnyRules, move: BaseMove) -> str:
    """The full form of a move, which means the same in every release and language."""
    form = rules.NOTATION.forms[type(move)]
    text = " ".join([form.verb, *map(_word, form.values(move), form.slots)])
    return text if move.player is None else f"{quote(move.player)}: {text}"


def _word(value: Any, slot: Slot) -> str:
    plain = value if type(value) is str else msgspec.to_builtins(value)
    if slot.kind.is_spaced and all(type(item) is str for item in plain):
        plain = " ".join(plain)
    return quote(plain if type(plain) is str else msgspec.json.encode(plain).decode())


def spelled(rules: AnyRules, position: AnyPosition, move: BaseMove) -> BaseMove:
    """A move as `legal_moves` would have it. Any position on the same board will do."""
    form, board = rules.NOTATION.forms[type(move)], position.board
    return form.move(
        (slot.kind.find(board, value) or value) if type(value) is str else value
        for slot, value in zip(form.slots, form.values(move), strict=False)
    )


def as_listed(move: BaseMove, legal: Collection[BaseMove]) -> BaseMove:
    """The legal move that this is but for its spelling, or else itself."""
    if move in legal:
        return move
    wanted = _folded(move)
    return next((each for each in legal if _folded(each) == wanted), move)


def _folded(move: BaseMove) -> list[object]:
    parts = astuple(move)
    return [type_of(move), *(fold(part) if isinstance(part, str) else part for part in parts)]


def spots_of(rules: AnyRules, position: AnyPosition, move: BaseMove) -> list[str]:
    if rules.NOTATION.taps:
        return list(rules.NOTATION.taps(position, move))
    return [
        spot
        for field, kind in rules.NOTATION.forms[type(move)].slots
        if kind.spot
        and (value := getattr(move, field)) is not None
        and (spot := kind.spot(position, value)) is not None
    ]


def labels(
    rules: AnyRules, position: AnyPosition, moves: Iterable[BaseMove] | None = None
) -> list[Label]:
    """A label for each of these legal moves, or for all."""
    text, found = rules.NOTATION.text, []
    for move in rules.legal_moves(position) if moves is None else moves:
        notation = write(rules, move)
        button = text(position, move) if text else notation
        found.append(Label(notation, button, spots_of(rules, position, move)))
    return found
