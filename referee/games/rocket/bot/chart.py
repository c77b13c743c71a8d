"""The bot's own map of a board, on which a set of hexes is an integer with a bit for each."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from referee.core.boards import BaseBoard
from referee.core.names import fold
from referee.games import rocket

HEADINGS = ("n", "ne", "se", "s", "sw", "nw")
_PRINTED_STATIONS = 7
_CHARTS_KEPT = 8


class Place(NamedTuple):
    id: str
    kind: str
    tokens: int


class Chart:
    def __init__(self, data: rocket.BoardData) -> None:
        rows = {name: int(fold(name)[1:]) for name in data.hexes}
        # Skewed columns make a step in one direction the same shift everywhere.
        self.stride = max(rows.values()) + 2
        self.bits: dict[str, int] = {}
        for name, row in rows.items():
            column = ord(fold(name)[0]) - ord("a")
            self.bits[name] = 1 << column * self.stride + row - column // 2
        self.names = {bit: name for name, bit in self.bits.items()}

        folded = {fold(name): bit for name, bit in self.bits.items()}
        self.place_bits = {place.id: folded[fold(place.hex)] for place in data.places}
        self.places = {
            self.place_bits[place.id]: Place(place.id, place.kind, len(place.tokens or ()))
            for place in data.places
        }
        self.place_hexes = sum(self.places)
        self.open_hexes = sum(self.names) & ~self.place_hexes
        self.stations = data.supply.stations if data.supply else _PRINTED_STATIONS

    def hexes(self, names: Iterable[str]) -> int:
        return sum(map(self.bits.__getitem__, names))

    def around(self, hexes: int) -> int:
        """These hexes and their neighbours."""
        north, south = hexes | hexes >> 1, hexes | hexes << 1
        return north | south | north << self.stride | south >> self.stride

    def trips(self, start: int, heading: str | None, free: int, stops: int) -> Iterator[int]:
        """The hexes that a locomotive first reaches in one move, in two, and so on (SR-5.1)."""
        stride, seen, onward = self.stride, 0, ~stops
        n, ne, se, s, sw, nw = [start if heading in (None, each) else 0 for each in HEADINGS]
        while True:
            n, ne, se, s, sw, nw = (
                (nw | n | ne) >> 1 & free,
                (n | ne | se) << stride - 1 & free,
                (ne | se | s) << stride & free,
                (se | s | sw) << 1 & free,
                (s | sw | nw) >> stride - 1 & free,
                (sw | nw | n) >> stride & free,
            )
            reached = (n | ne | se | s | sw | nw) & ~seen
            if not reached:
                return
            yield reached
            seen |= reached
            if reached & stops:
                n, ne, se, s, sw, nw = [facing & onward for facing in (n, ne, se, s, sw, nw)]
                free &= ~(reached & stops)


@lru_cache(_CHARTS_KEPT)
def chart_of(board: BaseBoard[rocket.BoardData]) -> Chart:
    return Chart(board.data)


def each_bit(hexes: int) -> Iterator[int]:
    while hexes:
        bit = hexes & -hexes
        yield bit
        hexes ^= bit
