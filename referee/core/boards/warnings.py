"""What the warnings about boards share. They are for what is allowed, but probably not meant."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from referee.core.errors import MAX_FAULTS
from referee.core.language.words import pictures
from referee.core.scoring.table import TableWarning

Count = tuple[str, str, int]
"""A pointer into a board, what is counted there in words, and the number."""


def warnings_of(code: str, found: Iterable[tuple[str, str]]) -> list[TableWarning]:
    """A warning for each pointer into a board and its text, up to a number that can be read."""
    first = islice(found, MAX_FAULTS)
    return [TableWarning(code, f"/custom_board{pointer}", text) for pointer, text in first]


def unlike_printed(counts: Iterable[tuple[Count, int]]) -> list[TableWarning]:
    """The warnings for those counts that differ from the printed game's, which comes with each."""
    differing = (
        (pointer, pictures.unlike_printed(things, here, printed))
        for (pointer, things, here), printed in counts
        if here != printed
    )
    return warnings_of("unlike_printed", differing)


def cut_off_parts(neighbours: Mapping[str, Sequence[str]]) -> list[set[str]]:
    """Each part of a board that nothing joins to its largest, or to the first of several."""
    parts = list(_parts(neighbours))
    parts.remove(max(parts, key=len))
    return parts


def _parts(neighbours: Mapping[str, Sequence[str]]) -> Iterator[set[str]]:
    seen: set[str] = set()
    for first in neighbours:
        if first not in seen:
            part, edge = {first}, {first}
            while edge := {other for id in edge for other in neighbours[id]} - part:
                part |= edge
            seen |= part
            yield part
