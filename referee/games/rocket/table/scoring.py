"""The payouts for counts from a table."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from referee.core.errors import reject
from referee.core.majority import Payout
from referee.core.names import fold
from referee.core.score import Scorer, TableWarning, table_standings
from referee.core.shapes import type_of
from referee.core.standings import winners
from referee.games.rocket.facts import GOODS
from referee.games.rocket.merger import swaps
from referee.games.rocket.options import Options
from referee.games.rocket.payouts import PASSENGERS, Contest, Holdings, final_contests, payout
from referee.games.rocket.table.counts import (
    CityCounts,
    Entry,
    FinalCounts,
    FinalHolder,
    MergerCounts,
    RocketScore,
    Sheet,
    TownCounts,
    held,
    options_of,
)
from referee.games.rocket.table.faults import final_faults, name_faults, sheet_faults
from referee.games.rocket.table.warnings import entry_warnings, final_warnings


def score(counts: Entry | FinalCounts | Sheet) -> RocketScore:
    """Score one city, town or merger, the final count, or a whole evening. Raises `Invalid`."""
    options = options_of(counts)
    if isinstance(counts, Sheet):
        return _score_sheet(counts, options)
    names = [player.name for player in counts.players]
    if isinstance(counts, FinalCounts):
        reject("invalid_request", final_faults(counts))
        payouts = _final_payouts(counts, names, options)
        totals = _totals(names, [player.money or 0 for player in counts.players], payouts)
        warnings = list(final_warnings(counts, options))
        won = winners(names, totals)
        return RocketScore(payouts, [], table_standings(names, totals), won, warnings, options)
    reject("invalid_request", name_faults(counts))
    payouts = [_entry_payout(counts, names, options)]
    standings = table_standings(names, _totals(names, [0] * len(names), payouts))
    swapped = swaps(names, held(counts)) if isinstance(counts, MergerCounts) else []
    return RocketScore(payouts, swapped, standings, [], list(entry_warnings(counts)), options)


def _score_sheet(sheet: Sheet, options: Options) -> RocketScore:
    reject("invalid_request", sheet_faults(sheet))
    names, final = sheet.players, sheet.final
    payouts = [_entry_payout(entry, names, options) for entry in sheet.entries]
    warnings = [
        warning
        for index, entry in enumerate(sheet.entries)
        for warning in entry_warnings(entry, f"/entries/{index}")
    ]
    totals = _totals(names, [0] * len(names), payouts)
    if final is None:
        return RocketScore(payouts, [], table_standings(names, totals), [], warnings, options)

    if sheet.entries:
        warnings += _cash_warnings(final, dict(zip(map(fold, names), totals, strict=True)))
    warnings += final_warnings(final, options, "/final")
    counted = (player.money for player in _seated(final, names))
    cash = [total if money is None else money for money, total in zip(counted, totals, strict=True)]
    last = _final_payouts(final, names, options)
    totals = _totals(names, cash, last)
    standings = table_standings(names, totals)
    return RocketScore(payouts + last, [], standings, winners(names, totals), warnings, options)


def _cash_warnings(final: FinalCounts, paid: Mapping[str, int]) -> Iterator[TableWarning]:
    for index, player in enumerate(final.players):
        total = paid[fold(player.name)]
        if player.money not in (None, total):
            text = f"{player.name} counts {player.money:,} in hand, but the sheet has {total:,}."
            yield TableWarning("cash_differs", f"/final/players/{index}/money", text)


def _entry_payout(entry: Entry, names: Sequence[str], options: Options) -> Payout:
    given = {fold(p.name): count for p, count in zip(entry.players, held(entry), strict=True)}
    holdings = tuple(given.get(fold(name), 0) for name in names)
    places = 0 if isinstance(entry, CityCounts) else entry.places
    return payout(Contest(type_of(entry), entry.subject, holdings, places), names, options)


def _seated(final: FinalCounts, names: Sequence[str]) -> list[FinalHolder]:
    given = {fold(player.name): player for player in final.players}
    return [given.get(fold(name), FinalHolder(name)) for name in names]


def _final_payouts(final: FinalCounts, names: Sequence[str], options: Options) -> list[Payout]:
    players = _seated(final, names)
    tokens = [(good, _column((p.tokens for p in players), good)) for good in GOODS]
    tokens.append((PASSENGERS, tuple(player.passengers for player in players)))
    lines = [
        (
            line.name,
            line.places,
            _column((player.stations for player in players), line.name),
            _column((player.shares for player in players), line.name),
        )
        for line in final.lines
    ]
    return [payout(contest, names, options) for contest in final_contests(tokens, lines)]


def _column(rows: Iterable[Mapping[str, int]], key: str) -> Holdings:
    return tuple(sum(n for name, n in row.items() if fold(name) == fold(key)) for row in rows)


def _totals(names: Sequence[str], cash: Sequence[int], payouts: Iterable[Payout]) -> list[int]:
    totals = dict(zip(names, cash, strict=True))
    for paid in payouts:
        for award in paid.awards:
            totals[award.player] += award.amount
    return list(totals.values())


SCORERS = {
    "city": Scorer(CityCounts, score),
    "town": Scorer(TownCounts, score),
    "merger": Scorer(MergerCounts, score),
    "final": Scorer(FinalCounts, score),
    "sheet": Scorer(Sheet, score),
}
