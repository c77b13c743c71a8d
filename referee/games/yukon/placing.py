"""Where the fields and the claims lie.

A board's coordinates may be in any unit, or say nothing at all. Whatever they are, no two
fields or claims cover each other here, so each can be seen and clicked.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count, pairwise, product
from math import ceil, cos, dist, sin, sqrt, tau
from statistics import fmean, median

from referee.core.drawing.svg import Point
from referee.games.yukon.board_data import FieldData

PITCH = 46
"""The usual distance from a field to the nearest other."""
FIELD_RADIUS = 17
CLAIM_RADIUS = 60
_SMALLEST_CLAIM = 24
_SMALLEST_BOARD = 12 * PITCH
_WIDEST_GAP = 8 * PITCH
_SAMPLES = 64
_MOST_ON_A_SPOT = 12
_CELL = 2 * CLAIM_RADIUS

Disc = tuple[Point, float]
Rings = Mapping[str, Sequence[str]]


def place(given: Sequence[FieldData], rings: Rings) -> tuple[dict[str, Point], dict[str, Disc]]:
    """Each field's centre, and each claim's centre and radius."""
    wanted = _widened(_as_given(given) or _ring_by_ring(rings), rings)
    floor = Floor()
    fields = {field.id: floor.put(wanted[field.id], FIELD_RADIUS) for field in given}
    centres = {
        id: floor.put(_middle([fields[field] for field in ring]), _SMALLEST_CLAIM)
        for id, ring in rings.items()
    }
    return fields, {id: (at, floor.grow(at, CLAIM_RADIUS)) for id, at in centres.items()}


def _as_given(fields: Sequence[FieldData]) -> dict[str, Point] | None:
    """The board's own coordinates at a scale that suits, unless they heap the fields up."""
    given = [(field.x, field.y) for field in fields]
    spots = sorted(set(given))
    if len(spots) * 2 <= len(given):
        return None
    sample = spots[:: ceil(len(spots) / _SAMPLES)]
    nearest = sorted(min(dist(one, other) for other in spots if other != one) for one in sample)
    unit = nearest[len(nearest) // 4]
    xs, ys = (_axis(values, unit) for values in zip(*given, strict=True))
    stretch = max(1, _SMALLEST_BOARD / max(*xs.values(), *ys.values()))
    scaled = {f.id: (xs[f.x] * stretch, ys[f.y] * stretch) for f in fields}
    heaps = Counter((x // PITCH, y // PITCH) for x, y in scaled.values())
    return scaled if max(heaps.values()) <= _MOST_ON_A_SPOT else None


def _axis(values: tuple[float, ...], unit: float) -> dict[float, float]:
    """Each coordinate in pixels. Wide gaps close up, so a far field cannot dwarf the rest."""
    ordered = sorted(set(values))
    pixels = {ordered[0]: 0.0}
    for before, value in pairwise(ordered):
        pixels[value] = pixels[before] + min((value - before) / unit * PITCH, _WIDEST_GAP)
    return pixels


def _ring_by_ring(rings: Rings) -> dict[str, Point]:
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


def _widened(spots: dict[str, Point], rings: Rings) -> dict[str, Point]:
    """The fields further apart, if the usual ring is too small to hold its claim."""
    around = [[spots[field] for field in ring] for ring in rings.values()]
    inside = median(
        min(dist(middle, spot) for spot in ring)
        for ring, middle in zip(around, map(_middle, around), strict=True)
    )
    stretch = max(1, (FIELD_RADIUS + _SMALLEST_CLAIM + 12) / max(inside, PITCH / 2))
    return {field: (x * stretch, y * stretch) for field, (x, y) in spots.items()}


class Floor:
    """Discs that do not overlap, filed by the squares in which their centres lie."""

    def __init__(self, discs: Iterable[Disc] = ()) -> None:
        self._squares: dict[Point, dict[Point, float]] = defaultdict(dict)
        self._count = 0
        for centre, radius in discs:
            self._squares[_square(centre)][centre] = radius

    def put(self, wanted: Point, radius: float) -> Point:
        """Put a disc where it is wanted, or else on a free spot nearby."""
        spots = _spiral(wanted, self._count)
        spot = next(spot for spot in spots if all(gap >= radius for gap in self._gaps(spot)))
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
        return min(self._gaps(spot), default=_CELL)

    def _gaps(self, spot: Point) -> Iterator[float]:
        """To each disc nearby. Those of its own square, which are likely in the way, come first."""
        column, row = _square(spot)
        for square in product((column, column - 1, column + 1), (row, row - 1, row + 1)):
            for centre, radius in self._squares.get(square, {}).items():
                yield dist(spot, centre) - radius


def _square(spot: Point) -> Point:
    return spot[0] // _CELL, spot[1] // _CELL


def _spiral(centre: Point, phase: float) -> Iterator[Point]:
    """Spots ever further out. The steps lengthen, so that even a crowded board is soon left."""
    for step in count():
        reach, angle = 12 * sqrt(step) + step**3 / 200, phase + 2.4 * step
        yield centre[0] + reach * cos(angle), centre[1] + reach * sin(angle)
