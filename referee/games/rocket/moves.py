"""The moves, in the order in which they are listed."""

from typing import Annotated, get_args

from referee.core.rules.shapes import BaseMove, about, type_of
from referee.games.rocket.facts import GOODS

Good = Annotated[str, about("A kind of token.", enum=GOODS)]
LineId = Annotated[str, about("The line's id.")]


class Extend(BaseMove, frozen=True, tag="extend"):
    """Move a line's locomotive by one hex, and take a share (SR-5)."""

    line: LineId
    hex: Annotated[str, about("Where the locomotive is to go.")]


class TakeToken(BaseMove, frozen=True, tag="take_token"):
    """Take a token from a city (SR-3.1)."""

    city: Annotated[str, about("The city's id.")]
    good: Good


class PlaceStation(BaseMove, frozen=True, tag="place_station"):
    """Place a station from the supply (SR-4.1)."""

    hex: Annotated[str, about("Where the station is to stand.")]


class MoveStation(BaseMove, frozen=True, tag="move_station"):
    """Move a station that is not on a rail (SR-4.4)."""

    from_hex: Annotated[str, about("Where the station stands.")]
    hex: Annotated[str, about("Where it is to stand.")]


class Pass(BaseMove, frozen=True, tag="pass"):
    """Call no veto, or make no bid (SR-6)."""


class CallVeto(BaseMove, frozen=True, tag="call_veto"):
    """Open the bidding for a locomotive's next hex (SR-6.1)."""


class Bid(BaseMove, frozen=True, tag="bid"):
    """Bid shares for a locomotive's next hex (SR-6.2, SR-6.3)."""

    shares: Annotated[int, about("How many shares of the line.", minimum=0, maximum=999)]
    hex: Annotated[str, about("Where the locomotive is to go.")]


Move = Extend | TakeToken | PlaceStation | MoveStation | Pass | CallVeto | Bid
MOVE_TYPES = frozenset(map(type_of, get_args(Move)))
