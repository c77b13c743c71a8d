"""Hexes as the bits of an integer (SR-1.1).

A hex's *cell* is the number of its bit. Columns are skewed so that a step in a given direction
is the same shift everywhere, and spare bits between columns keep a step from wrapping round.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import itemgetter
from typing import Generic, TypeVar

from referee.core.names.matching import fold

T = TypeVar("T")

HEADINGS = ("n", "ne", "se", "s", "sw", "nw")
MAX_ROWS = 40

_NAME = re.compile(r"([a-z])([1-9][0-9]?)")


def coordinates(name: str) -> tuple[int, int] | None:
    """The column (from 0) and the row (from 1) of a hex, or None if `name` is no hex's name."""
    match = _NAME.fullmatch(fold(name))
    if match is None or int(match[2]) > MAX_ROWS:
        return None
    return ord(match[1]) - ord("a"), int(match[2])


def hex_name(column: int, row: int) -> str:
    return f"{chr(ord('A') + column)}{row}"


class Grid:
    __slots__ = ("shifts", "stride")

    def __init__(self, rows: int) -> None:
        self.stride = stride = rows + 2
        self.shifts = (-1, stride - 1, stride, 1, 1 - stride, -stride)

    def cell(self, column: int, row: int) -> int:
        return column * self.stride + row - column // 2

    def coordinates(self, cell: int) -> tuple[int, int]:
        """The column and the row of a cell."""
        column = 2 * cell // (2 * self.stride - 1)
        return column, cell - self.cell(column, 0)

    def neighbours(self, cell: int) -> list[int]:
        """The six cells round one, on the board or off it, in the order of `HEADINGS`."""
        return [cell + shift for shift in self.shifts]

    def heading(self, origin: int, neighbour: int) -> int:
        return self.shifts.index(neighbour - origin)

    def around(self, hexes: int) -> int:
        """These hexes and their neighbours, on the board or off it."""
        north, south = hexes | hexes >> 1, hexes | hexes << 1
        return north | south | north << self.stride | south >> self.stride

    def around_two(self, hexes: int) -> int:
        """The neighbours of at least two of these hexes, which must not touch each other."""
        north, south = hexes >> 1, hexes << 1
        east, west = (hexes | north) << self.stride, (hexes | south) >> self.stride
        return north & south | east & west | (north | south) & (east | west)

    def trips(
        self, start: int, heading: int | None, free: int, stops: int = 0, goals: int = 0
    ) -> Iterator[int]:
        """The hexes that a locomotive first reaches in one move, in two, and so on (SR-5.1).

        It keeps to `free` hexes, and goes no further than one of the `stops`. A move may
        reach nothing new, and only turn it towards what the next one reaches. The move
        that reaches one of the `goals` is the last.
        """
        stride, slant, unseen, onward = self.stride, self.stride - 1, free, ~stops
        # A flood for each heading: where it stands facing that way, and where it has yet to.
        facing = [start if heading is None else 0] * 6
        facing[heading or 0] = start
        n, ne, se, s, sw, nw = facing
        to_n = to_ne = to_se = to_s = to_sw = to_nw = free
        while True:
            nw_n, ne_se, s_sw = nw | n, ne | se, s | sw
            n, ne, se, s, sw, nw = (
                (nw_n | ne) >> 1 & to_n,
                (n | ne_se) << slant & to_ne,
                (ne_se | s) << stride & to_se,
                (se | s_sw) << 1 & to_s,
                (s_sw | nw) >> slant & to_sw,
                (sw | nw_n) >> stride & to_nw,
            )
            reached = n | ne | se | s | sw | nw
            if not reached:
                return
            yield (new := reached & unseen)
            if reached & goals:
                return
            unseen ^= new
            to_n, to_ne, to_se = to_n ^ n, to_ne ^ ne, to_se ^ se
            to_s, to_sw, to_nw = to_s ^ s, to_sw ^ sw, to_nw ^ nw
            if reached & stops:
                n, ne, se, s, sw, nw = [hexes & onward for hexes in (n, ne, se, s, sw, nw)]


def mask(numbers: Iterable[int]) -> int:
    bits = 0
    for number in numbers:
        bits |= 1 << number
    return bits


def members(bits: int) -> list[int]:
    """The numbers of the set bits, lowest first. For a few bits; a `Table` is faster for many."""
    numbers = []
    while bits:
        numbers.append(highest := bits.bit_length() - 1)
        bits ^= 1 << highest
    return numbers[::-1]


class Table(Generic[T]):
    """An entry for each bit of a set. It remembers what each value of each byte stands for."""

    __slots__ = ("_by_byte", "_entries")

    def __init__(self, entries: Sequence[T]) -> None:
        self._entries = entries
        self._by_byte: list[list[tuple[T, ...] | None]] = [[None] * 256 for _ in entries[::8]]

    def pick(self, bits: int) -> list[T]:
        """The entries of the set bits, lowest first."""
        picked: list[T] = []
        by_byte = self._by_byte
        for place, byte in enumerate(bits.to_bytes((bits.bit_length() + 7) // 8, "little")):
            if (entries := by_byte[place][byte]) is None:
                entries = by_byte[place][byte] = self._of_byte(place, byte)
            picked += entries
        return picked

    def _of_byte(self, place: int, byte: int) -> tuple[T, ...]:
        return tuple([self._entries[8 * place + bit] for bit in members(byte)])


_CELLS = Table(list(range(26 * (MAX_ROWS + 2))))


def picker(hexes: int) -> Callable[[Sequence[T]], Sequence[T]]:
    """A function that takes the entries of these hexes from any list by cell."""
    cells = _CELLS.pick(hexes)
    return itemgetter(*cells) if len(cells) > 1 else lambda table: [table[cell] for cell in cells]
