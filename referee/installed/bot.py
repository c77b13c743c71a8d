"""An author's `rate`, as a bot, as the judge of a review and as the guide of the search."""

from collections.abc import Sequence

from referee.core.advice.plain_guide import PlainGuide
from referee.core.advice.rating import (
    MOST_SUGGESTIONS,
    BotLevel,
    Suggestion,
    Verdict,
    best_first,
    verdict,
)
from referee.core.advice.tree import SAMPLES
from referee.core.advice.variety import nearly_best
from referee.core.advice.work import Work
from referee.core.rules.chance import TrialChance, lending
from referee.core.rules.protocol import AnyRules
from referee.core.rules.shapes import BaseMove
from referee.installed.position import Position

_DIGITS = 2
_OPTIONS, _LOYALTY = 3, 0.25
_WORK_A_SECOND = 1_000_000


def rate(position: Position, level: BotLevel) -> list[Suggestion]:
    moves = list(position.choices)
    with lending(TrialChance()):
        leads = list(position.game.rate(position.known, moves, level))
    return best_first(zip(moves, leads, strict=True), _DIGITS)


def judge(position: Position, move: BaseMove, work: Work, level: BotLevel = "strong") -> Verdict:
    work.add(_cost(position))
    suggestions = rate(position, level)
    lead = next(each.expected_lead for each in suggestions if each.move == move)
    return verdict(suggestions, lead, _DIGITS)


def _cost(position: Position) -> int:
    """Timing an author's bot would make answers vary, so the author says what it takes."""
    return round(position.game.rate_seconds * _WORK_A_SECOND)


class RateGuide(PlainGuide):
    """Everyone plays as `rate` would. A step ends at the player's next turn, which it rates."""

    budget, ranks = 1_200_000, True

    def __init__(self, rules: AnyRules, position: Position, work: Work) -> None:
        self._ratings: dict[Position, list[Suggestion]] = {}
        super().__init__(rules, position, work)
        if len(self.guesses) == 1 and position.dice:
            self.guesses = [position] * SAMPLES

    def _ask_strong(self) -> list[Suggestion]:
        return self._rate(self._position)

    def _rate(self, position: Position) -> list[Suggestion]:
        if position not in self._ratings:
            self._work.add(_cost(position))
            self._ratings[position] = rate(position, "strong")
        return self._ratings[position]

    def candidates(self) -> Sequence[BaseMove]:
        return super().candidates()[:MOST_SUGGESTIONS]

    def handicap(self, move: BaseMove) -> float:
        """A `rate` may only say which move it prefers, and rate the best alike everywhere."""
        return _LOYALTY * self.trails_by(move)

    def gets_on(self, move: BaseMove) -> bool:
        """The author's bot ends its games, so it chooses the type of move."""
        return type(move) is type(self.suggestions[0].move) or super().gets_on(move)

    def options(self, position: Position) -> Sequence[BaseMove]:
        if len(position.choices) == 1:
            return list(position.choices)
        close = nearly_best(self._rate(position))
        return [each.move for each in close[: _OPTIONS if len(self.guesses) == 1 else 1]]

    def is_step(self, before: Position, after: Position, by_chance: bool) -> bool:
        """Ratings from different parts of a turn do not compare, so a step is a whole round."""
        return after.seat == self._seat and (before.seat != after.seat or len(after.names) == 1)

    def lead(self, position: Position) -> float:
        if position.seat == self._seat:
            return self._rate(position)[0].expected_lead
        return super().lead(position)
