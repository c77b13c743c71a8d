"""What a chain is worth where it stands: the best route, from the time that it can begin."""

from math import inf

from referee.games.yukon.bot import weights
from referee.games.yukon.bot.chart import NO_WAY, Chain
from referee.games.yukon.bot.pace import turns_for
from referee.games.yukon.bot.rivals import Rivals
from referee.games.yukon.bot.routes import Route, Router
from referee.games.yukon.bot.skills import Skill
from referee.games.yukon.bot.survey import Survey

_HASTE = 0.01
"""What a pip costs in any case, so that a team gets on even where nothing is at stake."""
_TARGET_WEIGHED, _LINKS_PER_UNIT = 2, 25


class Ways:
    """The pips from a chain to a claim, with the rivals' stones where they now stand."""

    def __init__(self, survey: Survey, rivals: Rivals) -> None:
        self._survey, self._chart, self._rivals = survey, survey.chart, rivals.fields
        self._distances: dict[int, list[int]] = {}

    def pips(self, chain: Chain, stones: int, claim: int) -> int:
        """The pips that enclose a claim, going in the better direction."""
        ring = self._chart.rings[claim]
        pips = min(self._ahead(chain, stones, claim), self._ahead(chain[::-1], stones, claim))
        in_the_way = len(ring & self._rivals)
        if stones + in_the_way > len(ring):
            pips += round(weights.CROWDING * in_the_way) + weights.DETOUR
        return pips

    def _ahead(self, chain: Chain, stones: int, claim: int) -> int:
        chart, front = self._chart, chain[-1]
        if claim not in self._distances:
            self._distances[claim] = self._survey.distances(claim, self._rivals, weights.DETOUR)
        distances = self._distances[claim]
        if not distances[front]:
            return stones - chart.leading(chain, claim)
        steps = NO_WAY
        for field in chart.neighbours[front]:
            if distances[field] < steps and field not in chain:
                steps = distances[field]
                if steps < distances[front]:
                    break
        return steps + stones


class Outlook:
    """The prospects of a team of `stones` that is near `chain`, while `owned` claims are gone."""

    def __init__(
        self,
        survey: Survey,
        rivals: Rivals,
        ways: Ways,
        skill: Skill,
        owned: frozenset[int],
        chain: Chain,
        stones: int,
    ) -> None:
        self._survey, self._ways, self._stones = survey, ways, stones
        self._router = Router(survey, rivals, owned, skill.routes)
        self._stuck = -rivals.best_score(inf)
        self._routes: dict[int, Route] = {}
        for pips, claim in _targets(survey, rivals, skill, owned, chain, stones):
            self._routes[claim] = self._router.best_from(claim, turns_for(pips + 1), stones)
            if survey.has_spent():
                break
        self._leads: dict[tuple[int, int], float] = {}

    def lead(self, chain: Chain, spare_pips: int = 0) -> float:
        """What is still to be gained, less the best rival's final score."""
        best, neighbours = -inf, self._survey.chart.neighbours
        links = len(neighbours[chain[0]]) + len(neighbours[chain[-1]])
        self._survey.work.add(len(self._routes) * (_TARGET_WEIGHED + links // _LINKS_PER_UNIT))
        for claim, route in self._routes.items():
            pips = min(NO_WAY, self._ways.pips(chain, self._stones, claim)) + 1
            key = (claim, pips - spare_pips)
            if key not in self._leads:
                delay = turns_for(pips - spare_pips) - route.times[0]
                self._leads[key] = self._router.lead(route, delay)
            best = max(best, self._leads[key] - _HASTE * turns_for(pips))
        return best if self._routes else self._stuck


def _targets(
    survey: Survey, rivals: Rivals, skill: Skill, owned: frozenset[int], chain: Chain, stones: int
) -> list[tuple[int, int]]:
    """The claims that are worth heading for, each after the pips that enclose it."""
    if not skill.targets:
        return []
    chart = survey.chart
    fitting = [
        (pips, claim)
        for pips, claim in survey.claims_by_pips(chain, stones)
        if claim not in owned and len(chart.rings[claim]) >= stones
    ]
    if not skill.shrewd:
        cheap = [each for each in fitting if stones == 1 or not chart.claims[each[1]].whole_team]
        return (cheap or fitting)[: skill.targets]

    def promise(target: tuple[int, int]) -> float:
        pips, claim = target
        time = turns_for(pips + 1)
        return (
            chart.claims[claim].nuggets * rivals.leave(claim, time)
            - weights.FIRST_TURN_PRICE * time
        )

    return sorted(fitting, key=promise, reverse=True)[: skill.targets]
