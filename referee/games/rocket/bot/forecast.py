"""Where the lines are likely to go, judged by the track and the locomotives alone."""

from typing import NamedTuple

from referee.games import rocket
from referee.games.rocket.bot import weights
from referee.games.rocket.bot.chart import Chart, each_bit


class Horizon(NamedTuple):
    """How much of the game is left."""

    part: float
    """From 1 for a whole game down to 0."""
    time_for: tuple[float, ...]
    """The chance that a line has time to go one hex, two, and so on as far as the bot sees."""


class Prospect(NamedTuple):
    """The future of one line that has not merged."""

    rails: int
    ways: list[tuple[int, float]]
    """By distance: the hexes there, and the chance that a station on one is reached."""
    places: float
    """How many it will have, without a merger."""
    town_places: float
    """For how many places, in all, railway towns will pay."""
    partner: int
    merger: float
    """The chance that it merges into the line with the number `partner`."""


class Forecast(NamedTuple):
    lines: dict[int, Prospect]
    rails: int
    reached: int
    """The places that a line has."""
    arrivals: dict[str, float]
    """For each city in sight, how many more lines will reach it."""


def horizon_of(state: rocket.State, sight: int) -> Horizon:
    piles = [line.pile for line in state.lines if line.status == "active" and line.pile]
    lives = sorted(min(pile, weights.LIFE_OF_LINE) for pile in piles)
    # The game ends with the last tile, or when only one line is left (SR-10.1).
    extensions = min(state.tracks_left or 0, sum(lives[:-1]))
    each = extensions / max(1, len(lives) - 1)
    time_for = tuple(min(1.0, each / (distance + 1)) for distance in range(1, sight + 1))
    return Horizon(min(1.0, extensions / weights.WHOLE_GAME), time_for)


def forecast(chart: Chart, state: rocket.State, horizon: Horizon) -> Forecast:
    rails = _rails(chart, state)
    beside = {number: chart.around(own) for number, own in rails.items()}
    one = two = three = 0
    for hexes in beside.values():
        one, two, three = one | hexes, two | one & hexes, three | two & hexes
    all_rails = sum(rails.values())
    free = chart.open_hexes & ~(all_rails | three)

    prospects, reached = {}, 0
    arrivals: dict[str, float] = {}
    for number, own in rails.items():
        line = state.lines[number]
        has = sum(map(chart.place_bits.__getitem__, line.places or ()))
        reached |= has
        merging = one & ~beside[number] | two
        trips = chart.trips(chart.bits[line.locomotive or ""], line.heading, free, merging)
        pace = 1.0 if line.status == "active" else weights.ISOLATED_PACE
        count, new_places = has.bit_count(), chart.place_hexes & ~has
        places, town_places, partner, merger, ways = float(count), 0.0, number, 0.0, []
        for distance, (hexes, time) in enumerate(zip(trips, horizon.time_for, strict=False)):
            station = weights.STATION_CHANCE * weights.STATION_DECAY**distance
            ways.append((hexes, station * time * pace))
            if found := chart.around(hexes) & new_places:
                new_places ^= found
                chance = weights.PLACE_CHANCE * weights.PLACE_DECAY**distance * time
                for bit in each_bit(found):
                    place = chart.places[bit]
                    if place.kind == "town":
                        town_places += chance * (places + 1)
                    elif place.kind == "city":
                        arrivals[place.id] = arrivals.get(place.id, 0.0) + chance
                    places += chance
            if not merger and hexes & merging:
                partner = next(n for n, near in beside.items() if n != number and near & hexes)
                merger = weights.MERGER_CHANCE * weights.MERGER_DECAY**distance * time
        if line.status == "active":
            places += weights.DISTANT_PLACES * horizon.part
            town_places += weights.DISTANT_TOWNS * horizon.part * places
        prospects[number] = Prospect(own, ways, places, town_places, partner, merger)
    return Forecast(prospects, all_rails, reached, arrivals)


def _rails(chart: Chart, state: rocket.State) -> dict[int, int]:
    """The rails of each line that has not merged, by its number (SR-1.3)."""
    numbers = {line.id: number for number, line in enumerate(state.lines)}
    rails = {
        number: chart.bits[line.locomotive]
        for number, line in enumerate(state.lines)
        if line.locomotive is not None
    }
    for line in state.lines:
        owner = line
        while owner.merged_into is not None:
            owner = state.lines[numbers[owner.merged_into]]
        rails[numbers[owner.id]] |= chart.hexes(line.track)
    return rails
