"""What is drawn of the board's layout: spots, trails, grounds, and trees in the room that is left.

Rings may zigzag all over a custom board. Drawn in full they would show nothing, and take a
renderer half a minute, so the shortest trails and the smallest grounds go first.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import accumulate, pairwise, product
from math import cos, dist, sin
from typing import TypeVar

from referee.core.drawing.svg import Point
from referee.games.yukon.board import Board
from referee.games.yukon.geometry import plan_of
from referee.games.yukon.placing import PITCH, Floor

T = TypeVar("T")

_MOST_TRAIL = 100
"""In lengths of the board. The bundled one has 14."""
_MOST_GROUND = 40
"""The squares of the rings' lengths, in the same unit. The bundled board has 7."""
_CLEARING = 42
_TREES_ACROSS = 22


class Atlas:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.plan = plan = plan_of(board)
        self.fields = {spot.id: spot.centre for spot in plan.spots if spot.kind == "field"}
        self.claims = [spot for spot in plan.spots if spot.kind == "claim"]
        side = max(plan.width, plan.height)
        self.links = {
            (field, other): dist(centre, self.fields[other]) / side
            for field, centre in self.fields.items()
            for other in board.neighbours[field]
            if field < other
        }
        self.trails = _cheapest(self.links, _MOST_TRAIL)
        rings = {c.id: [self.fields[field] for field in c.neighbours] for c in self.claims}
        sizes = {id: (_round_trip(ring) / side) ** 2 for id, ring in rings.items()}
        self.grounds = {id: rings[id] for id in _cheapest(sizes, _MOST_GROUND)[::-1]}
        floor = Floor((spot.centre, spot.radius) for spot in plan.spots)
        spots = _scattered(plan.width, plan.height)
        self.trees = [spot for spot in spots if floor.room(spot) >= _CLEARING]


def _round_trip(ring: list[Point]) -> float:
    return sum(dist(*link) for link in pairwise([*ring, ring[0]]))


def _cheapest(costs: Mapping[T, float], budget: float) -> list[T]:
    ordered = sorted(costs, key=costs.__getitem__)
    totals = accumulate(map(costs.__getitem__, ordered))
    return [thing for thing, total in zip(ordered, totals, strict=True) if total <= budget]


def _scattered(width: int, height: int) -> Iterator[Point]:
    """Points all over the board, from the top down, in rows that do not look like rows."""
    step = max(PITCH, width / _TREES_ACROSS, height / _TREES_ACROSS)
    columns, rows = int(width / step), int(height / step)
    for number, (row, column) in enumerate(product(range(rows), range(columns))):
        x, y = column + 0.5 + 0.22 * sin(number**2), row + 0.5 + 0.15 * cos(number**2)
        if sin(number**2 * 7) < 0.6:
            yield x * width / columns, y * height / rows


atlas_of = lru_cache(4)(Atlas)
