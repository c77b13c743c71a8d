"""What the search of the level `expert` asks of the bot."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from referee.core.advice.guide import Guide
from referee.core.advice.rating import best_first
from referee.core.advice.work import Work
from referee.core.rules.chance import Chance
from referee.core.rules.shapes import BaseMove
from referee.games import rocket
from referee.games.rocket.bot import weights
from referee.games.rocket.bot.ranking import Ranking
from referee.games.rocket.bot.skills import SKILLS
from referee.games.rocket.bot.trials import in_veto
from referee.games.rocket.bot.turn import Turn
from referee.games.rocket.bot.veto import Answers
from referee.games.rocket.bot.viewpoints import Viewpoints

_WIDTHS_FOR_TWO, _WIDTHS = (3, 2), (2, 1)
"""How many actions it tries in a later position: of the player's own, and of a rival's."""
_LOYALTY = 0.1
"""The part that a move keeps of what it trailed by before the search."""


class RocketGuide(Guide[rocket.Position]):
    """A step is a turn. Only a veto that is under way is searched; any other is played out."""

    budget, margin, doubt, digits = 600_000, 600, 5000, -2

    def __init__(self, position: rocket.Position, work: Work) -> None:
        skill, seats = SKILLS["strong"]._replace(weights=weights.EXPERT), len(position.names)
        self._player = rocket.to_act(position) or ""
        self._seat = position.names.index(self._player)
        self._appraiser = Viewpoints(position, self._seat, skill, SKILLS["strong"], work)
        self._ranking = Ranking(self._appraiser, self.budget * 3 // 2)
        self._own_width, self._rivals_width = _WIDTHS_FOR_TWO if seats == 2 else _WIDTHS

        rated = (Answers if in_veto(position) else Turn)(position, self._appraiser, skill)
        self.suggestions, self.guesses = best_first(rated.leads.items(), self.digits), [position]
        self.depth = seats
        if in_veto(position):  # They are many, and have few answers.
            self.depth, self.budget = (self._seat - position.active) % seats + 1, self.budget // 2

    def handicap(self, move: BaseMove) -> float:
        is_contest = isinstance(move, rocket.CallVeto | rocket.Bid)
        return _LOYALTY * self.trails_by(move) + weights.VETO_MARGIN * is_contest

    def gets_on(self, move: BaseMove) -> bool:
        """Every other action uses something up, so no turn may end on moving a station."""
        return self.guesses[0].actions_left == 2 or not isinstance(move, rocket.MoveStation)

    def options(self, position: rocket.Position) -> Iterable[rocket.Move]:
        if in_veto(position):
            return self._ranking.auction(position).telling_moves(position)
        width = self._own_width if position.active == self._seat else self._rivals_width
        return islice(self._ranking.actions(position), width)

    def after(self, position: rocket.Position, move: Any, chance: Chance) -> rocket.Position:
        if not in_veto(position):
            return self._ranking.settled(position, move).position
        trials = self._appraiser.trials
        position = trials.after(position, move)
        while in_veto(position) and rocket.to_act(position) != self._player:
            position = trials.after(position, self._ranking.auction(position).best_answer())
        return position

    def is_step(self, before: rocket.Position, after: rocket.Position, by_chance: bool) -> bool:
        return before.active != after.active

    def lead(self, position: rocket.Position) -> float:
        return self._appraiser.appraise(position).lead(self._seat)
