"""The board's tables as the bot looks things up: by a hex's bit, and by a place's id."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from referee.games.rocket.board import Board
from referee.games.rocket.hexes import HEADINGS

_CHARTS_KEPT = 8


class Place(NamedTuple):
    id: str
    kind: str
    tokens: int


class Chart:
    def __init__(self, board: Board) -> None:
        self._grid, self.around = board.grid, board.grid.around
        self.bits = board.bits
        self.names = {bit: name for name, bit in board.bits.items()}
        self.place_bits = {place.id: place.bit for place in board.places}
        self.places = {p.bit: Place(p.id, p.kind, p.slots.bit_count()) for p in board.places}
        self.place_hexes, self.open_hexes = board.place_hexes, board.open_hexes
        self.stations = board.supply.stations

    def hexes(self, names: Iterable[str]) -> int:
        return sum(map(self.bits.__getitem__, names))

    def trips(self, start: int, heading: str | None, free: int, stops: int) -> Iterator[int]:
        """`Grid.trips`, as long as each move reaches a new hex."""
        number = None if heading is None else HEADINGS.index(heading)
        return takewhile(bool, self._grid.trips(start, number, free, stops))


chart_of = lru_cache(_CHARTS_KEPT)(Chart)


def each_bit(hexes: int) -> Iterator[int]:
    while hexes:
        bit = hexes & -hexes
        yield bit
        hexes ^= bit
