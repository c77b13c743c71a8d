"""The moves, in the order in which they are listed."""

from typing import get_args

from referee.core.rules.shapes import BaseMove, BaseRoll, type_of


class Start(BaseMove, frozen=True, tag="start"):
    field: str


class Claim(BaseMove, frozen=True, tag="claim"):
    claim: str
    guard: str


class Enter(BaseMove, frozen=True, tag="enter"):
    beside: str
    field: str


class Step(BaseMove, frozen=True, tag="step"):
    from_field: str
    field: str


class Roll(BaseRoll, frozen=True, tag="roll"):
    pass


Move = Start | Claim | Enter | Step | Roll
MOVE_TYPES = frozenset(map(type_of, get_args(Move)))
