"""The board's layout by hex, and how each line is known."""

from functools import lru_cache
from math import cos, radians, sin
from typing import NamedTuple

from referee.core.drawing.svg import Point, through
from referee.games.rocket.board import Board
from referee.games.rocket.geometry import RADIUS, plan_of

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
        self.plan = plan_of(board)
        self.centres = {spot.id: spot.centre for spot in self.plan.spots}
        self.neighbours = {spot.id: spot.neighbours for spot in self.plan.spots}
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


def corners(centre: Point, radius: float) -> list[Point]:
    """Clockwise from the east."""
    angles = map(radians, range(0, 360, 60))
    return [(centre[0] + radius * cos(a), centre[1] + radius * sin(a)) for a in angles]


def hexagon(centre: Point, radius: float) -> str:
    return through(corners(centre, radius)) + "Z"


atlas_of = lru_cache(4)(Atlas)
