"""The moves, in the order in which they are listed."""

from typing import Annotated, get_args

from referee.core.rules.shapes import BaseMove, BaseRoll, about, type_of


class Start(BaseMove, frozen=True, tag="start"):
    """Put the first stone on a start field (GY-1.3)."""

    field: Annotated[str, about("The start field.")]


class Claim(BaseMove, frozen=True, tag="claim"):
    """Take a claim whose ring holds the whole chain (GY-5)."""

    claim: Annotated[str, about("The claim's id.")]
    guard: Annotated[str, about("The field of the stone that stays behind.")]


class Enter(BaseMove, frozen=True, tag="enter"):
    """Bring in a stone from the reserve (GY-3.1)."""

    beside: Annotated[str, about("The end of the chain that it joins.")]
    field: Annotated[str, about("Where the stone is to stand.")]


class Step(BaseMove, frozen=True, tag="step"):
    """Lift the stone at one end, and put it down at the other (GY-4)."""

    from_field: Annotated[str, about("The stone that is lifted.")]
    field: Annotated[str, about("Where it is to stand.")]


class Roll(BaseRoll, frozen=True, tag="roll"):
    """Throw the die (GY-2.1 to GY-2.3)."""


Move = Start | Claim | Enter | Step | Roll
MOVE_TYPES = frozenset(map(type_of, get_args(Move)))
