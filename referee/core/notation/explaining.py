"""What a player can do at one or two spots, or else why not."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from referee.core.boards.layout import read_spots
from referee.core.notation.matching import refusal_of
from referee.core.notation.writing import labels, spots_of
from referee.core.rules.protocol import AnyPosition, AnyRules
from referee.core.rules.shapes import BaseMove

MOST_REFUSALS = 3


class Possible(Struct, frozen=True, gc=False):
    move: BaseMove
    notation: str
    text: str
    spots: list[str]


class Refused(Struct, frozen=True, gc=False):
    move: BaseMove
    code: str
    rule: str
    detail: str


class Explanation(Struct, frozen=True):
    moves: list[Possible]
    """The legal moves that have all the spots."""
    refusals: list[Refused]
    """If there are none: what was most likely meant, best first."""


def explain(rules: AnyRules, position: AnyPosition, spots: Sequence[str]) -> Explanation:
    """For one or two spots. Raises `Invalid` for one that the board lacks."""
    tapped = read_spots(rules.NOTATION.find_spots, position.board, spots, "/spots")
    moves = legal = rules.legal_moves(position)
    for ids in map(set, tapped):
        moves = [move for move in moves if not ids.isdisjoint(spots_of(rules, position, move))]
    if moves:
        labelled = zip(moves, labels(rules, position, moves), strict=True)
        return Explanation(
            [Possible(move, x.notation, x.text, x.spots) for move, x in labelled], []
        )

    distinct = list(dict.fromkeys(ids[0] for ids in tapped))
    meant = rules.NOTATION.meant
    tried = meant(position, distinct) if meant else _like_legal(rules, position, distinct, legal)
    refused: dict[str, Refused] = {}
    for move in tried:
        if refusal := refusal_of(rules, position, move):
            reason = Refused(move, refusal.code, refusal.rule, refusal.detail)
            refused.setdefault(refusal.detail, reason)
    # That a move does not fit the moment is worth saying only if there is nothing else to say.
    reasons = [each for each in refused.values() if each.code != "wrong_phase"]
    return Explanation([], (reasons or list(refused.values()))[:MOST_REFUSALS])


def _like_legal(
    rules: AnyRules, position: AnyPosition, spots: list[str], legal: Sequence[BaseMove]
) -> Iterator[BaseMove]:
    """For a game that does not say what is meant: its moves, with the tapped spots put in."""
    for move in (next(moves) for _, moves in groupby(legal, type)):
        slots = rules.NOTATION.forms[type(move)].slots
        own = spots_of(rules, position, move)
        fields = [slot.field for slot in slots if getattr(move, slot.field) in own]
        if len(fields) >= len(spots):
            yield replace(move, **dict(zip(fields[-len(spots) :], spots, strict=True)))
    for form in rules.NOTATION.forms.values():
        needed = form.slots[: form.required]
        if len(needed) == len(spots) and all(slot.kind.spot for slot in needed):
            yield form.move(spots)
