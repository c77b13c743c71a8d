"""Scoring a physical table from the claims that each player owns (GY-6.2)."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from referee.core.errors import reject
from referee.core.names.matching import repeats
from referee.core.rules.standings import winners
from referee.core.scoring.table import Score, Scorer, TableWarning, table_standings, too_many
from referee.games.yukon.board import BOARDS
from referee.games.yukon.words import warnings as words

# The default board has the printed game's claims.
_PRINTED = BOARDS.bundled[BOARDS.default]
_CLAIMS_WORTH = Counter(ground.nuggets for ground in _PRINTED.grounds.values())


class Owner(Struct, frozen=True):
    name: str
    claims: list[int] = []


class FinalCounts(Struct, frozen=True):
    players: list[Owner]


def score(counts: FinalCounts) -> Score:
    """Add up each player's nuggets. Raises `Invalid`."""
    names = [player.name for player in counts.players]
    reject("invalid_request", repeats(names, "/players/{}/name"))
    totals = [sum(player.claims) for player in counts.players]
    standings = table_standings(names, totals)
    return Score([], [], standings, winners(names, totals), list(_warnings(counts)))


def _warnings(counts: FinalCounts) -> Iterator[TableWarning]:
    by_worth: dict[int, list[tuple[str, int]]] = {worth: [] for worth in _CLAIMS_WORTH}
    for seat, player in enumerate(counts.players):
        at = f"/players/{seat}/claims"
        owned = [(at, len(player.claims))]
        yield from too_many("too_many_guards", owned, _PRINTED.team_size, words.too_many_guards)
        for index, worth in enumerate(player.claims):
            if worth in by_worth:
                by_worth[worth].append((f"{at}/{index}", 1))
            else:
                yield TableWarning("unlikely_claim", f"{at}/{index}", words.unlikely_claim(worth))
    for worth, claims in by_worth.items():
        text = partial(words.too_many_claims, worth)
        yield from too_many("too_many_claims", claims, _CLAIMS_WORTH[worth], text)


SCORERS = {"final": Scorer(FinalCounts, score)}
