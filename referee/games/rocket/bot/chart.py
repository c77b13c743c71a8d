"""The board's tables as the bot looks things up: by a hex's bit, and by a place's id."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, takewhile

from referee.games.rocket.board import Board

_CHARTS_KEPT = 8


class Chart:
    def __init__(self, board: Board) -> None:
        self._grid, self.around = board.grid, board.grid.around
        self.bits = board.bits
        self.names = {bit: name for name, bit in board.bits.items()}
        self.place_bits = {place.id: place.bit for place in board.places}
        self.places = {place.bit: place for place in board.places}
        self.place_hexes, self.open_hexes = board.place_hexes, board.open_hexes
        self.tokens = [(self.place_bits[token.city], token.good) for token in board.tokens]
        """The city and the good of each slot."""
        self._in_sight: dict[tuple[int, int | None, int], int] = {}
        self._vicinities: dict[str, tuple[int, int]] = {}

    def trips(self, cell: int, heading: int | None, free: int, stops: int) -> Iterator[int]:
        """`Grid.trips`, as long as each move reaches a new hex."""
        return takewhile(bool, self._grid.trips(1 << cell, heading, free, stops))

    def in_sight(self, cell: int, heading: int | None, moves: int) -> int:
        """The hexes that a locomotive could reach in so many moves, if there were no rails."""
        key = cell, heading, moves
        if key not in self._in_sight:
            trips = self._grid.trips(1 << cell, heading, self.open_hexes)
            self._in_sight[key] = sum(islice(trips, moves))
        return self._in_sight[key]

    def vicinity(self, name: str) -> tuple[int, int]:
        """The hexes up to two from a hex, and the token slots of the cities next to it."""
        if name not in self._vicinities:
            beside = self.around(self.bits[name])
            slots = sum([self.places[bit].slots for bit in each_bit(beside & self.place_hexes)])
            self._vicinities[name] = self.around(beside), slots
        return self._vicinities[name]


chart_of = lru_cache(_CHARTS_KEPT)(Chart)


def each_bit(hexes: int) -> Iterator[int]:
    while hexes:
        bit = hexes & -hexes
        yield bit
        hexes ^= bit
