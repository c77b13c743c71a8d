"""What a chain is worth where it stands: the best route, from the time that it can begin."""

from math import inf
from typing import NamedTuple

from referee.games.yukon.bot import weights
from referee.games.yukon.bot.chart import NO_WAY, Chain
from referee.games.yukon.bot.deficit import most_to_gain
from referee.games.yukon.bot.pace import turns_for
from referee.games.yukon.bot.rivals import Rivals
from referee.games.yukon.bot.routes import Route, Router
from referee.games.yukon.bot.skills import Skill
from referee.games.yukon.bot.survey import Survey
from referee.games.yukon.bot.ways import Ways

_HASTE = 0.01
"""What a pip costs in any case, so that a team gets on even where nothing is at stake."""
_TARGET_WEIGHED, _LINKS_PER_UNIT = 3, 25

_Target = tuple[int, int]
"""A claim, after the pips that enclose it."""


class Team(NamedTuple):
    """The player's team, now or after a claim."""

    chain: Chain
    stones: int
    nuggets: int
    owned: frozenset[int]
    """The claims that are gone, to anyone."""


class Outlook:
    """The prospects of a team that is near its `chain`."""

    def __init__(
        self, survey: Survey, rivals: Rivals, ways: Ways, skill: Skill, team: Team
    ) -> None:
        self._survey, self._rivals, self._ways, self._team = survey, rivals, ways, team
        self._router = Router(survey, rivals, team.owned, skill)
        self._stuck = -rivals.best_score(inf)
        near = survey.claims_by_pips(team.chain, team.stones) if skill.targets else []
        near = [(pips, claim) for pips, claim in near if claim not in team.owned]
        self._behind = rivals.most_nuggets - team.nuggets
        self.can_catch_up = self._behind > 0 and self._behind <= most_to_gain(
            survey, (claim for _, claim in near), team.stones
        )

        wanted = self._wanted(near, skill)
        targets = self._not_blocked(wanted, skill)
        self._left_to_rival = wanted[0][1] if wanted and not targets else None
        self._routes: dict[int, Route] = {}
        for pips, claim in targets[: skill.targets]:
            self._routes[claim] = self._router.best_from(claim, turns_for(pips + 1), team.stones)
            if survey.has_spent():
                break
        self._leads: dict[tuple[int, int], float] = {}

    def lead(self, chain: Chain, spare_pips: int = 0) -> float:
        """What is still to be gained, less the best rival's final score."""
        if self._left_to_rival is not None:
            return self._stuck - _HASTE * self._ways.closeness(chain, self._left_to_rival)
        best, second, neighbours = -inf, -inf, self._survey.chart.neighbours
        links = len(neighbours[chain[0]]) + len(neighbours[chain[-1]])
        self._survey.work.add(len(self._routes) * (_TARGET_WEIGHED + links // _LINKS_PER_UNIT))
        for claim in self._routes:
            lead = self._lead_by(claim, chain, spare_pips)
            if lead > second:
                best, second = max(best, lead), min(best, lead)
        if second == -inf:
            return best if self._routes else self._stuck
        return best - weights.CHANGE_OF_PLAN * (best - second)

    def target(self, chain: Chain) -> int | None:
        """The claim with which the best route begins."""
        self._survey.work.add(len(self._routes) * _TARGET_WEIGHED)
        return max(self._routes, key=lambda claim: self._lead_by(claim, chain, 0), default=None)

    def _lead_by(self, claim: int, chain: Chain, spare_pips: int) -> float:
        pips = min(NO_WAY, self._ways.pips(chain, self._team.stones, claim)) + 1
        key = (claim, pips - spare_pips)
        if key not in self._leads:
            route = self._routes[claim]
            delay = turns_for(pips - spare_pips) - route.times[0]
            self._leads[key] = self._router.lead(route, delay)
        return self._leads[key] - _HASTE * turns_for(pips)

    def gives_up(self, number: int) -> bool:
        """Whether a claim would use up the team while it is behind, and could still catch up."""
        claim = self._survey.chart.claims[number]
        is_last = claim.whole_team or self._team.stones == 1
        return self.can_catch_up and is_last and claim.nuggets < self._behind

    def _wanted(self, near: list[_Target], skill: Skill) -> list[_Target]:
        """The claims that are worth heading for, best first."""
        chart, stones = self._survey.chart, self._team.stones
        fitting = [
            (pips, claim)
            for pips, claim in near
            if len(chart.rings[claim]) >= stones and not self.gives_up(claim)
        ]
        if not skill.shrewd:
            cheap = [
                each for each in fitting if stones == 1 or not chart.claims[each[1]].whole_team
            ]
            return cheap or fitting

        def promise(target: _Target) -> float:
            pips, claim = target
            time = turns_for(pips + 1)
            return (
                chart.claims[claim].nuggets * self._rivals.leave(claim, time)
                - weights.FIRST_TURN_PRICE * time
            )

        return sorted(fitting, key=promise, reverse=True)

    def _not_blocked(self, wanted: list[_Target], skill: Skill) -> list[_Target]:
        """Two teams that wait for room on one ring wait for ever, so the farther one gives way."""
        if skill.shrewd and not self._ways.stalled:
            return wanted  # It weighs the wait against its other targets.
        roomy, first = [], []
        for pips, claim in wanted:
            if not self._ways.crowding(claim, self._team.stones):
                roomy.append((pips, claim))
                first.append((pips, claim))
            elif pips < self._rivals.fewest_pips(claim):
                first.append((pips, claim))
        return (roomy or first) if self._ways.stalled else (first or wanted)
