"""A board of Stephenson's Rocket."""

from typing import Any

from schemas.base import Shape
from schemas.common import BaseBoard
from schemas.containers import Items, Part
from schemas.scalars import Choice, Name, Ref, Whole

GOODS = ("steel", "textiles", "brewing", "leather")
MAX_HEXES = 26 * 40
MAX_LINES = 16
MAX_PLACES = 200
MAX_CITY_TOKENS = 9
MAX_TILES = 500
MAX_SHARES = 99
MAX_STATIONS = 20


def good(**options: Any) -> Choice:
    return Choice("A kind of token.", GOODS, **options)


class RocketSupply(Shape):
    """The numbers of pieces."""

    tracks = Whole("Track tiles. The default is 60.", most=MAX_TILES, optional=True)
    shares = Whole("Shares of each line. The default is 16.", most=MAX_SHARES, optional=True)
    stations = Whole("Stations of each player. The default is 7.", most=MAX_STATIONS, optional=True)
    passengers = Whole("Passengers. The default is 9.", optional=True)


class RocketBoardLine(Shape):
    """A railway company."""

    id = Name("What moves and states call it.")
    name = Name("What people call it.")
    colour = Name("Its colour, as `#rrggbb`.", optional=True)
    start = Ref("The id of its start town, which no other line has.")


class RocketPlace(Shape):
    """A start town, a city or a railway town."""

    id = Name("What moves and states call it.")
    name = Name("What people call it.")
    kind = Choice("The kind of place.", ("start", "city", "town"))
    hex = Ref("Where it is. A hex holds one place at most.")
    tokens = Items(good(), "A city's tokens: at least one.", most=MAX_CITY_TOKENS, optional=True)


class RocketBoard(BaseBoard):
    """A map with its lines and places."""

    supply = Part(RocketSupply, optional=True)
    lines = Items(RocketBoardLine, "At least two lines.", most=MAX_LINES)
    places = Items(RocketPlace, "In the order in which they pay.", most=MAX_PLACES)
    hexes = Items(Name("A column from A to Z and a row from 1 to 40."), "The map.", most=MAX_HEXES)
