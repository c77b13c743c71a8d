"""Scoring a physical table of Stephenson's Rocket."""

from typing import Any

from schemas import limits
from schemas.base import Input, Shape, shape
from schemas.common import table_players
from schemas.containers import Items, Part, Tally, Union
from schemas.contract import TableRoute
from schemas.rocket.board import GOODS, MAX_LINES
from schemas.rocket.options import RocketOptions, options_input
from schemas.scalars import Name, Tag, Whole

MAX_ENTRIES = 500


class RocketScore(Shape):
    """What the counts of a table pay."""

    options = Part(RocketOptions)


class _Holder(Input):
    name = Name("The player's name.")


class RocketCityHolder(_Holder):
    """One player's count for a city."""

    tokens = Whole("Tokens from this city.", optional=True)


class RocketTownHolder(_Holder):
    """One player's count for a railway town."""

    stations = Whole("Stations on the line, with one that it has just reached.", optional=True)


class RocketMergerHolder(_Holder):
    """One player's count for a merger."""

    shares = Whole("Shares of the line that moved, after any veto is paid.", optional=True)


def _places() -> Whole:
    return Whole("The line's places: its start town, and each that it has reached.", least=1)


def _counts(kind: str, doc: str, holder: type[Shape], **fields: Any) -> tuple[type[Shape], ...]:
    """One payout's counts as a request of its own, and as an entry of a sheet."""
    fields |= {"subject": Name("A label.", optional=True), "options": options_input()}
    request = {**fields, "players": table_players(holder)}
    entry = {"type": Tag(kind), **fields, "players": table_players(holder, least=0)}
    name = f"Rocket{kind.title()}"
    return shape(f"{name}Counts", doc, request, Input), shape(f"{name}Entry", doc, entry, Input)


CityCounts, CityEntry = _counts("city", "A line reaches a city.", RocketCityHolder)
TownCounts, TownEntry = _counts(
    "town", "A line reaches a town.", RocketTownHolder, places=_places()
)
MergerCounts, MergerEntry = _counts(
    "merger", "A line merges.", RocketMergerHolder, places=_places()
)


class RocketGoods(Input):
    """The tokens that count under SR-10.2, by good."""

    steel = Whole("Steel tokens.", optional=True)
    textiles = Whole("Textiles tokens.", optional=True)
    brewing = Whole("Brewing tokens.", optional=True)
    leather = Whole("Leather tokens.", optional=True)

    def load(self, data: Any, **_: Any) -> dict[str, Any]:
        # Goods are ids, which match in any spelling: the scorer knows them, and names a stranger.
        loaded: dict[str, Any] = _ANY_GOODS.deserialize(data)
        return loaded


_ANY_GOODS = Tally(Whole("Tokens."), "By good.", most=4 * len(GOODS))


class RocketFinalLine(Input):
    """A line that has not merged."""

    name = Name("What the players' counts call it.")
    places = _places()


class RocketFinalHolder(_Holder):
    """One player's counts at the end."""

    money = Whole(
        "Cash in hand. On a sheet it replaces the sum of the entries.",
        most=limits.MONEY,
        optional=True,
    )
    passengers = Whole("Passengers.", optional=True)
    tokens = Part(RocketGoods, optional=True)
    stations = Tally(Whole("Stations."), "Stations, by line name.", most=MAX_LINES, optional=True)
    shares = Tally(Whole("Shares."), "Shares, by line name.", most=MAX_LINES, optional=True)


class RocketFinalCounts(Input):
    """The final count."""

    lines = Items(RocketFinalLine, "The lines that have not merged.", most=MAX_LINES, optional=True)
    players = table_players(RocketFinalHolder)
    options = options_input()


class RocketSheet(Input):
    """A whole evening. It has one set of options, wherever they are given."""

    players = table_players(Name("A name."))
    entries = Items(
        Union("RocketEntry", "One payout.", (CityEntry, TownEntry, MergerEntry)),
        "The payouts so far. Each need list only the players who hold something.",
        most=MAX_ENTRIES,
        optional=True,
    )
    final = Part(RocketFinalCounts, optional=True)
    options = options_input()


_CITY = {
    "subject": "Derby",
    "players": [{"name": "Ann", "tokens": 2}, {"name": "Bob", "tokens": 1}],
}
_TOWN = {
    "subject": "Crewe",
    "places": 4,
    "players": [{"name": "Ann", "stations": 1}, {"name": "Bob", "stations": 2}],
}
_MERGER = {
    "subject": "Midland",
    "places": 5,
    "players": [{"name": "Ann", "shares": 3}, {"name": "Bob", "shares": 3}],
}
_FINAL = {
    "lines": [{"name": "Great Western", "places": 9}],
    "players": [
        {"name": "Ann", "money": 12000, "tokens": {"steel": 3}, "shares": {"Great Western": 6}},
        {"name": "Bob", "money": 9000, "passengers": 2, "stations": {"Great Western": 3}},
    ],
}
_SHEET = {
    "players": ["Ann", "Bob"],
    "entries": [{"type": "city", **_CITY}, {"type": "merger", **_MERGER}],
}

TABLE_ROUTES = {
    "city": TableRoute("Score a city that a line has reached", CityCounts, _CITY),
    "town": TableRoute("Score a railway town that a line has reached", TownCounts, _TOWN),
    "merger": TableRoute("Score a merger, and swap the shares", MergerCounts, _MERGER),
    "final": TableRoute("Score the final count", RocketFinalCounts, _FINAL),
    "sheet": TableRoute("Score a whole evening", RocketSheet, _SHEET),
}
