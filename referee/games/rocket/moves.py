"""The moves, in the order in which they are listed."""

from typing import get_args

from referee.core.rules.shapes import BaseMove, type_of


class Extend(BaseMove, frozen=True, tag="extend"):
    line: str
    hex: str


class TakeToken(BaseMove, frozen=True, tag="take_token"):
    city: str
    good: str


class PlaceStation(BaseMove, frozen=True, tag="place_station"):
    hex: str


class MoveStation(BaseMove, frozen=True, tag="move_station"):
    from_hex: str
    hex: str


class Pass(BaseMove, frozen=True, tag="pass"):
    pass


class CallVeto(BaseMove, frozen=True, tag="call_veto"):
    pass


class Bid(BaseMove, frozen=True, tag="bid"):
    shares: int
    hex: str


Move = Extend | TakeToken | PlaceStation | MoveStation | Pass | CallVeto | Bid
MOVE_TYPES = frozenset(map(type_of, get_args(Move)))
