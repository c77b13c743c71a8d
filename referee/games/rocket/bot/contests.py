"""The majorities that are yet to be paid, and what each player can expect of them."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.games import rocket
from referee.games.rocket.bot import prizes
from referee.games.rocket.bot.chart import Chart
from referee.games.rocket.bot.forecast import Forecast
from referee.games.rocket.bot.weights import Weights
from referee.games.rocket.hexes import members

Contest = tuple[float, Sequence[float]]
"""A first prize, and the part of it that each player can expect."""


class _Tokens(NamedTuple):
    cities: dict[int, Sequence[float]]
    """For each city of which a token is taken, the players' parts of its prize."""
    goods: dict[str, list[tuple[int, int]]]
    """For each good, the seat and the city of each token."""


class _Majority(dict[tuple[float, ...], Sequence[float]]):
    """The players' parts of a first prize, by their holdings."""

    def __init__(
        self, weights: Weights, part: float, doubt: float, second: float = prizes.SECOND
    ) -> None:
        self._terms = weights.last_doubt + doubt * part, weights.latecomer_chance * part, second

    def __missing__(self, holdings: tuple[float, ...]) -> Sequence[float]:
        parts = self[holdings] = prizes.expected_parts(holdings, *self._terms)
        return parts


class Contests:
    """Of positions that have this `part` of a whole game to go."""

    def __init__(
        self, chart: Chart, options: rocket.Options, weights: Weights, part: float
    ) -> None:
        self._chart, self._options, self._weights, self._part = chart, options, weights, part
        self._good_prize = prizes.GOOD * (1 + weights.goods_bonus * part)
        self._stations_prize = prizes.PLACE * (1 + weights.stations_bonus * part)
        self._shares_prize = prizes.PLACE * (1 + weights.shares_bonus * part)
        second = prizes.SECOND if options.tokens_second_prize else 0.0
        self._city = _Majority(weights, part, weights.city_doubt)
        self._good = _Majority(weights, part, weights.goods_doubt, second)
        self._passengers = _Majority(weights, part, weights.passengers_doubt, second)
        self._stations = _Majority(weights, part, weights.stations_doubt)
        self._shares = _Majority(weights, part, weights.shares_doubt)
        self._tokens: dict[tuple[int, ...], _Tokens] = {}

    def for_tokens(self, slots: tuple[int, ...], future: Forecast) -> list[Contest]:
        """Cities that are yet to be reached (SR-7.1), then goods (SR-10.2)."""
        cities, goods = self._tokens.get(slots) or self._tokens.setdefault(slots, self._sort(slots))
        distant = self._weights.distant_city_chance * self._part
        contests: list[Contest] = []
        counts = dict.fromkeys(cities, 1.0)
        for city, parts in cities.items():
            arrivals = future.arrivals.get(city, 0.0)
            if not city & future.reached:
                missed = 1 - arrivals if arrivals < 1 else 0.0
                arrivals += distant * missed
                if not self._options.unconnected_tokens_score:
                    counts[city] -= (1 - distant) * missed
            if arrivals:
                contests.append((prizes.CITY * arrivals, parts))
        for tokens in goods.values():
            held = [0.0] * len(slots)
            for seat, city in tokens:
                held[seat] += counts[city]
            contests.append((self._good_prize, self._good[tuple(held)]))
        return contests

    def _sort(self, slots: tuple[int, ...]) -> _Tokens:
        cities: dict[int, list[float]] = {}
        goods: dict[str, list[tuple[int, int]]] = {}
        for seat, own in enumerate(slots):
            for city, good in map(self._chart.tokens.__getitem__, members(own)):
                cities.setdefault(city, [0.0] * len(slots))[seat] += 1
                goods.setdefault(good, []).append((seat, city))
        return _Tokens({city: self._city[tuple(held)] for city, held in cities.items()}, goods)

    def for_passengers(self, passengers: tuple[int, ...]) -> Contest:
        return prizes.GOOD, self._passengers[passengers]

    def for_lines(
        self, all_shares: Sequence[Sequence[int]], owned: Sequence[int], future: Forecast
    ) -> list[Contest]:
        """Railway towns (SR-7.2), mergers (SR-8) and the lines' final count (SR-10.3, SR-10.4).

        `all_shares` are by line and seat, and `owned` are the hexes of each seat's stations.
        """
        own_stations = _stations(owned, all_shares, future, self._weights.control)
        own_shares = {number: all_shares[number] for number in future.lines}
        stations: dict[int, Sequence[float]] = dict(own_stations)
        shares: dict[int, Sequence[float]] = dict(own_shares)
        places = {number: line.places for number, line in future.lines.items()}
        for number, line in future.lines.items():
            if chance := line.merger:
                into = line.partner
                places[into] += chance * line.places
                shares[into] = _joined(shares[into], own_shares[number], chance / 2)
                stations[into] = _joined(stations[into], own_stations[number], chance)

        trunk = self._weights.trunk_weight * self._part
        contests: list[Contest] = []
        for number, line in future.lines.items():
            # Shares pay whether the line merges or not, but its stations only if it does not.
            paying = line.town_places + places[number] * (1 - line.merger) * (1 - trunk)
            contests.append(
                (self._stations_prize * paying, self._stations[tuple(stations[number])])
            )
            contests.append(
                (self._shares_prize * places[number], self._shares[tuple(shares[number])])
            )

        # Lines go on merging beyond what is in sight, so every station and share counts once more.
        all_places = sum([line.places for line in future.lines.values()])
        trunk_stations = tuple(map(sum, zip(*own_stations.values(), strict=True)))
        trunk_shares = tuple([sum(held) / 2 for held in zip(*own_shares.values(), strict=True)])
        contests.append((self._stations_prize * trunk * all_places, self._stations[trunk_stations]))
        contests.append((self._shares_prize * trunk * all_places, self._shares[trunk_shares]))
        if worth := self._weights.share_worth:
            contests.append((2 * worth * self._part, trunk_shares))
        return contests


def _joined(held: Sequence[float], more: Sequence[float], chance: float) -> list[float]:
    return [own + chance * more[seat] for seat, own in enumerate(held)]


def _stations(
    owned: Sequence[int], shares: Sequence[Sequence[int]], future: Forecast, control: float
) -> dict[int, list[float]]:
    """The stations that each player can expect on each line. The likeliest line gets each."""
    everyones = sum(owned)
    expected: dict[int, list[float]] = {
        number: [(line.rails & own).bit_count() for own in owned]
        if line.rails & everyones
        else [0] * len(owned)
        for number, line in future.lines.items()
    }
    loose = everyones & ~future.rails
    ways = [
        (chance, number, hexes)
        for number, line in future.lines.items()
        for hexes, chance in line.ways
        if hexes & loose
    ]
    for chance, number, hexes in sorted(ways, reverse=True):
        if found := hexes & loose:
            loose ^= found
            for seat, own in enumerate(owned):
                # Of stations that are equally far, a locomotive heads for just one.
                if found & own:
                    expected[number][seat] += chance * (1 + control * _say(shares[number], seat))
    return expected


def _say(shares: Sequence[int], seat: int) -> float:
    """How far a player decides where a line goes, from -1 to 1."""
    ahead = shares[seat] - max([*shares[:seat], *shares[seat + 1 :]])
    return ahead / (1 + abs(ahead))
