"""Counts that the printed game cannot produce."""

from collections.abc import Iterator, Mapping

from referee.core.errors import pointer_step
from referee.core.names import fold
from referee.core.score import TableWarning, too_many
from referee.games.rocket.board import BOARDS
from referee.games.rocket.facts import GOODS
from referee.games.rocket.options import Options
from referee.games.rocket.table.counts import CityCounts, Entry, FinalCounts, TownCounts, held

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
        text = "That makes {total} tokens from one city, and a city has {limit}."
        yield from too_many("too_many_tokens", counts("tokens"), _CITY_TOKENS, text)
        return
    yield from _places(entry.places, f"{at}/places")
    if not isinstance(entry, TownCounts):
        yield from _shares(counts("shares"))
        return
    if entry.places == 1:
        text = "A line that reaches a town has at least 2 places, with its start town."
        yield TableWarning("too_few_places", f"{at}/places", text)
    for count in counts("stations"):
        yield from _stations([count])


def final_warnings(final: FinalCounts, options: Options, at: str = "") -> Iterator[TableWarning]:
    players = {f"{at}/players/{index}": player for index, player in enumerate(final.players)}
    for here, player in players.items():
        money = player.money
        if money and (money < _SMALLEST_PAYOUT or money % options.rounding):
            text = f"No payouts add up to {money:,}. Is a thousands separator misread?"
            yield TableWarning("unlikely_money", f"{here}/money", text)
        yield from _stations(_keyed(f"{here}/stations", player.stations))
    for good in GOODS:
        tokens = [c for h, p in players.items() for c in _keyed(f"{h}/tokens", p.tokens, good)]
        text = f"That makes {{total}} {good} tokens, and the game has {{limit}}."
        yield from too_many("too_many_tokens", tokens, _PRINTED.good_slots[good].bit_count(), text)
    passengers = [(f"{here}/passengers", player.passengers) for here, player in players.items()]
    text = "That makes {total} passengers, and the game has {limit}."
    yield from too_many("too_many_passengers", passengers, _PRINTED.supply.passengers, text)
    lines = [(f"{at}/lines/{index}", 1) for index in range(len(final.lines))]
    text = "That makes {total} lines, and the game has {limit}."
    yield from too_many("too_many_lines", lines, len(_PRINTED.line_ids), text)
    for index, line in enumerate(final.lines):
        yield from _places(line.places, f"{at}/lines/{index}/places")
        yield from _shares(
            [c for h, p in players.items() for c in _keyed(f"{h}/shares", p.shares, line.name)]
        )


def _keyed(at: str, counts: Mapping[str, int], only: str | None = None) -> Counts:
    return [
        (at + pointer_step(key), count)
        for key, count in counts.items()
        if only is None or fold(key) == fold(only)
    ]


def _places(places: int, at: str) -> Iterator[TableWarning]:
    text = "That makes {total} places, and the board has {limit}."
    return too_many("too_many_places", [(at, places)], len(_PRINTED.places), text)


def _stations(counts: Counts) -> Iterator[TableWarning]:
    text = "That makes {total} stations for one player, and each has {limit}."
    return too_many("too_many_stations", counts, _PRINTED.supply.stations, text)


def _shares(counts: Counts) -> Iterator[TableWarning]:
    text = "That makes {total} shares of one line, and with the extra shares there are {limit}."
    return too_many("too_many_shares", counts, _PRINTED.supply.shares + _EXTRA_SHARES, text)
