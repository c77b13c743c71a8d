"""The board's layout: where each hex is, and which are next to it (SR-1.1)."""

from functools import lru_cache
from math import sqrt

from referee.core.boards.layout import Layout, Plan, Spot, framed
from referee.games.rocket.board import Board
from referee.games.rocket.board_data import BoardData
from referee.games.rocket.board_warnings import board_warnings

RADIUS = 38
"""From a hex's centre to its corners."""
_MARGIN = 14


def layout(board: Board) -> Layout[BoardData]:
    """The board's hexes, in the order of its data and the units of its picture."""
    plan = plan_of(board)
    return Layout(board.data, *plan, board_warnings(board, plan))


def find_spots(board: Board, name: str) -> list[str]:
    """The id of the hex that a typed name means, if there is one."""
    cell = board.cells.resolve(name)
    return [] if cell is None else [board.hex_names[cell]]


@lru_cache(4)
def plan_of(board: Board) -> Plan:
    names = {cell: name for name, cell in board.cells.exact.items()}
    spots = []
    for cell, name in names.items():
        column, row = board.grid.coordinates(cell)
        x, y = column * 1.5 * RADIUS, (row + column % 2 / 2) * sqrt(3) * RADIUS
        beside = tuple(names[other] for other in board.grid.neighbours(cell) if other in names)
        spots.append(Spot(name, "hex", x, y, RADIUS, beside))
    return framed(spots, _MARGIN)
