"""An author's `table_counts`, as the scorers of a physical table."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from msgspec import convert

from referee.core.errors import Fault, reject
from referee.core.names.matching import repeats
from referee.core.rules.standings import winners
from referee.core.scoring.majority import Payout
from referee.core.scoring.table import Score, Scorer, table_standings
from referee.plugin import TableCount, TableScore


def scorers(counts: Mapping[str, TableCount]) -> dict[str, Scorer]:
    named = {kind for kind in counts if "final" in re.split(r"[\W_]", kind)}
    return {
        kind: Scorer(type(count.example), partial(_score, count, kind in named, bool(named)))
        for kind, count in counts.items()
    }


def _score(count: TableCount, is_named_final: bool, has_final: bool, counts: Any) -> Score:
    reject("invalid_request", _name_faults(counts))
    scored = count.score(counts)
    is_plain = not isinstance(scored, TableScore)
    scores, paid, warnings = scored if isinstance(scored, TableScore) else TableScore(scored)
    reject("invalid_request", repeats(scores, ""))  # The names may stand elsewhere in the counts.
    totals = dict(scores)
    for award in (award for payout in paid for award in payout.awards):
        totals[award.player] = totals.get(award.player, 0) + award.amount
    names, points = list(totals), list(totals.values())
    by_default = is_named_final or (is_plain and not has_final)
    won = winners(names, points) if (by_default if count.final is None else count.final) else []
    payouts = convert(paid, list[Payout], from_attributes=True)
    return Score(payouts, [], table_standings(names, points), won, list(warnings))


def _name_faults(counts: Any) -> Iterator[Fault]:
    """Of a list of `players`: their names, or structs that have a `name`."""
    players = getattr(counts, "players", None)
    if isinstance(players, list | tuple):
        names: list[Any] = [getattr(each, "name", each) for each in players]
        if all(isinstance(name, str) for name in names):
            yield from repeats(names, "/players/{}" + "/name" * (names != list(players)))
