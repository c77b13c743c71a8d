"""Matching names and ids as people type them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Generic, TypeVar
from unicodedata import normalize

from referee.core.errors import Fault, Invalid
from referee.core.language.words import faults

T = TypeVar("T")

# For a character class: Unicode's default ignorable code points, and the blank Braille cell.
INVISIBLE = (
    "\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a"
    "\U000e0000-\U000e0fff"
)
# With accents, and the vowel points of Hebrew and Arabic.
_LEFT_UNTYPED = re.compile(f"[{INVISIBLE}\u0300-\u036f\u05b0-\u05bc\u064b-\u0652]")
_PLAIN_LETTERS = str.maketrans("\u0131øłđħ\u2019", "ioldh'")
_LEAST_LIKENESS = 0.4


def fold(name: str) -> str:
    """What is left of a name without its letter case, outer spaces and Unicode normal form."""
    if name.isascii():
        return name.strip().lower()
    # Compatibility caseless matching, as the Unicode standard defines it (D146).
    return normalize(
        "NFKD", normalize("NFKD", normalize("NFD", name).casefold()).casefold()
    ).strip()


def loosen(name: str) -> str:
    """What is left of a folded name without its accents, invisible characters and extra spaces."""
    return " ".join(_LEFT_UNTYPED.sub("", fold(name)).translate(_PLAIN_LETTERS).split())


def _letter_pairs(name: str) -> frozenset[tuple[str, str]]:
    return frozenset(pairwise(f" {loosen(name)} "))


class Index(Generic[T]):
    """Things by name. Of two names that match each other, the first counts."""

    def __init__(self, entries: Iterable[tuple[str, T]]) -> None:
        self._folded: dict[str, T] = {}
        self.exact = {name: self._folded.setdefault(fold(name), thing) for name, thing in entries}

    def find(self, name: str) -> T | None:
        """The thing of this name, whatever its letter case, outer spaces and normal form."""
        found = self.exact.get(name)
        return self._folded.get(fold(name)) if found is None else found

    def resolve(self, reference: str) -> T | None:
        """The thing of this name, or else the only one whose name is loosely the same."""
        found = self.exact.get(reference)
        if found is None:
            found = self._folded.get(fold(reference))
        return self._loose.get(loosen(reference)) if found is None else found

    def nearest(self, reference: str) -> str | None:
        """The name that is most like this one, unless none is much like it."""
        typed, nearest, best = _letter_pairs(reference), None, _LEAST_LIKENESS
        for name, pairs in self._pairs.items():
            # Dice's coefficient. difflib would take seconds over a large state full of slips.
            likeness = 2 * len(typed & pairs) / (len(typed) + len(pairs))
            if likeness > best:
                nearest, best = name, likeness
        return nearest

    @cached_property
    def _loose(self) -> dict[str, T | None]:
        loose: dict[str, T | None] = {}
        for name, thing in self._folded.items():
            key = loosen(name)
            loose[key] = None if key in loose or not key else thing
        return loose

    @cached_property
    def _pairs(self) -> dict[str, frozenset[tuple[str, str]]]:
        return {name: _letter_pairs(name) for name in self.exact}


class Labels:
    """For someone who gave a thing's name where its id is wanted, or misspelled either."""

    def __init__(self, ids_and_names: Sequence[tuple[str, str]]) -> None:
        self._ids = Index(
            [(id, id) for id, _ in ids_and_names] + [(name, id) for id, name in ids_and_names]
        )

    def nearest_id(self, reference: str) -> str | None:
        label = self._ids.nearest(reference)
        return None if label is None else self._ids.exact[label]


def numbered(names: Iterable[str]) -> Index[int]:
    """Each name's place in the list."""
    return Index((name, number) for number, name in enumerate(names))


def known(names: Iterable[str]) -> Index[str]:
    """Each name as it was first spelled."""
    return Index((name, name) for name in names)


def find_player(names: Iterable[str], reference: str) -> int | None:
    """The seat of the player who has this name, or else of the only one who loosely has it."""
    return numbered(names).resolve(reference)


def unknown_player(names: Iterable[str], reference: str) -> str:
    """What to say when `find_player` finds nobody."""
    return faults.no_player(reference, numbered(names).nearest(reference))


def repeats(names: Iterable[str], pointer: str) -> Iterator[Fault]:
    """A fault for each name that matches an earlier one. `pointer` has `{}` for the index."""
    seen: dict[str, str] = {}
    for number, name in enumerate(names):
        folded = fold(name)
        if folded in seen:
            yield Fault(pointer.format(number), faults.repeated(name, seen[folded]))
        seen.setdefault(folded, name)


def seat_of(names: Sequence[str], name: str, pointer: str) -> int:
    """The seat of the player whom a request names at `pointer`. Raises `Invalid` for a stranger."""
    if (seat := find_player(names, name)) is None:
        raise Invalid("invalid_request", [Fault(pointer, unknown_player(names, name))])
    return seat
