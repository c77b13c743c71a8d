"""Moves as text: written strictly, read forgivingly, labelled for buttons, and explained."""

from referee.core.notation.explaining import Explanation, explain
from referee.core.notation.matching import UnclearMove
from referee.core.notation.reading import move_after_roll, read_moves
from referee.core.notation.readings import Sent, Typed
from referee.core.notation.writing import Label, labels, spelled, write

__all__ = [
    "Explanation",
    "Label",
    "Sent",
    "Typed",
    "UnclearMove",
    "explain",
    "labels",
    "move_after_roll",
    "read_moves",
    "spelled",
    "write",
]
