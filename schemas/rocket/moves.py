"""The moves of Stephenson's Rocket."""

from schemas.common import BaseMove
from schemas.rocket.board import good
from schemas.scalars import Ref, Tag, Whole


class RocketExtendMove(BaseMove):
    """Move a line's locomotive by one hex, and take a share (SR-5)."""

    type = Tag("extend")
    line = Ref("The line's id.")
    hex = Ref("Where the locomotive is to go.")


class RocketTakeTokenMove(BaseMove):
    """Take a token from a city (SR-3.1)."""

    type = Tag("take_token")
    city = Ref("The city's id.")
    good = good()


class RocketPlaceStationMove(BaseMove):
    """Place a station from the supply (SR-4.1)."""

    type = Tag("place_station")
    hex = Ref("Where the station is to stand.")


class RocketMoveStationMove(BaseMove):
    """Move a station that is not on a rail (SR-4.4)."""

    type = Tag("move_station")
    from_hex = Ref("Where the station stands.")
    hex = Ref("Where it is to stand.")


class RocketPassMove(BaseMove):
    """Call no veto, or make no bid (SR-6)."""

    type = Tag("pass")


class RocketCallVetoMove(BaseMove):
    """Open the bidding for a locomotive's next hex (SR-6.1)."""

    type = Tag("call_veto")


class RocketBidMove(BaseMove):
    """Bid shares for a locomotive's next hex (SR-6.2, SR-6.3)."""

    type = Tag("bid")
    shares = Whole("How many shares of the line.")
    hex = Ref("Where the locomotive is to go.")


MOVES = (
    RocketExtendMove,
    RocketTakeTokenMove,
    RocketPlaceStationMove,
    RocketMoveStationMove,
    RocketPassMove,
    RocketCallVetoMove,
    RocketBidMove,
)
