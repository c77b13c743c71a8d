"""The ways from a chain to the claims, with the rivals' stones where they now stand."""

from referee.games.yukon.bot import weights
from referee.games.yukon.bot.chart import NO_WAY, Chain
from referee.games.yukon.bot.rivals import Rivals
from referee.games.yukon.bot.survey import Survey


class Ways:
    def __init__(self, survey: Survey, rivals: Rivals, idle_rounds: int) -> None:
        self._survey, self._chart, self._rivals = survey, survey.chart, frozenset(rivals.fields)
        self.stalled = idle_rounds >= weights.PATIENCE
        """Whether nobody has claimed for so long that a rival in the way is likely to stay."""
        self._detour = weights.LONG_DETOUR if self.stalled else weights.DETOUR
        self._distances: dict[int, list[int]] = {}

    def pips(self, chain: Chain, stones: int, claim: int) -> int:
        """The pips that enclose a claim, going in the better direction."""
        distances = self._to(claim)
        forward = self._ahead(chain, claim, distances)
        pips = stones + min(forward, self._ahead(chain[::-1], claim, distances))
        if in_the_way := self.crowding(claim, stones):
            pips += round(weights.CROWDING * in_the_way) + weights.DETOUR
        return pips

    def crowding(self, claim: int, stones: int) -> int:
        """The rivals' stones on a ring, if they leave no room for the team."""
        ring = self._chart.rings[claim]
        in_the_way = len(ring & self._rivals)
        return in_the_way if stones + in_the_way > len(ring) else 0

    def closeness(self, chain: Chain, claim: int) -> int:
        """How much a chain is in the way of a rival who heads for this claim."""
        distances = self._to(claim)
        return sum([max(0, weights.BERTH - distances[field]) for field in chain])

    def _to(self, claim: int) -> list[int]:
        if claim not in self._distances:
            self._distances[claim] = self._survey.distances(claim, self._rivals, self._detour)
        return self._distances[claim]

    def _ahead(self, chain: Chain, claim: int, distances: list[int]) -> int:
        """The pips until the front is about to enter the ring, which may be in the past."""
        chart, front = self._chart, chain[-1]
        if not distances[front]:
            return -chart.leading(chain, claim)
        steps = NO_WAY
        for field in chart.neighbours[front]:
            if distances[field] < steps and field not in chain:
                steps = distances[field]
                if steps < distances[front]:
                    break
        return steps
