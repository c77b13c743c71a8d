"""A board's moves, each made when it is first needed, so that listing them only has to pick."""

from collections.abc import Iterable
from itertools import repeat
from typing import TypeVar

from msgspec import Struct

from referee.games.rocket.hexes import Grid, mask
from referee.games.rocket.moves import Extend, Move, MoveStation

K = TypeVar("K")
V = TypeVar("V")

# For each heading, the headings that may follow it (SR-5.1). None is the start town's.
_TURNS = {None: tuple(range(6))} | {h: ((h - 1) % 6, h, (h + 1) % 6) for h in range(6)}
# For how many starting points a board keeps the moves. All those of a large one would take 300 MB.
_MOST_LOCOMOTIVES = {"bundled": 4096, "custom": 256}
_MOST_STATIONS = {"bundled": 256, "custom": 20}


class Ways(Struct, frozen=True, gc=False):
    """The hexes next door that a piece can go to, if they are free."""

    cells: tuple[int, ...]
    hexes: int
    moves_to: dict[int, tuple[Move, ...]]
    """For each part of `hexes`, the moves to it, in the order of `cells`."""

    def __hash__(self) -> int:
        return hash(self.cells)


NOWHERE = Ways((), 0, {0: ()})


class StationMoves(Struct, frozen=True, gc=False):
    """The moves of a station from one hex."""

    by_cell: tuple[MoveStation, ...]
    next_door: Ways


class MoveTables:
    def __init__(self, grid: Grid, hex_names: list[str], line_ids: list[str], custom: bool) -> None:
        self._grid, self._names, self._line_ids = grid, hex_names, line_ids
        self._kind = "custom" if custom else "bundled"
        self._ahead: dict[tuple[int, int, int | None], Ways] = {}
        self._stations: dict[str, StationMoves] = {}

    def reach(self, cell: int, heading: int | None) -> list[int]:
        """The cells that are within a locomotive's reach (SR-5.1)."""
        return self._on_board(cell + self._grid.shifts[turn] for turn in _TURNS[heading])

    def ahead(self, line: int, cell: int, heading: int | None) -> Ways:
        ways = self._ahead.get((line, cell, heading))
        if ways is None:
            id, cells = self._line_ids[line], self.reach(cell, heading)
            ways = _ways({to: Extend(id, self._names[to]) for to in cells})
            _keep(self._ahead, (line, cell, heading), ways, _MOST_LOCOMOTIVES[self._kind])
        return ways

    def of_station(self, hex: str) -> StationMoves:
        moves = self._stations.get(hex)
        if moves is None:
            by_cell = tuple(map(MoveStation, repeat(hex), self._names))
            cells = self._on_board(sorted(self._grid.neighbours(self._names.index(hex))))
            moves = StationMoves(by_cell, _ways({to: by_cell[to] for to in cells}))
            _keep(self._stations, hex, moves, _MOST_STATIONS[self._kind])
        return moves

    def _on_board(self, cells: Iterable[int]) -> list[int]:
        return [cell for cell in cells if 0 < cell < len(self._names) and self._names[cell]]


def _ways(by_cell: dict[int, Move]) -> Ways:
    parts: dict[int, tuple[Move, ...]] = {0: ()}
    for cell, move in by_cell.items():
        parts |= {hexes | 1 << cell: (*moves, move) for hexes, moves in parts.items()}
    return Ways(tuple(by_cell), mask(by_cell), parts)


def _keep(table: dict[K, V], key: K, value: V, most: int) -> None:
    if len(table) >= most:
        table.clear()
    table[key] = value
