"""Picking among moves that are nearly as good, so that games against a computer differ."""

from collections.abc import Sequence
from hashlib import blake2s

from referee.core.advice.rating import MOST_SUGGESTIONS, Suggestion
from referee.core.rules.shapes import BaseMove

_PARTS, _MOST_MARGIN = 5, 500


def nearly_best(suggestions: Sequence[Suggestion]) -> Sequence[Suggestion]:
    """The best and those close to it. Games count in any unit, so the others set the scale."""
    listed = suggestions[:MOST_SUGGESTIONS]
    best, middle = listed[0].expected_lead, listed[len(listed) // 2].expected_lead
    least = best - min((best - middle) / _PARTS, _MOST_MARGIN)
    return [
        each
        for each in listed
        if each.expected_lead >= least and (each.expected_lead > 0) == (best > 0)
    ]


def pick(suggestions: Sequence[Suggestion], occasion: str) -> BaseMove:
    """One of the `nearly_best` moves, and the same one whenever the `occasion` is the same."""
    close = nearly_best(suggestions)
    return close[int.from_bytes(blake2s(occasion.encode()).digest()) % len(close)].move
