"""A board as people write it, and what can be wrong with one."""

import re
from collections.abc import Iterator

from msgspec import Struct

from referee.core.errors import Fault, outside
from referee.core.language.words.faults import one_of
from referee.core.names.matching import Index, Labels, fold, numbered, repeats
from referee.games.rocket.facts import GOODS
from referee.games.rocket.hexes import MAX_ROWS, coordinates
from referee.games.rocket.words import boards as words

KINDS = ("start", "city", "town")
MAX_CITY_TOKENS = 9


class Supply(Struct, frozen=True):
    tracks: int = 60
    shares: int = 16
    stations: int = 7
    passengers: int = 9


class LineData(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    start: str
    colour: str | None = None


class PlaceData(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    kind: str
    hex: str
    tokens: list[str] | None = None


class BoardData(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str | None = None
    name: str | None = None
    note: str | None = None
    supply: Supply | None = None
    lines: list[LineData]
    places: list[PlaceData]
    hexes: list[str]


def board_faults(data: BoardData) -> Iterator[Fault]:
    for part in Supply.__struct_fields__:
        yield from outside(f"/supply/{part}", getattr(data.supply or Supply(), part), 0)
    yield from _line_faults(data)
    yield from _place_faults(data)
    for number, name in enumerate(data.hexes):
        if coordinates(name) is None:
            yield Fault(f"/hexes/{number}", words.not_a_hex(name, MAX_ROWS))
    yield from repeats(data.hexes, "/hexes/{}")


def _line_faults(data: BoardData) -> Iterator[Fault]:
    if len(data.lines) < 2:
        yield Fault("/lines", words.too_few_lines())
    yield from repeats((line.id for line in data.lines), "/lines/{}/id")
    places = Index((place.id, place) for place in data.places)
    labels = Labels([(place.id, place.name) for place in data.places])
    taken: dict[str, str] = {}
    for number, line in enumerate(data.lines):
        start, pointer = places.find(line.start), f"/lines/{number}/start"
        if start is None:
            yield Fault(pointer, words.no_place(line.start, labels.nearest_id(line.start)))
        elif start.kind != "start":
            yield Fault(pointer, words.not_a_start_town(start.id))
        elif start.id in taken:
            yield Fault(pointer, words.start_town_taken(start.id, taken[start.id]))
        else:
            taken[start.id] = line.id
        if line.colour is not None and not re.fullmatch("#[0-9a-fA-F]{6}", line.colour):
            yield Fault(f"/lines/{number}/colour", words.not_a_colour())


def _place_faults(data: BoardData) -> Iterator[Fault]:
    yield from repeats((place.id for place in data.places), "/places/{}/id")
    hexes = numbered(data.hexes)
    taken: dict[int, str] = {}
    for number, place in enumerate(data.places):
        at, hex = f"/places/{number}", hexes.find(place.hex)
        if hex is None:
            yield Fault(f"{at}/hex", words.no_hex(place.hex))
        elif hex in taken:
            yield Fault(f"{at}/hex", words.hex_taken(place.hex, taken[hex]))
        else:
            taken[hex] = place.id
        tokens = place.tokens or []
        if place.kind not in KINDS:
            yield Fault(f"{at}/kind", one_of(KINDS))
        elif place.kind == "city" and not 1 <= len(tokens) <= MAX_CITY_TOKENS:
            yield Fault(f"{at}/tokens", words.wrong_number_of_tokens(MAX_CITY_TOKENS))
        elif place.kind != "city" and tokens:
            yield Fault(f"{at}/tokens", words.tokens_outside_a_city())
        for index, good in enumerate(tokens):
            if fold(good) not in GOODS:
                yield Fault(f"{at}/tokens/{index}", one_of(GOODS))
