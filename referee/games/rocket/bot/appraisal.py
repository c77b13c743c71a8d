"""What each player can expect to own at the end of the game."""

from functools import cached_property
from typing import NamedTuple, Protocol

from referee.core.advice.work import Work
from referee.games import rocket
from referee.games.rocket.bot import prizes, weights
from referee.games.rocket.bot.chart import chart_of
from referee.games.rocket.bot.contests import Contest, Contests
from referee.games.rocket.bot.forecast import Forecast, Forecaster, horizon_of
from referee.games.rocket.bot.skills import Skill
from referee.games.rocket.bot.trials import Trials

# The cost of reading a position, of a forecast and of an appraisal, for each thing in them.
_READ_LINE, _READ_PLACE = 4, 1
_FORESEEN_LINE = 40
_APPRAISED_LINE, _APPRAISED_TOKEN = 25, 1


class Appraisal(Protocol):
    @property
    def position(self) -> rocket.Position: ...

    @property
    def is_final(self) -> bool: ...

    def lead(self, seat: int) -> float: ...


class _Scores(NamedTuple):
    position: rocket.Position
    scores: list[float]
    doubt: float
    is_final: bool = False

    def lead(self, seat: int) -> float:
        return prizes.lead(self.scores, seat, self.doubt)


class _Layout(NamedTuple):
    """One way that the rails lie. An action changes the tokens or the lines, seldom both."""

    future: Forecast
    for_tokens: dict[object, list[Contest]]
    for_lines: dict[object, list[Contest]]


class Appraiser:
    """Appraises the positions that follow one position, all with the time that it has left."""

    def __init__(self, position: rocket.Position, skill: Skill, work: Work) -> None:
        self.chart, self.trials = chart_of(position.board), Trials(position, work)
        self._position, self._work, self._weights = position, work, skill.weights
        self._reading = _READ_LINE * len(position.lines) + _READ_PLACE * len(self.chart.places)
        work.add(self._reading)
        self.horizon = horizon_of(position, skill.sight)
        self._forecaster = Forecaster(self.chart, self.horizon, skill.weights)
        self._contests = Contests(self.chart, position.options, skill.weights, self.horizon.part)
        self._layouts: dict[tuple[int, ...], _Layout] = {}

    def count_reading(self) -> None:
        self._work.add(self._reading)

    def forecast(self, position: rocket.Position) -> Forecast:
        self._work.add(self._reading)
        return self._layout(position).future

    def _layout(self, position: rocket.Position) -> _Layout:
        rails = tuple([line.rails for line in position.lines])
        if (layout := self._layouts.get(rails)) is None:
            layout = self._layouts[rails] = _Layout(self._forecaster.forecast(position), {}, {})
            self._work.add(_FORESEEN_LINE * len(layout.future.lines) + position.network.tiles_laid)
        return layout

    def appraise(self, position: rocket.Position) -> Appraisal:
        players, part = position.players, self.horizon.part
        self._work.add(self._reading)
        if position.phase == "over":
            return _Scores(position, [player.money for player in players], 0.0, is_final=True)
        layout = self._layout(position)
        tokens = position.tokens_taken.bit_count()
        self._work.add(_APPRAISED_LINE * (1 + len(layout.future.lines)) + _APPRAISED_TOKEN * tokens)
        contests = [
            *self._for_tokens(position, layout),
            self._contests.for_passengers(tuple([player.passengers for player in players])),
            *self._for_lines(position, layout),
        ]
        scores = []
        for seat, player in enumerate(players):
            score = player.money - self._weights.spare_station * part * len(player.stations)
            for prize, parts in contests:
                score += prize * parts[seat]
            scores.append(score)
        return _Scores(position, scores, weights.RIVALS_DOUBT * part)

    def _for_tokens(self, position: rocket.Position, layout: _Layout) -> list[Contest]:
        slots = tuple([player.tokens for player in position.players])
        if slots not in layout.for_tokens:
            layout.for_tokens[slots] = self._contests.for_tokens(slots, layout.future)
        return layout.for_tokens[slots]

    def _for_lines(self, position: rocket.Position, layout: _Layout) -> list[Contest]:
        shares = tuple([line.shares for line in position.lines])
        key = shares, tuple([player.station_hexes for player in position.players])
        if key not in layout.for_lines:
            layout.for_lines[key] = self._contests.for_lines(*key, layout.future)
        return layout.for_lines[key]

    def gives_up(self, outcome: Appraisal, seat: int) -> bool:
        """Whether the game has ended, and a player has lost by less than was still at stake."""
        return outcome.is_final and 0 < -outcome.lead(seat) <= self._at_stake

    @cached_property
    def _at_stake(self) -> float:
        """Every first prize to come, twice: a player may win one that the leader would have."""
        position = self._position
        lines = sum([prize for prize, _ in self._for_lines(position, self._layout(position))])
        return 2 * (prizes.GOOD * prizes.GOODS + prizes.CITY * len(position.board.cities) + lines)
