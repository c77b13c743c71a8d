"""Measuring distances on a chart, and counting what that costs."""

from referee.core.advice.work import Work
from referee.games.yukon.bot import weights
from referee.games.yukon.bot.chart import Chain, Chart

_LINKS_PER_UNIT, _RING_FIELDS_PER_UNIT = 7, 8


class Survey:
    def __init__(self, chart: Chart, work: Work, budget: int) -> None:
        self.chart, self.work, self._budget = chart, work, budget
        links = sum(map(len, chart.neighbours))
        self._flood = (links + 2 * len(chart.neighbours)) // _LINKS_PER_UNIT
        self._rings = sum(map(len, chart.rings)) // _RING_FIELDS_PER_UNIT

    def has_spent(self, part: float = 1.0) -> bool:
        """Whether this part of the budget is used up."""
        return self.work.done > part * self._budget

    def distances(self, claim: int, slow: frozenset[int], delay: int) -> list[int]:
        """The steps between each field and a claim's ring. `slow` fields take more."""
        key, ring = ("distances", claim, slow, delay), self.chart.rings[claim]
        return self.work.table(key, self._flood, self.chart.distances, ring, slow, delay)

    def steps_from(self, chain: Chain, stones: frozenset[int]) -> list[int]:
        """To each field from a chain's nearer end. A field with one of the `stones` takes more."""
        self.work.add(self._flood + self._rings + len(self.chart.claims))
        return self.chart.distances((chain[0], chain[-1]), stones, weights.DETOUR)

    def nearby(self, claim: int) -> list[tuple[int, int]]:
        # The chart may have this from an earlier question. It counts anyway, or answers would vary.
        return self.work.table(claim, self._flood + self._rings, self.chart.nearby, claim)

    def claims_by_pips(self, chain: Chain, stones: int) -> list[tuple[int, int]]:
        key, cost = ("pips", chain, stones), self._flood + self._rings + len(self.chart.claims)
        return self.work.table(key, cost, self.chart.claims_by_pips, chain, stones)
