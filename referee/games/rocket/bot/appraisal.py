"""What each player can expect to own at the end of the game."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from referee.core.advice.work import Work
from referee.games import rocket
from referee.games.rocket.bot import prizes, weights
from referee.games.rocket.bot.chart import chart_of
from referee.games.rocket.bot.forecast import Forecast, forecast, horizon_of
from referee.games.rocket.bot.skills import Skill
from referee.games.rocket.bot.trials import Trials

Contest = tuple[float, Sequence[float]]
"""A first prize, and the part of it that each player can expect."""

# The cost of a description, a forecast and an appraisal, for each thing that they go through.
_DESCRIBED_LINE, _DESCRIBED_PLACE = 4, 1
_FORESEEN_LINE = 40
_APPRAISED_LINE, _APPRAISED_TOKEN = 25, 1


class Appraisal(NamedTuple):
    scores: list[float]
    doubt: float
    is_final: bool = False

    def lead(self, seat: int) -> float:
        return prizes.lead(self.scores, seat, self.doubt)


class Appraiser:
    """Appraises the positions that follow one position, all with the time that it has left."""

    def __init__(self, position: rocket.Position, skill: Skill, work: Work) -> None:
        self.chart, self.trials = chart_of(position.board), Trials(position, work)
        self._work = work
        self._state = self.describe(position)
        self.horizon = horizon_of(self._state, skill.sight)
        self._latecomer = weights.LATECOMER_CHANCE * self.horizon.part
        self._forecasts: dict[object, Forecast] = {}

    def describe(self, position: rocket.Position) -> rocket.State:
        state = rocket.describe(position)
        self._work.add(
            _DESCRIBED_LINE * len(state.lines) + _DESCRIBED_PLACE * len(self.chart.places)
        )
        return state

    def forecast(self, state: rocket.State) -> Forecast:
        key = tuple([(line.locomotive, line.track) for line in state.lines])
        if key not in self._forecasts:
            self._forecasts[key] = future = forecast(self.chart, state, self.horizon)
            tiles = sum([len(line.track) for line in state.lines])
            self._work.add(_FORESEEN_LINE * len(future.lines) + tiles)
        return self._forecasts[key]

    def appraise(self, position: rocket.Position) -> Appraisal:
        state, part = self.describe(position), self.horizon.part
        if state.phase == "over":
            return Appraisal([player.money for player in state.players], 0.0, is_final=True)
        future = self.forecast(state)
        tokens = sum([len(player.tokens) for player in state.players])
        self._work.add(_APPRAISED_LINE * (1 + len(future.lines)) + _APPRAISED_TOKEN * tokens)
        scores = [
            player.money - weights.SPARE_STATION * part * len(player.stations)
            for player in state.players
        ]
        for contests in (self._token_contests(state, future), self._line_contests(state, future)):
            for prize, parts in contests:
                for seat, own in enumerate(parts):
                    scores[seat] += prize * own
        return Appraisal(scores, weights.RIVALS_DOUBT * part)

    def gives_up(self, outcome: Appraisal, seat: int) -> bool:
        """Whether the game has ended, and a player has lost by less than was still at stake."""
        return outcome.is_final and 0 < -outcome.lead(seat) <= self._at_stake

    @cached_property
    def _at_stake(self) -> float:
        """Every first prize to come, twice: a player may win one that the leader would have."""
        state, future = self._state, self.forecast(self._state)
        cities = [place for place in self.chart.places.values() if place.kind == "city"]
        lines = sum([prize for prize, _ in self._line_contests(state, future)])
        return 2 * (prizes.GOOD * prizes.GOODS + prizes.CITY * len(cities) + lines)

    def _parts(
        self, holdings: Sequence[float], doubt: float, second: float = prizes.SECOND
    ) -> Sequence[float]:
        doubt = weights.LAST_DOUBT + doubt * self.horizon.part
        return prizes.expected_parts(tuple(holdings), doubt, self._latecomer, second)

    def _token_contests(self, state: rocket.State, future: Forecast) -> Iterator[Contest]:
        """Cities that are yet to be reached (SR-7.1), then goods and passengers (SR-10.2)."""
        seats, options = len(state.players), state.options
        distant = weights.DISTANT_CITY_CHANCE * self.horizon.part
        cities: dict[str, list[float]] = defaultdict(lambda: [0.0] * seats)
        goods: dict[str, list[float]] = defaultdict(lambda: [0.0] * seats)
        for seat, player in enumerate(state.players):
            for token in player.tokens:
                cities[token.city][seat] += 1

        counts = dict.fromkeys(cities, 1.0)
        for city, held in cities.items():
            arrivals = future.arrivals.get(city, 0.0)
            if not self.chart.place_bits[city] & future.reached:
                missed = max(0.0, 1 - arrivals)
                arrivals += distant * missed
                if not options.unconnected_tokens_score:
                    counts[city] -= (1 - distant) * missed
            if arrivals:
                yield prizes.CITY * arrivals, self._parts(held, weights.CITY_DOUBT)

        for seat, player in enumerate(state.players):
            for token in player.tokens:
                goods[token.good][seat] += counts[token.city]
        second = prizes.SECOND if options.tokens_second_prize else 0.0
        for held in goods.values():
            yield prizes.GOOD, self._parts(held, weights.GOODS_DOUBT, second)
        passengers = [player.passengers for player in state.players]
        yield prizes.GOOD, self._parts(passengers, weights.PASSENGERS_DOUBT, second)

    def _line_contests(self, state: rocket.State, future: Forecast) -> Iterator[Contest]:
        """Railway towns (SR-7.2), mergers (SR-8) and the lines' final count (SR-10.3, SR-10.4)."""
        own_stations = self._stations(state, future)
        own_shares = {
            number: [float(player.shares[state.lines[number].id]) for player in state.players]
            for number in future.lines
        }
        stations = {number: held.copy() for number, held in own_stations.items()}
        shares = {number: held.copy() for number, held in own_shares.items()}
        places = {number: line.places for number, line in future.lines.items()}
        for number, line in future.lines.items():
            if chance := line.merger:
                places[line.partner] += chance * line.places
                for seat, held in enumerate(own_shares[number]):
                    shares[line.partner][seat] += chance * held / 2
                    stations[line.partner][seat] += chance * own_stations[number][seat]

        trunk = weights.TRUNK_WEIGHT * self.horizon.part
        for number, line in future.lines.items():
            # Shares pay whether the line merges or not, but its stations only if it does not.
            paying = line.town_places + places[number] * (1 - line.merger) * (1 - trunk)
            yield prizes.PLACE * paying, self._parts(stations[number], weights.STATIONS_DOUBT)
            yield prizes.PLACE * places[number], self._parts(shares[number], weights.SHARES_DOUBT)

        # Lines go on merging beyond what is in sight, so every station and share counts once more.
        prize = prizes.PLACE * trunk * sum([line.places for line in future.lines.values()])
        all_stations = list(map(sum, zip(*own_stations.values(), strict=True)))
        all_shares = [sum(held) / 2 for held in zip(*own_shares.values(), strict=True)]
        yield prize, self._parts(all_stations, weights.STATIONS_DOUBT)
        yield prize, self._parts(all_shares, weights.SHARES_DOUBT)

    def _stations(self, state: rocket.State, future: Forecast) -> dict[int, list[float]]:
        """The stations that each player can expect on each line. The likeliest line gets each."""
        owned = [self.chart.hexes(player.stations) for player in state.players]
        expected = {
            number: [float((line.rails & own).bit_count()) for own in owned]
            for number, line in future.lines.items()
        }
        loose = sum(owned) & ~future.rails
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
                        expected[number][seat] += chance
        return expected
