"""A board's moves, made once, so that listing the legal ones only has to pick them."""

from collections.abc import Sequence
from itertools import repeat

from msgspec import Struct

from referee.games.rocket.cache import Cache
from referee.games.rocket.hexes import Grid, Table, mask, members
from referee.games.rocket.moves import Extend, MoveStation, PlaceStation, TakeToken
from referee.games.rocket.state import Token

# For each heading, the headings that may follow it (SR-5.1). None is the start town's.
_TURNS = {None: tuple(range(6))} | {h: ((h - 1) % 6, h, (h + 1) % 6) for h in range(6)}


class Ways(Struct, frozen=True, gc=False):
    """The hexes that a line's locomotive can go to, if they are free."""

    cells: tuple[int, ...]
    hexes: int
    moves_to: dict[int, tuple[Extend, ...]]
    """For each part of `hexes`, the moves to it, in the order of `cells`."""

    def __hash__(self) -> int:
        return hash(self.cells)


NOWHERE = Ways((), 0, {0: ()})


class StationMoves:
    """The moves of a station from one hex."""

    __slots__ = ("_next_door", "by_cell")

    def __init__(self, origin: str, hex_names: list[str]) -> None:
        self.by_cell = tuple(map(MoveStation, repeat(origin), hex_names))
        self._next_door: dict[int, list[MoveStation]] = {}

    def next_door(self, hexes: int) -> Sequence[MoveStation]:
        """Those to some of its six neighbours, lowest cell first."""
        moves = self._next_door.get(hexes)
        if moves is None:
            moves = self._next_door[hexes] = list(map(self.by_cell.__getitem__, members(hexes)))
        return moves


class MoveTables:
    def __init__(
        self,
        grid: Grid,
        hex_names: list[str],
        line_ids: list[str],
        tokens: list[Token],
        *,
        custom: bool,
    ) -> None:
        self._grid, self._names, self._line_ids = grid, hex_names, line_ids
        self.take_token = Table([TakeToken(token.city, token.good) for token in tokens])
        self.place_station = tuple(map(PlaceStation, hex_names))
        # All the other moves of one large custom board would take 300 MB.
        self._ahead = Cache[tuple[int, int, int | None], Ways](256 if custom else 4096)
        self._of_station = Cache[int, StationMoves](1 if custom else 256)

    def reach(self, cell: int, heading: int | None) -> list[int]:
        """The cells that are within a locomotive's reach (SR-5.1)."""
        cells = (cell + self._grid.shifts[turn] for turn in _TURNS[heading])
        return [to for to in cells if 0 < to < len(self._names) and self._names[to]]

    def ahead(self, line: int, cell: int, heading: int | None) -> Ways:
        ways = self._ahead.get((line, cell, heading))
        if ways is None:
            cells = self.reach(cell, heading)
            parts: dict[int, tuple[Extend, ...]] = {0: ()}
            for to in cells:
                move, bit = Extend(self._line_ids[line], self._names[to]), 1 << to
                parts |= {hexes | bit: (*moves, move) for hexes, moves in parts.items()}
            ways = self._ahead.keep((line, cell, heading), Ways(tuple(cells), mask(cells), parts))
        return ways

    def of_station(self, origin: int) -> StationMoves:
        moves = self._of_station.get(origin)
        if moves is None:
            moves = self._of_station.keep(origin, StationMoves(self._names[origin], self._names))
        return moves
