"""Matching names and ids as people type them."""

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar
from unicodedata import normalize

from referee.core.errors import Fault

T = TypeVar("T")


def fold(name: str) -> str:
    """What is left of a name without its letter case, outer spaces and Unicode normal form."""
    if name.isascii():
        return name.strip().lower()
    # Compatibility caseless matching, as the Unicode standard defines it (D146).
    return normalize(
        "NFKD", normalize("NFKD", normalize("NFD", name).casefold()).casefold()
    ).strip()


class Index(Generic[T]):
    """Things by name. Of two names that match each other, the first counts."""

    __slots__ = ("_folded", "exact")

    def __init__(self, entries: Iterable[tuple[str, T]]) -> None:
        self._folded: dict[str, T] = {}
        self.exact = {name: self._folded.setdefault(fold(name), thing) for name, thing in entries}

    def find(self, name: str) -> T | None:
        found = self.exact.get(name)
        return self._folded.get(fold(name)) if found is None else found


def numbered(names: Iterable[str]) -> Index[int]:
    """Each name's place in the list."""
    return Index((name, number) for number, name in enumerate(names))


def repeats(names: Iterable[str], pointer: str) -> Iterator[Fault]:
    """A fault for each name that matches an earlier one. `pointer` has `{}` for the index."""
    seen: dict[str, str] = {}
    for number, name in enumerate(names):
        folded = fold(name)
        if folded in seen:
            yield Fault(pointer.format(number), f'"{name}" repeats "{seen[folded]}".')
        seen.setdefault(folded, name)
