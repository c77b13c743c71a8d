"""What the search of the level `expert` asks of the bot."""

from collections import Counter
from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from referee.core.advice.guide import Guide
from referee.core.advice.rating import best_first
from referee.core.advice.work import Work
from referee.core.rules.chance import Chance
from referee.core.rules.shapes import BaseMove
from referee.games import yukon
from referee.games.yukon.bot import weights
from referee.games.yukon.bot.race import Race
from referee.games.yukon.bot.skills import SKILLS
from referee.games.yukon.bot.turn import Ending, Turn

_SKILL = SKILLS["strong"]._replace(weights=weights.EXPERT)
_RUNS = 63
_ENDINGS, _ALIKE, _DOUBT = 8, 3, 2.0
"""How many ways to end the turn it compares, how many with one aim, and how far they may trail."""
_MOST_PIPS = 30
_IDLE_ROUNDS = 4
"""After these without a claim it plays as `strong` does, which knows how to give way."""
_lead = attrgetter("lead")


class YukonGuide(Guide[yukon.Position]):
    """The one step is the rest of the turn. A `Race` averages the dice that follow it."""

    budget, margin, depth = 350_000, 0.5, 1

    def __init__(self, position: yukon.Position, work: Work) -> None:
        self._state = state = yukon.describe(position)
        self._is_stalling = state.idle_turns >= _IDLE_ROUNDS * len(state.players)
        # `_SKILL` cares too little for a head start to choose a start field.
        as_strong = self._is_stalling or state.phase == "start"
        self._turn = Turn(position, SKILLS["strong"] if as_strong else _SKILL, work)
        self._seat = position.names.index(state.active_player or "")
        self.suggestions = best_first(self._turn.leads.items(), self.digits)
        self.guesses = [position]
        prospector = self._turn.prospector
        self._race = Race(prospector.survey, prospector.owned, _RUNS, self.budget * 3 // 2)
        self._endings: dict[yukon.Position, Ending] = {}
        self._moves: dict[yukon.Position, dict[BaseMove, None]] = {}
        """In each position, those that lead to one of the endings."""

    def candidates(self) -> Sequence[BaseMove]:
        best = self.suggestions[0]
        if self._state.pips > _MOST_PIPS or self._is_stalling:
            return []
        close = [
            each.move
            for each in self.suggestions[:_ENDINGS]
            if each.expected_lead >= best.expected_lead - _DOUBT
        ]
        if len(close) < 2 or not (endings := self._turn.endings(best.move)):
            return []
        favourite = max(endings, key=_lead)
        endings += [ending for move in close[1:] for ending in self._turn.endings(move)]
        if favourite.claim and favourite.target is not None:
            # To put off a claim after which the team plays on costs a turn for certain.
            endings = [ending for ending in endings if ending.claim]
        aims: Counter[object] = Counter()
        for ending in (favourite, *sorted(endings, key=_lead, reverse=True)):
            aim = ending.claim, ending.target
            is_new = ending.position not in self._endings and aims[aim] < _ALIKE
            if is_new and len(self._endings) < _ENDINGS and ending.lead >= favourite.lead - _DOUBT:
                aims[aim] += 1
                self._add(ending)
        return self.options(self.guesses[0])

    def admits(self, move: BaseMove) -> bool:
        if move not in self._moves[self.guesses[0]] and (endings := self._turn.endings(move)):
            self._add(max(endings, key=_lead))
        return move in self._moves[self.guesses[0]]

    def _add(self, ending: Ending) -> None:
        self._endings[ending.position] = ending
        for position, move in ending.moves:
            self._moves.setdefault(position, {})[move] = None

    def options(self, position: yukon.Position) -> Sequence[BaseMove]:
        return list(self._moves[position])

    def after(self, position: yukon.Position, move: Any, chance: Chance) -> yukon.Position:
        return self._turn.prospector.after(position, move)

    def is_step(self, before: yukon.Position, after: yukon.Position, by_chance: bool) -> bool:
        return after in self._endings

    def lead(self, position: yukon.Position) -> float:
        ending = self._endings[position]
        if yukon.to_act(position) is None:
            return ending.lead
        raced, threat = self._race.forecast(position, self._seat, ending.target)
        return ending.lead + weights.RACE_TRUST * (raced - ending.lead) - weights.HINDRANCE * threat
