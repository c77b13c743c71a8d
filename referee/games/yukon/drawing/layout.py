"""Where the fields and the claims are drawn.

A board's coordinates may be in any unit, or say nothing at all. Whatever they are, no two
fields or claims cover each other here, so each can be seen and clicked.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import count, pairwise, product
from math import ceil, cos, dist, sin, sqrt, tau
from statistics import fmean, median

from referee.core.drawing.panel import Box
from referee.core.drawing.svg import Point
from referee.games.yukon.board import Board

PITCH = 46
"""The usual distance from a field to the nearest other."""
FIELD_RADIUS = 17
CLAIM_RADIUS = 60
_SMALLEST_CLAIM = 24
_SMALLEST_BOARD = 12 * PITCH
_WIDEST_GAP = 8 * PITCH
_SAMPLES = 64
_CLEARING = 42
_TREES_ACROSS = 22
_MOST_ON_A_SPOT = 12
_CELL = 2 * CLAIM_RADIUS


class Layout:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.rings = {c.id: [board.field(name) for name in c.ring] for c in board.data.claims}
        wanted = _widened(_as_given(board) or _ring_by_ring(self.rings), self.rings)
        floor = _Floor()
        self.fields = {id: floor.put(wanted[id], FIELD_RADIUS) for id in board.neighbours}
        self.claims: dict[str, tuple[Point, float]] = {}
        for id, ring in self.rings.items():
            middle = _middle([self.fields[field] for field in ring])
            self.claims[id] = floor.put(middle, _SMALLEST_CLAIM), _SMALLEST_CLAIM
        for id, (centre, _) in self.claims.items():
            self.claims[id] = centre, floor.grow(centre, CLAIM_RADIUS)
        edges = [
            (x + way * r, y + way * r) for (x, y), r in self.claims.values() for way in (-1, 1)
        ]
        self.box = Box.around([*self.fields.values(), *edges], 2 * FIELD_RADIUS)
        self.trees = [spot for spot in _scattered(self.box) if floor.room(spot) >= _CLEARING]


def _as_given(board: Board) -> dict[str, Point] | None:
    """The board's own coordinates at a scale that suits, unless they heap the fields up."""
    given = [(field.x, field.y) for field in board.data.fields]
    spots = sorted(set(given))
    if len(spots) * 2 <= len(given):
        return None
    sample = spots[:: ceil(len(spots) / _SAMPLES)]
    nearest = sorted(min(dist(one, other) for other in spots if other != one) for one in sample)
    unit = nearest[len(nearest) // 4]
    xs, ys = (_axis(values, unit) for values in zip(*given, strict=True))
    stretch = max(1, _SMALLEST_BOARD / max(*xs.values(), *ys.values()))
    scaled = {f.id: (xs[f.x] * stretch, ys[f.y] * stretch) for f in board.data.fields}
    heaps = Counter((x // PITCH, y // PITCH) for x, y in scaled.values())
    return scaled if max(heaps.values()) <= _MOST_ON_A_SPOT else None


def _axis(values: tuple[float, ...], unit: float) -> dict[float, float]:
    """Each coordinate in pixels. Wide gaps close up, so a far field cannot dwarf the rest."""
    ordered = sorted(set(values))
    pixels = {ordered[0]: 0.0}
    for before, value in pairwise(ordered):
        pixels[value] = pixels[before] + min((value - before) / unit * PITCH, _WIDEST_GAP)
    return pixels


def _ring_by_ring(rings: dict[str, list[str]]) -> dict[str, Point]:
    """The rings as circles in rows. A shared field stays with the first ring that has it."""
    spots: dict[str, Point] = {}
    radius = max(2 * PITCH, max(map(len, rings.values())) * PITCH / tau)
    for number, ring in enumerate(rings.values()):
        row, column = divmod(number, ceil(sqrt(len(rings))))
        x, y = column * (2 * radius + PITCH), row * (2 * radius + PITCH)
        for index, field in enumerate(ring):
            angle = tau * index / len(ring)
            spots.setdefault(field, (x + radius * sin(angle), y - radius * cos(angle)))
    return spots


def _middle(spots: list[Point]) -> Point:
    xs, ys = zip(*spots, strict=True)
    return fmean(xs), fmean(ys)


def _widened(spots: dict[str, Point], rings: dict[str, list[str]]) -> dict[str, Point]:
    """The fields further apart, if the usual ring is too small to hold its claim."""
    around = [[spots[field] for field in ring] for ring in rings.values()]
    inside = median(
        min(dist(middle, spot) for spot in ring)
        for ring, middle in zip(around, map(_middle, around), strict=True)
    )
    stretch = max(1, (FIELD_RADIUS + _SMALLEST_CLAIM + 12) / max(inside, PITCH / 2))
    return {field: (x * stretch, y * stretch) for field, (x, y) in spots.items()}


def _scattered(box: Box) -> Iterator[Point]:
    """Spots all over the box, from the top down, in rows that do not look like rows."""
    step = max(PITCH, box.width / _TREES_ACROSS, box.height / _TREES_ACROSS)
    columns, rows = int(box.width / step), int(box.height / step)
    for number, (row, column) in enumerate(product(range(rows), range(columns))):
        x, y = column + 0.5 + 0.22 * sin(number**2), row + 0.5 + 0.15 * cos(number**2)
        if sin(number**2 * 7) < 0.6:
            yield box.x + x * box.width / columns, box.y + y * box.height / rows


class _Floor:
    """Discs that do not overlap, filed by the squares in which their centres lie."""

    def __init__(self) -> None:
        self._squares: dict[Point, dict[Point, float]] = defaultdict(dict)
        self._count = 0

    def put(self, wanted: Point, radius: float) -> Point:
        """Put a disc where it is wanted, or else on a free spot nearby."""
        spots = _spiral(wanted, self._count)
        spot = next(spot for spot in spots if self.room(spot) >= radius)
        self._count += 1
        self._squares[_square(spot)][spot] = radius
        return spot

    def grow(self, centre: Point, most: float) -> float:
        """Let a disc take the room around it, and give its new radius."""
        discs = self._squares[_square(centre)]
        least = discs.pop(centre)
        discs[centre] = max(least, min(most, self.room(centre) - 4))
        return discs[centre]

    def room(self, spot: Point) -> float:
        column, row = _square(spot)
        near = product((column - 1, column, column + 1), (row - 1, row, row + 1))
        discs = (disc for square in near for disc in self._squares.get(square, {}).items())
        return min((dist(spot, centre) - radius for centre, radius in discs), default=_CELL)


def _square(spot: Point) -> Point:
    return spot[0] // _CELL, spot[1] // _CELL


def _spiral(centre: Point, phase: float) -> Iterator[Point]:
    """Spots ever further out. The steps lengthen, so that even a crowded board is soon left."""
    for step in count():
        reach, angle = 12 * sqrt(step) + step**3 / 200, phase + 2.4 * step
        yield centre[0] + reach * cos(angle), centre[1] + reach * sin(angle)


layout_of = lru_cache(4)(Layout)
