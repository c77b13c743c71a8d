"""Counts that the printed game cannot produce."""

from collections.abc import Iterator, Mapping
from functools import partial

from referee.core.errors import pointer_step
from referee.core.names.matching import Index
from referee.core.scoring.table import TableWarning, too_many
from referee.games.rocket.board import BOARDS
from referee.games.rocket.facts import GOODS
from referee.games.rocket.options import Options
from referee.games.rocket.table.counts import (
    GOOD_NAMES,
    CityCounts,
    Entry,
    FinalCounts,
    TownCounts,
    held,
    line_names,
)
from referee.games.rocket.words import warnings as words

# The default board has the printed game's numbers of everything.
_PRINTED = BOARDS.bundled[BOARDS.default]
_CITY_TOKENS = max(city.slots.bit_count() for city in _PRINTED.cities)
_EXTRA_SHARES = 16
_SMALLEST_PAYOUT = 500 // 3  # Three tie for second on a line of one place.

Counts = list[tuple[str, int]]


def entry_warnings(entry: Entry, at: str = "") -> Iterator[TableWarning]:
    def counts(field: str) -> Counts:
        return [(f"{at}/players/{index}/{field}", n) for index, n in enumerate(held(entry))]

    if isinstance(entry, CityCounts):
        yield from too_many(
            "too_many_tokens", counts("tokens"), _CITY_TOKENS, words.too_many_city_tokens
        )
        return
    yield from _places(entry.places, f"{at}/places")
    if not isinstance(entry, TownCounts):
        yield from _shares(counts("shares"))
        return
    if entry.places == 1:
        yield TableWarning("too_few_places", f"{at}/places", words.too_few_places())
    for count in counts("stations"):
        yield from _stations([count])


def final_warnings(final: FinalCounts, options: Options, at: str = "") -> Iterator[TableWarning]:
    players = {f"{at}/players/{index}": player for index, player in enumerate(final.players)}
    for here, player in players.items():
        money = player.money
        if money and (money < _SMALLEST_PAYOUT or money % options.rounding):
            yield TableWarning("unlikely_money", f"{here}/money", words.unlikely_money(money))
        yield from _stations(
            [(f"{here}/stations{pointer_step(key)}", n) for key, n in player.stations.items()]
        )
    for good in GOODS:
        tokens = [
            c for h, p in players.items() for c in _keyed(f"{h}/tokens", p.tokens, GOOD_NAMES, good)
        ]
        yield from too_many(
            "too_many_tokens",
            tokens,
            _PRINTED.good_slots[good].bit_count(),
            partial(words.too_many_tokens, good),
        )
    passengers = [(f"{here}/passengers", player.passengers) for here, player in players.items()]
    yield from too_many(
        "too_many_passengers", passengers, _PRINTED.supply.passengers, words.too_many_passengers
    )
    lines = [(f"{at}/lines/{index}", 1) for index in range(len(final.lines))]
    yield from too_many("too_many_lines", lines, len(_PRINTED.line_ids), words.too_many_lines)
    names = line_names(final)
    for index, line in enumerate(final.lines):
        yield from _places(line.places, f"{at}/lines/{index}/places")
        yield from _shares(
            [
                c
                for h, p in players.items()
                for c in _keyed(f"{h}/shares", p.shares, names, line.name)
            ]
        )


def _keyed(at: str, counts: Mapping[str, int], names: Index[str], only: str) -> Counts:
    return [
        (at + pointer_step(key), count)
        for key, count in counts.items()
        if names.resolve(key) == only
    ]


def _places(places: int, at: str) -> Iterator[TableWarning]:
    return too_many("too_many_places", [(at, places)], len(_PRINTED.places), words.too_many_places)


def _stations(counts: Counts) -> Iterator[TableWarning]:
    return too_many("too_many_stations", counts, _PRINTED.supply.stations, words.too_many_stations)


def _shares(counts: Counts) -> Iterator[TableWarning]:
    return too_many(
        "too_many_shares", counts, _PRINTED.supply.shares + _EXTRA_SHARES, words.too_many_shares
    )
