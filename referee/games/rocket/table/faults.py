"""Counts that cannot be scored, because they name something unknown or twice."""

from collections.abc import Iterator, Mapping, Sequence

from referee.core.errors import Fault, pointer_step
from referee.core.names import fold, repeats
from referee.core.words import listed
from referee.games.rocket.facts import GOODS
from referee.games.rocket.table.counts import Entry, FinalCounts, Sheet, options_of


def name_faults(counts: Entry | FinalCounts, at: str = "") -> Iterator[Fault]:
    return repeats((player.name for player in counts.players), at + "/players/{}/name")


def final_faults(final: FinalCounts, at: str = "") -> Iterator[Fault]:
    yield from name_faults(final, at)
    lines = [line.name for line in final.lines]
    yield from repeats(lines, at + "/lines/{}/name")
    for index, player in enumerate(final.players):
        here = f"{at}/players/{index}"
        yield from _key_faults(player.tokens, GOODS, "good", f"{here}/tokens")
        yield from _key_faults(player.stations, lines, "line", f"{here}/stations")
        yield from _key_faults(player.shares, lines, "line", f"{here}/shares")


def sheet_faults(sheet: Sheet) -> Iterator[Fault]:
    yield from repeats(sheet.players, "/players/{}")
    for index, entry in enumerate(sheet.entries):
        yield from name_faults(entry, f"/entries/{index}")
        yield from _part_faults(sheet, entry, f"/entries/{index}")
    if sheet.final is not None:
        yield from final_faults(sheet.final, "/final")
        yield from _part_faults(sheet, sheet.final, "/final")


def _part_faults(sheet: Sheet, part: Entry | FinalCounts, at: str) -> Iterator[Fault]:
    seated = set(map(fold, sheet.players))
    for index, player in enumerate(part.players):
        if fold(player.name) not in seated:
            yield Fault(
                f"{at}/players/{index}/name", _unknown("player", player.name, sheet.players)
            )
    if part.options is not None and part.options != options_of(sheet):
        yield Fault(f"{at}/options", "A sheet has one set of options. Give them at its top.")


def _key_faults(
    counts: Mapping[str, int], known: Sequence[str], kind: str, at: str
) -> Iterator[Fault]:
    folded, seen = set(map(fold, known)), set()
    for key in counts:
        if fold(key) not in folded:
            yield Fault(at + pointer_step(key), _unknown(kind, key, known))
        elif fold(key) in seen:
            yield Fault(at + pointer_step(key), f'The {kind} "{key}" is counted twice.')
        seen.add(fold(key))


def _unknown(kind: str, name: str, known: Sequence[str]) -> str:
    return f'There is no {kind} "{name}".' + (f" Choose {listed(known, 'or')}." if known else "")
