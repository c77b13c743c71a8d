"""Hexes as the bits of an integer (SR-1.1).

A hex's *cell* is the number of its bit. Columns are skewed so that a step in a given direction
is the same shift everywhere, and spare bits between columns keep a step from wrapping round.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import compress
from operator import itemgetter
from typing import TypeVar

from referee.core.names import fold

T = TypeVar("T")

HEADINGS = ("n", "ne", "se", "s", "sw", "nw")
MAX_ROWS = 40

_CELLS = list(range(26 * (MAX_ROWS + 2)))
_NAME = re.compile(r"([a-z])([1-9][0-9]?)")
_DIGITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")


def coordinates(name: str) -> tuple[int, int] | None:
    """The column (from 0) and the row (from 1) of a hex, or None if `name` is no hex's name."""
    match = _NAME.fullmatch(fold(name))
    if match is None or int(match[2]) > MAX_ROWS:
        return None
    return ord(match[1]) - ord("a"), int(match[2])


class Grid:
    __slots__ = ("shifts", "stride")

    def __init__(self, rows: int) -> None:
        self.stride = stride = rows + 2
        self.shifts = (-1, stride - 1, stride, 1, 1 - stride, -stride)

    def cell(self, column: int, row: int) -> int:
        return column * self.stride + row - column // 2

    def heading(self, origin: int, neighbour: int) -> int:
        return self.shifts.index(neighbour - origin)

    def around(self, hexes: int) -> int:
        """These hexes and their neighbours, on the board or off it."""
        north, south = hexes | hexes >> 1, hexes | hexes << 1
        return north | south | north << self.stride | south >> self.stride


def mask(numbers: Iterable[int]) -> int:
    bits = 0
    for number in numbers:
        bits |= 1 << number
    return bits


def members(bits: int) -> list[int]:
    """The numbers of the set bits, lowest first. For a few bits; `flags` is faster for many."""
    numbers = []
    while bits:
        numbers.append(highest := bits.bit_length() - 1)
        bits ^= 1 << highest
    return numbers[::-1]


def flags(bits: int) -> bytes:
    """A byte for each bit, lowest first, to select with `itertools.compress`."""
    return bin(bits)[:1:-1].encode().translate(_DIGITS_TO_FLAGS)


def picker(hexes: int) -> Callable[[Sequence[T]], Sequence[T]]:
    """A function that takes the entries of these hexes from any table by cell."""
    cells = [*compress(_CELLS, flags(hexes))]
    return itemgetter(*cells) if len(cells) > 1 else lambda table: [table[cell] for cell in cells]
