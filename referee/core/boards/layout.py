"""A board's layout: its spots, where they are drawn, and which are next to each other."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from referee.core.errors import Fault, reject
from referee.core.scoring.table import TableWarning

BoardT = TypeVar("BoardT")
DataT = TypeVar("DataT")


class Spot(Struct, frozen=True, gc=False):
    """What a player can point at: a hex, a field or a claim."""

    id: str
    kind: str
    x: float
    y: float
    radius: float
    neighbours: tuple[str, ...] = ()

    @property
    def centre(self) -> tuple[float, float]:
        return self.x, self.y


class Plan(NamedTuple):
    """The part of a layout that is drawn. It has no words, so it can be kept."""

    width: int
    height: int
    spots: Sequence[Spot]


class Layout(Struct, Generic[DataT], frozen=True):
    board: DataT
    width: int
    height: int
    spots: Sequence[Spot]
    warnings: list[TableWarning]
    """What is allowed, but probably a slip. Pointers are as into a request."""


def framed(spots: Sequence[Spot], margin: float) -> Plan:
    """The spots moved to within a margin of 0, and rounded as a picture writes its numbers."""
    left = min(spot.x - spot.radius for spot in spots) - margin
    top = min(spot.y - spot.radius for spot in spots) - margin
    moved = tuple(
        replace(s, x=round(s.x - left, 2), y=round(s.y - top, 2), radius=round(s.radius, 2))
        for s in spots
    )
    width = ceil(max(spot.x + spot.radius for spot in moved) + margin)
    height = ceil(max(spot.y + spot.radius for spot in moved) + margin)
    return Plan(width, height, moved)


def read_spots(
    find_spots: Callable[[BoardT, str], Sequence[str]],
    board: BoardT,
    names: Iterable[str],
    pointer: str,
) -> list[Sequence[str]]:
    """For each typed name, the ids that it means. Raises `Invalid` at `pointer`/N if none."""
    found = [(name, find_spots(board, name)) for name in names]
    faults = (
        Fault(f"{pointer}/{number}", f'The board has no spot "{name}".')
        for number, (name, ids) in enumerate(found)
        if not ids
    )
    reject("invalid_request", faults)
    return [ids for _, ids in found]
