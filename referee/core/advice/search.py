"""The level `expert`: it looks ever further ahead of `strong`'s moves, until its work is spent."""

from collections.abc import Sequence
from contextlib import suppress
from math import inf, sqrt
from operator import sub
from statistics import fmean, stdev
from typing import Generic

from referee.core.advice.guide import Guide
from referee.core.advice.rating import MOST_SUGGESTIONS, Verdict, best_first, lift, verdict
from referee.core.advice.tree import Tree
from referee.core.advice.work import OverBudget, Work
from referee.core.rules.chance import TrialChance
from referee.core.rules.protocol import PositionT, Rules
from referee.core.rules.shapes import BaseMove


class Search(Generic[PositionT]):
    def __init__(self, rules: Rules[PositionT], guide: Guide[PositionT], work: Work) -> None:
        self._rules, self._guide, self._work = rules, guide, work
        self._leads = {each.move: each.expected_lead for each in guide.suggestions}
        self._endings: dict[BaseMove, float] = {}
        """The leads of the moves that end the game."""
        self._rated: set[BaseMove] = set()
        """The moves that were searched to the full depth."""
        self._depth, self._lift = 0, 0.0
        self.suggestions = guide.suggestions
        """Best first."""

        candidates = guide.candidates() if guide.guesses and len(self._leads) > 1 else []
        if len(candidates) > 1:
            with suppress(OverBudget):
                self._deepen(Tree(rules, guide, work, guide.budget), candidates)
        # One lead alone compares nothing, and there is no improving on a win.
        if self._depth * len(self._rated) < 2 or self._endings.get(candidates[0], 0) > 0:
            self._depth = 0
        else:
            self.suggestions = best_first(self._settled(candidates[0]).items(), guide.digits)

    def verdict(self, move: BaseMove) -> Verdict | None:
        """On any legal move. One that is not suggested may take half as much work again.

        None if the move cannot be searched as deeply as the best.
        """
        listed = {each.move: each.expected_lead for each in self.suggestions[:MOST_SUGGESTIONS]}
        lead = listed.get(move)
        if lead is None and self._depth and self._guide.admits(move):
            limit = self._work.done + self._guide.budget // 2
            tree = Tree(self._rules, self._guide, self._work, limit)
            with suppress(OverBudget):
                lead = fmean(self._search(tree, move, self._depth, -inf))
                lead += 0.0 if move in self._endings else self._lift
        return None if lead is None else verdict(self.suggestions, lead, self._guide.digits)

    def _deepen(self, tree: Tree[PositionT], candidates: Sequence[BaseMove]) -> None:
        moves, leads = list(candidates), self._leads
        for depth in range(1, self._guide.depth + 1):
            horizons = tree.horizons
            self._rate(tree, moves, depth)
            moves.sort(key=leads.__getitem__, reverse=True)
            moves = [move for move in moves if leads[move] >= leads[moves[0]] - self._guide.doubt]
            if len(moves) == 1 or tree.horizons == horizons:
                return

    def _rate(self, tree: Tree[PositionT], moves: Sequence[BaseMove], depth: int) -> None:
        """The best so far goes first, so that the work may run out at any move."""
        leads, before = self._leads, dict(self._leads)
        first = self._search(tree, moves[0], depth, -inf)
        best = fmean(first)
        # Until it is searched, a move trails the first by as much as it did.
        for move in leads:
            leads[move] += best - before[moves[0]]
        self._depth, self._rated = depth, {moves[0]}
        for move in moves[1:]:
            least = best - self._guide.margin
            found = self._search(tree, move, depth, least)
            lead = fmean(found)
            if move not in self._endings:
                if len(found) > 1:  # It must beat the first by more than the luck of the guesses.
                    lead -= stdev(map(sub, found, first)) / sqrt(len(found))
                elif lead <= least:
                    lead = min(lead, best - (before[moves[0]] - before[move]))
                if lead > least and not self._guide.gets_on(move):
                    lead = least
            leads[move], best = lead, max(best, lead)
            self._rated.add(move)

    def _search(
        self, tree: Tree[PositionT], move: BaseMove, depth: int, least: float
    ) -> list[float]:
        horizons, found = tree.horizons, tree.leads(move, depth, least)
        if tree.ends_game(move):
            self._endings[move] = fmean(found)
        handicap = self._guide.handicap(move) if tree.horizons > horizons else 0.0
        return [lead - handicap for lead in found]

    def _settled(self, favourite: BaseMove) -> dict[BaseMove, float]:
        """What was not searched stays behind, and a game is given up only if `strong` would."""
        margin = self._guide.margin
        for each in self._guide.suggestions[:MOST_SUGGESTIONS]:
            if each.move not in self._rated and self._ends_game(each.move):
                self._endings.setdefault(each.move, each.expected_lead)
        ceiling = max(map(self._leads.__getitem__, self._rated)) - margin
        leads = {
            move: lead if move in self._rated else min(lead, ceiling)
            for move, lead in self._leads.items()
        } | self._endings
        losing = {move for move, lead in self._endings.items() if lead < 0}
        if favourite not in losing:
            self._lift = lift(leads, losing, margin)
        return {
            move: lead + self._lift * (move not in self._endings) for move, lead in leads.items()
        }

    def _ends_game(self, move: BaseMove) -> bool:
        """Whether it is sure to, so that the bot's own lead for it is exact."""
        position, *others = self._guide.guesses
        chance = TrialChance()
        after, _events = self._rules.apply(position, move, chance)
        return self._rules.to_act(after) is None and not (others or chance.outcomes)
