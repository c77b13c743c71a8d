"""Where each hex is drawn, and how each line is known."""

from functools import lru_cache
from math import cos, radians, sin, sqrt
from typing import NamedTuple

from referee.core.drawing.panel import Box
from referee.core.drawing.svg import Point, through
from referee.games.rocket.board import Board
from referee.games.rocket.hexes import coordinates

RADIUS = 38
PITCH = RADIUS * sqrt(3)
"""From a hex's centre to its neighbour's."""

_LONGEST_CODE = 4
_SPARE_COLOURS = (
    "#c62828", "#1565c0", "#2e7d32", "#ef6c00", "#7b1fa2", "#f9c80e", "#00838f", "#616161",
    "#d81b8c", "#6d4c41", "#9ccc3c", "#1a237e", "#64b5f6", "#f49ac1", "#827717", "#212121",
)  # fmt: skip


class Livery(NamedTuple):
    colour: str
    code: str
    """A few letters that tell lines of a like colour apart."""
    name: str
    start: str
    """The hex of its start town."""


class Atlas:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.centres = {
            name: (at[0] * RADIUS * 1.5, (at[1] + at[0] % 2 / 2) * PITCH)
            for name in board.cells.exact
            if (at := coordinates(name))
        }
        self.box = Box.around(list(self.centres.values()), RADIUS + 14)
        self.places = {board.hex_names[place.cell]: place for place in board.places}

        given = {(line.colour or "").lower() for line in board.data.lines}
        spare = [colour for colour in _SPARE_COLOURS if colour not in given] or _SPARE_COLOURS
        codes = [id.strip().upper() for id in board.line_ids]
        if max(map(len, codes)) > _LONGEST_CODE or len(set(codes)) < len(codes):
            codes = [str(number + 1) for number in range(len(codes))]
        self.liveries: dict[str, Livery] = {}
        spent = 0
        for line, code, town in zip(board.data.lines, codes, board.starts, strict=True):
            colour = line.colour or spare[spent % len(spare)]
            spent += line.colour is None
            self.liveries[line.id] = Livery(colour, code, line.name, board.hex_names[town.cell])

    def outline(self, hex: str, radius: float = RADIUS) -> str:
        return hexagon(self.centres[hex], radius)


def hexagon(centre: Point, radius: float) -> str:
    angles = map(radians, range(0, 360, 60))
    return through((centre[0] + radius * cos(a), centre[1] + radius * sin(a)) for a in angles) + "Z"


atlas_of = lru_cache(4)(Atlas)
