"""The payouts for counts from a table."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from referee.core.errors import reject
from referee.core.names.matching import Index, known
from referee.core.rules.shapes import type_of
from referee.core.rules.standings import winners
from referee.core.scoring.majority import Payout
from referee.core.scoring.table import Scorer, TableWarning, table_standings
from referee.games.rocket.facts import GOODS, PASSENGERS
from referee.games.rocket.merger import swaps
from referee.games.rocket.options import Options
from referee.games.rocket.payouts import Contest, Holdings, final_contests, payout
from referee.games.rocket.table.counts import (
    GOOD_NAMES,
    CityCounts,
    Entry,
    FinalCounts,
    FinalHolder,
    MergerCounts,
    RocketScore,
    Sheet,
    TownCounts,
    held,
    line_names,
    options_of,
)
from referee.games.rocket.table.faults import final_faults, name_faults, sheet_faults
from referee.games.rocket.table.warnings import entry_warnings, final_warnings
from referee.games.rocket.words import warnings as words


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
        warnings += _cash_warnings(final, dict(zip(names, totals, strict=True)))
    warnings += final_warnings(final, options, "/final")
    counted = (player.money for player in _seated(final, names))
    cash = [total if money is None else money for money, total in zip(counted, totals, strict=True)]
    last = _final_payouts(final, names, options)
    totals = _totals(names, cash, last)
    standings = table_standings(names, totals)
    return RocketScore(payouts + last, [], standings, winners(names, totals), warnings, options)


def _cash_warnings(final: FinalCounts, paid: Mapping[str, int]) -> Iterator[TableWarning]:
    totals = Index(paid.items())
    for index, player in enumerate(final.players):
        total = totals.resolve(player.name) or 0
        if player.money is not None and player.money != total:
            text = words.cash_differs(player.name, player.money, total)
            yield TableWarning("cash_differs", f"/final/players/{index}/money", text)


def _entry_payout(entry: Entry, names: Sequence[str], options: Options) -> Payout:
    seated = known(names)
    given = {
        seated.resolve(p.name): count for p, count in zip(entry.players, held(entry), strict=True)
    }
    holdings = tuple(given.get(name, 0) for name in names)
    places = 0 if isinstance(entry, CityCounts) else entry.places
    return payout(Contest(type_of(entry), entry.subject, holdings, places), names, options)


def _seated(final: FinalCounts, names: Sequence[str]) -> list[FinalHolder]:
    seated = known(names)
    given = {seated.resolve(player.name): player for player in final.players}
    return [given.get(name, FinalHolder(name)) for name in names]


def _final_payouts(final: FinalCounts, names: Sequence[str], options: Options) -> list[Payout]:
    players, named = _seated(final, names), line_names(final)
    tokens = [(good, _column((p.tokens for p in players), GOOD_NAMES, good)) for good in GOODS]
    tokens.append((PASSENGERS, tuple(player.passengers for player in players)))
    lines = [
        (
            line.name,
            line.places,
            _column((player.stations for player in players), named, line.name),
            _column((player.shares for player in players), named, line.name),
        )
        for line in final.lines
    ]
    return [payout(contest, names, options) for contest in final_contests(tokens, lines)]


def _column(rows: Iterable[Mapping[str, int]], names: Index[str], only: str) -> Holdings:
    return tuple(sum(n for key, n in row.items() if names.resolve(key) == only) for row in rows)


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
