"""Dots and Boxes. The dots are a1, b1 and so on, and a line joins two of them: a1-b1."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, ClassVar

from referee import plugin
from referee.plugin import Event, Game, Meta, Move, Plan, Refusal, Spot, Struct, element

say = plugin.Catalogue(Path(__file__).parent).say
SIDE = 100
Dot = tuple[int, int]


class Grid(Struct, frozen=True):
    """How many boxes there are each way."""

    columns: Annotated[int, Meta(ge=1, le=9)]
    rows: Annotated[int, Meta(ge=1, le=9)]

    def dots(self) -> list[Dot]:
        return [(x, y) for y in range(self.rows + 1) for x in range(self.columns + 1)]

    def lines(self) -> dict[str, tuple[Dot, Dot]]:
        across = [((x, y), (x + 1, y)) for x, y in self.dots() if x < self.columns]
        down = [((x, y), (x, y + 1)) for x, y in self.dots() if y < self.rows]
        return {line_of(*ends): ends for ends in across + down}

    def boxes(self) -> dict[str, Dot]:
        """Each is named after its top left dot."""
        return {
            name_of((x, y)): (x, y) for x, y in self.dots() if x < self.columns and y < self.rows
        }


def name_of(dot: Dot) -> str:
    return f"{'abcdefghij'[dot[0]]}{dot[1] + 1}"


def line_of(start: Dot, end: Dot) -> str:
    return f"{name_of(start)}-{name_of(end)}"


def sides(x: int, y: int) -> set[str]:
    a, b, c, d = (x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)
    return {line_of(a, b), line_of(c, d), line_of(a, c), line_of(b, d)}


def at(x: float, y: float) -> tuple[float, float]:
    """Where a point of the grid is in the picture."""
    return (x + 0.5) * SIDE, (y + 0.5) * SIDE


class Paper(Struct, frozen=True):
    """The seat to draw, and the seat that drew each line and closed each box."""

    seat: int
    lines: dict[str, int]
    boxes: dict[str, int]


class Draw(Move, frozen=True):
    """Join two dots."""

    line: str


class Closed(Event):
    """A box gets its fourth side."""

    box: str


class DotsAndBoxes(Game[Paper, Draw]):
    id = "dots-and-boxes"
    name = "Dots and Boxes"
    designer = "Édouard Lucas"
    seats = range(2, 5)
    events = (Closed,)
    boards: ClassVar = {"small": Grid(3, 3), "large": Grid(5, 5)}
    board: Grid
    rules: ClassVar = {
        "DB-1": "In turn, each player joins two neighbouring dots that have no line yet.",
        "DB-2": "Whoever draws a box's fourth side gets the box, and must draw again.",
        "DB-3": "When all lines are drawn, those with the most boxes win.",
    }

    def start(self) -> Paper:
        return Paper(0, {}, {})

    def to_act(self, paper: Paper) -> int | None:
        return None if len(paper.boxes) == len(self.board.boxes()) else paper.seat

    def legal_moves(self, paper: Paper) -> list[Draw]:
        return [Draw(line) for line in self.board.lines() if line not in paper.lines]

    def refusal(self, paper: Paper, move: Draw) -> Refusal | None:
        if move.line.lower() in paper.lines:
            return Refusal("line_drawn", "DB-1", say("{line} is drawn already.", move.line))
        return None

    def apply(self, paper: Paper, move: Draw) -> tuple[Paper, list[Closed]]:
        lines, player = paper.lines | {move.line: paper.seat}, self.players[paper.seat]
        whole = [box for box, dot in self.board.boxes().items() if sides(*dot) <= lines.keys()]
        closed = [box for box in whole if box not in paper.boxes]
        seat = paper.seat if closed else (paper.seat + 1) % len(self.players)
        told = [Closed(box, text=say("{player} closes box {box}.", player, box)) for box in closed]
        return Paper(seat, lines, paper.boxes | dict.fromkeys(closed, paper.seat)), told

    def scores(self, paper: Paper) -> list[int]:
        return [list(paper.boxes.values()).count(seat) for seat in range(len(self.players))]

    @classmethod
    def plan(cls, grid: Grid) -> Plan:
        spots = [
            Spot(line, "line", *at((x1 + x2) / 2, (y1 + y2) / 2), radius=0.3 * SIDE)
            for line, ((x1, y1), (x2, y2)) in grid.lines().items()
        ]
        return Plan((grid.columns + 1) * SIDE, (grid.rows + 1) * SIDE, spots)

    def draw(self, paper: Paper) -> Iterator[str]:
        boxes = self.board.boxes()
        for box, seat in paper.boxes.items():
            (x, y), fill = at(*boxes[box]), plugin.colour(seat)
            yield element("rect", x=x, y=y, width=SIDE, height=SIDE, fill=fill, opacity=0.25)
            yield plugin.text(x + SIDE / 2, y + SIDE / 2, self.players[seat][:2], 36)
        for line, (start, end) in self.board.lines().items():
            (x1, y1), (x2, y2) = at(*start), at(*end)
            ink = plugin.colour(paper.lines[line]) if line in paper.lines else "#e8e0d0"
            yield element("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=ink, stroke_width=8)
        for dot in self.board.dots():
            x, y = at(*dot)
            yield element("circle", cx=x, cy=y, r=14, fill="#26221c")
            yield plugin.text(x, y, name_of(dot), 13, fill="white")
