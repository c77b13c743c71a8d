"""Where the lines are likely to go, judged by the track and the locomotives alone."""

from typing import NamedTuple

from referee.games import rocket
from referee.games.rocket.bot import weights
from referee.games.rocket.bot.chart import Chart, each_bit
from referee.games.rocket.network import neighbours
from referee.games.rocket.position import Line, tracks_left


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
    arrivals: dict[int, float]
    """For the hex of each city in sight, how many more lines will reach it."""


class _Way(NamedTuple):
    """What lies ahead of one locomotive."""

    ways: list[tuple[int, float]]
    places: float
    town_places: float
    arrivals: list[tuple[int, float]]
    meeting: int
    """The hexes at the distance at which it can first merge."""
    merger: float


def horizon_of(position: rocket.Position, sight: int) -> Horizon:
    piles = [line.pile for line in position.lines if line.status == "active" and line.pile]
    lives = sorted(min(pile, weights.LIFE_OF_LINE) for pile in piles)
    # The game ends with the last tile, or when only one line is left (SR-10.1).
    extensions = min(tracks_left(position), sum(lives[:-1]))
    each = extensions / max(1, len(lives) - 1)
    time_for = tuple(min(1.0, each / (distance + 1)) for distance in range(1, sight + 1))
    return Horizon(min(1.0, extensions / weights.WHOLE_GAME), time_for)


class Forecaster:
    """An extension changes what lies ahead of few lines, so it remembers that of each."""

    def __init__(self, chart: Chart, horizon: Horizon, own: weights.Weights) -> None:
        self._chart, self._horizon, self._weights = chart, horizon, own
        self._ways: dict[object, _Way] = {}

    def forecast(self, position: rocket.Position) -> Forecast:
        network, free, sight = (
            position.network,
            position.network.enterable,
            len(self._horizon.time_for),
        )
        prospects, reached = {}, 0
        arrivals: dict[int, float] = {}
        for number, line in enumerate(position.lines):
            if not line.rails:
                continue
            reached |= line.places
            seen = self._chart.in_sight(line.locomotive, line.heading, sight)
            merging = (network.beside_one & ~line.beside | network.beside_two) & seen
            key = line.locomotive, line.heading, line.status, line.places, free & seen, merging
            way = self._ways.get(key) or self._ways.setdefault(key, self._way(line, free, merging))
            for city, chance in way.arrivals:
                arrivals[city] = arrivals.get(city, 0.0) + chance
            partner = neighbours(position, number, way.meeting)[0] if way.meeting else number
            prospects[number] = Prospect(
                line.rails, way.ways, way.places, way.town_places, partner, way.merger
            )
        return Forecast(prospects, network.rails, reached, arrivals)

    def _way(self, line: Line, free: int, merging: int) -> _Way:
        chart, horizon, own = self._chart, self._horizon, self._weights
        trips = chart.trips(line.locomotive, line.heading, free, merging)
        pace = 1.0 if line.status == "active" else own.isolated_pace
        places, new_places = float(line.places.bit_count()), chart.place_hexes & ~line.places
        town_places, meeting, merger, ways, arrivals = 0.0, 0, 0.0, [], []
        for distance, (time, hexes) in enumerate(zip(horizon.time_for, trips, strict=False)):
            station = own.station_chance * own.station_decay**distance
            ways.append((hexes, station * time * pace))
            if found := chart.around(hexes) & new_places:
                new_places ^= found
                chance = own.place_chance * own.place_decay**distance * time
                for bit in each_bit(found):
                    kind = chart.places[bit].kind
                    if kind == "town":
                        town_places += chance * (places + 1)
                    elif kind == "city":
                        arrivals.append((bit, chance))
                    places += chance
            if not merger and hexes & merging:
                meeting = hexes
                merger = own.merger_chance * own.merger_decay**distance * time
        if line.status == "active":
            places += own.distant_places * horizon.part
            town_places += own.distant_towns * horizon.part * places
        return _Way(ways, places, town_places, arrivals, meeting, merger)
