"""Counts that cannot be scored, because they name something unknown or twice.

These are faults in the form of a request, so they are in English only.
"""

from collections.abc import Iterator, Mapping

from referee.core.errors import Fault, pointer_step
from referee.core.language.direction import isolated
from referee.core.language.words import listed
from referee.core.language.words.faults import with_nearest
from referee.core.names.matching import Index, known, repeats
from referee.games.rocket.table.counts import (
    GOOD_NAMES,
    Entry,
    FinalCounts,
    Sheet,
    line_names,
    options_of,
)


def name_faults(counts: Entry | FinalCounts) -> Iterator[Fault]:
    return repeats((player.name for player in counts.players), "/players/{}/name")


def final_faults(final: FinalCounts) -> Iterator[Fault]:
    yield from name_faults(final)
    yield from _count_faults(final)


def sheet_faults(sheet: Sheet) -> Iterator[Fault]:
    yield from repeats(sheet.players, "/players/{}")
    seated = known(sheet.players)
    for index, entry in enumerate(sheet.entries):
        yield from _part_faults(sheet, seated, entry, f"/entries/{index}")
    if sheet.final is not None:
        yield from _count_faults(sheet.final, "/final")
        yield from _part_faults(sheet, seated, sheet.final, "/final")


def _count_faults(final: FinalCounts, at: str = "") -> Iterator[Fault]:
    yield from repeats((line.name for line in final.lines), at + "/lines/{}/name")
    lines = line_names(final)
    for index, player in enumerate(final.players):
        here = f"{at}/players/{index}"
        yield from _reference_faults(_keys(player.tokens, f"{here}/tokens"), GOOD_NAMES, "good")
        yield from _reference_faults(_keys(player.stations, f"{here}/stations"), lines, "line")
        yield from _reference_faults(_keys(player.shares, f"{here}/shares"), lines, "line")


def _part_faults(
    sheet: Sheet, seated: Index[str], part: Entry | FinalCounts, at: str
) -> Iterator[Fault]:
    names = {f"{at}/players/{index}/name": each.name for index, each in enumerate(part.players)}
    yield from _reference_faults(names, seated, "player")
    if part.options is not None and part.options != options_of(sheet):
        yield Fault(f"{at}/options", "A sheet has one set of options. Give them at its top.")


def _keys(counts: Mapping[str, int], at: str) -> dict[str, str]:
    return {at + pointer_step(key): key for key in counts}


def _reference_faults(
    references: Mapping[str, str], names: Index[str], kind: str
) -> Iterator[Fault]:
    """Each reference, by its pointer, must be to one of `names`, and no two to the same."""
    seen = set()
    for pointer, reference in references.items():
        name = names.resolve(reference)
        if name is None:
            detail = f'There is no {kind} "{isolated(reference)}".'
            choices = f" Choose {listed(list(names.exact), 'or')}." if names.exact else ""
            yield Fault(pointer, with_nearest(detail, names.nearest(reference)) + choices)
        elif name in seen:
            yield Fault(pointer, f'The {kind} "{isolated(name)}" is counted twice.')
        seen.add(name)
