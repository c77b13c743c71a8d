"""The order in which a team might take the open claims."""

from heapq import nlargest
from math import inf
from typing import NamedTuple

from referee.games.yukon.bot import weights
from referee.games.yukon.bot.rivals import MOST_CLAIMS_AHEAD, Rivals, hop
from referee.games.yukon.bot.survey import Survey

_CHOICES = 7
"""Between how many of the nearest claims a route chooses its next."""
_STOP_ADDED, _STOP_DELAYED, _CLAIMS_SKIPPED_PER_UNIT = 2, 1, 16


class Route(NamedTuple):
    claims: tuple[int, ...]
    times: tuple[float, ...]
    stones: int
    """Those left at its end."""
    nuggets: float
    """Those that it can expect."""


class Router:
    def __init__(self, survey: Survey, rivals: Rivals, owned: frozenset[int], width: int) -> None:
        self._survey, self._chart = survey, survey.chart
        self._rivals, self._owned, self._width = rivals, owned, width

    def best_from(self, claim: int, time: float, stones: int) -> Route:
        """A good route that begins by taking this claim at this time."""
        routes, ended = [self._add(Route((), (), stones, 0.0), claim, time)], []
        for _ in range(MOST_CLAIMS_AHEAD - 1):
            if self._survey.has_spent():
                break
            longer: list[Route] = []
            retiring: list[Route] = []
            for route in routes:
                onward = self._onward(route) if route.stones else []
                if not onward:
                    ended.append(route)
                for each in onward:
                    (longer if each.stones else retiring).append(each)
            ended += nlargest(1, retiring, key=_promise)
            routes = nlargest(self._width, longer, key=_promise)
        return max(ended + routes, key=self.lead)

    def lead(self, route: Route, delay: float = 0.0) -> float:
        """What a route gains less the best rival's final score, if it is `delay` turns late."""
        nuggets = route.nuggets
        if delay:
            self._survey.work.add(_STOP_DELAYED * len(route.claims))
            stops = zip(route.claims, route.times, strict=True)
            nuggets = sum([self._gain(claim, time + delay) for claim, time in stops])
        return nuggets - self._rivals.best_score(inf if route.stones else route.times[-1] + delay)

    def _onward(self, route: Route) -> list[Route]:
        chart, onward, seen = self._chart, [], 0
        for gap, claim in self._survey.nearby(route.claims[-1]):
            seen += 1
            if claim in self._owned or claim in route.claims:
                continue
            if len(chart.rings[claim]) >= route.stones:
                onward.append(self._add(route, claim, route.times[-1] + hop(gap, route.stones)))
                if len(onward) == _CHOICES:
                    break
        self._survey.work.add(_STOP_ADDED * (1 + len(onward)) + seen // _CLAIMS_SKIPPED_PER_UNIT)
        return onward

    def _add(self, route: Route, claim: int, time: float) -> Route:
        stones = 0 if self._chart.claims[claim].whole_team else route.stones - 1
        nuggets = route.nuggets + self._gain(claim, time)
        return Route((*route.claims, claim), (*route.times, time), stones, nuggets)

    def _gain(self, claim: int, time: float) -> float:
        return self._chart.claims[claim].nuggets * self._rivals.leave(claim, time)


def _promise(route: Route) -> float:
    return route.nuggets - weights.TURN_PRICE * route.times[-1]
