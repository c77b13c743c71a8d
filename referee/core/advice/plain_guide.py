"""The search's guide to a game without a bot: it tries every move, and counts the scores."""

from collections.abc import Sequence
from functools import cached_property

from referee.core.advice.guide import Guide
from referee.core.advice.plain import MOST_MOVES, plain_bot, trials_for
from referee.core.advice.rating import Suggestion, choices
from referee.core.advice.tree import SAMPLES
from referee.core.advice.work import OverBudget, Work
from referee.core.rules.chance import Chance, TrialChance
from referee.core.rules.protocol import AnyPosition, AnyRules
from referee.core.rules.secrets import guesses
from referee.core.rules.shapes import BaseMove

_TRIAL, _LISTED_MOVE, _BYTES_PER_UNIT = 50, 4, 2


class PlainGuide(Guide[AnyPosition]):
    budget, margin, ranks = 600_000, 0.5, False

    def __init__(self, rules: AnyRules, position: AnyPosition, work: Work) -> None:
        self._rules, self._work, self._position = rules, work, position
        self._seat: int = position.names.index(rules.to_act(position))
        self._legal = choices(rules.legal_moves(position))
        # An author's code is likely to go through the whole state, and every place for a move.
        size = len(rules.snapshot(position))
        self._trial = _TRIAL + size // _BYTES_PER_UNIT + _LISTED_MOVE * len(self._legal)
        self.guesses = guesses(rules, position, SAMPLES)
        self.suggestions = self._ask_strong()
        self._gets_on: dict[BaseMove, bool] = {}

    def _ask_strong(self) -> list[Suggestion]:
        self._work.add(self._trial * trials_for(self._rules, self._legal[:MOST_MOVES]))
        return plain_bot(self._rules, self._position, "strong")

    def candidates(self) -> Sequence[BaseMove]:
        return [each.move for each in self.suggestions]

    def options(self, position: AnyPosition) -> Sequence[BaseMove]:
        moves = choices(self._rules.legal_moves(position))
        self._work.add(_LISTED_MOVE * len(moves))
        return moves[:MOST_MOVES]

    def after(self, position: AnyPosition, move: BaseMove, chance: Chance) -> AnyPosition:
        self._work.add(self._trial)
        return self._rules.apply(position, move, chance)[0]

    def is_step(self, before: AnyPosition, after: AnyPosition, by_chance: bool) -> bool:
        """A move that scores and keeps the turn is none, so that a run of them is seen whole."""
        player = self._rules.to_act(before)
        if by_chance or self._rules.to_act(after) != player:
            return True
        seat: int = before.names.index(player)
        return self._scores(after)[seat] <= self._scores(before)[seat]

    def lead(self, position: AnyPosition) -> float:
        scores = self._scores(position)
        return scores.pop(self._seat) - max(scores, default=0)

    def _scores(self, position: AnyPosition) -> list[int]:
        return [standing.final_score for standing in self._rules.standings(position)]

    def gets_on(self, move: BaseMove) -> bool:
        """Always taking the first legal move ends a game.

        So a move of another type, unless it is `strong`'s, must bring that end nearer.
        """
        if type(move) is type(self._legal[0]) or move == self.suggestions[0].move:
            return True
        if move not in self._gets_on:
            after = self.after(self.guesses[0], move, TrialChance())
            self._gets_on[move] = self._plies_left(after) < self._plies_left_now
        return self._gets_on[move]

    @cached_property
    def _plies_left_now(self) -> int:
        return self._plies_left(self.guesses[0])

    def _plies_left(self, position: AnyPosition) -> int:
        plies, chance = 0, TrialChance(1)
        while self._rules.to_act(position) is not None:
            if self._work.done > self.budget:
                raise OverBudget
            position, plies = self.after(position, self.options(position)[0], chance), plies + 1
        return plies
