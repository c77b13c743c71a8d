"""What people count at a table."""

from msgspec import Struct

from referee.core.names.matching import Index, known
from referee.core.scoring.table import Score
from referee.games.rocket.facts import GOODS
from referee.games.rocket.options import Options

GOOD_NAMES = known(GOODS)


class RocketScore(Score, frozen=True):
    options: Options


class Holder(Struct, frozen=True):
    name: str


class CityHolder(Holder, frozen=True):
    tokens: int = 0


class TownHolder(Holder, frozen=True):
    stations: int = 0


class MergerHolder(Holder, frozen=True):
    shares: int = 0


class _Entry(Struct, frozen=True, kw_only=True):
    subject: str | None = None
    options: Options | None = None


class CityCounts(_Entry, frozen=True, tag="city"):
    players: list[CityHolder]


class TownCounts(_Entry, frozen=True, tag="town"):
    places: int
    players: list[TownHolder]


class MergerCounts(_Entry, frozen=True, tag="merger"):
    places: int
    players: list[MergerHolder]


Entry = CityCounts | TownCounts | MergerCounts


class FinalLine(Struct, frozen=True):
    name: str
    places: int


class FinalHolder(Holder, frozen=True):
    money: int | None = None
    passengers: int = 0
    tokens: dict[str, int] = {}
    stations: dict[str, int] = {}
    shares: dict[str, int] = {}


class FinalCounts(Struct, frozen=True):
    players: list[FinalHolder]
    lines: list[FinalLine] = []
    options: Options | None = None


class Sheet(Struct, frozen=True):
    players: list[str]
    entries: list[Entry] = []
    final: FinalCounts | None = None
    options: Options | None = None


def options_of(counts: Entry | FinalCounts | Sheet) -> Options:
    """A sheet that has no options of its own goes by those that its parts give."""
    parts = [counts, counts.final, *counts.entries] if isinstance(counts, Sheet) else [counts]
    return next((part.options for part in parts if part and part.options), Options())


def line_names(final: FinalCounts) -> Index[str]:
    return known(line.name for line in final.lines)


def held(entry: Entry) -> list[int]:
    """What each listed player holds of the thing that this entry counts."""
    if isinstance(entry, CityCounts):
        return [player.tokens for player in entry.players]
    if isinstance(entry, TownCounts):
        return [player.stations for player in entry.players]
    return [player.shares for player in entry.players]
