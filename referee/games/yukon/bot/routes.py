"""The order in which a team might take the open claims."""

from math import inf
from operator import itemgetter
from typing import NamedTuple

from referee.games.yukon.bot import weights
from referee.games.yukon.bot.pace import turns_for
from referee.games.yukon.bot.rivals import MOST_CLAIMS_AHEAD, Rivals
from referee.games.yukon.bot.skills import Skill
from referee.games.yukon.bot.survey import Survey

_CHOICES = 7
"""Between how many of the nearest claims a route chooses its next."""
_ROUTE_EXTENDED, _STOP_DELAYED, _CLAIMS_SKIPPED_PER_UNIT = 7, 1, 16


class Route(NamedTuple):
    claims: tuple[int, ...]
    times: tuple[float, ...]
    stones: int
    """Those left at its end."""
    nuggets: float
    """Those that it can expect."""


_Stop = tuple[float, Route, int, float, float]
"""A way for a route to go on: its promise, the route, the claim, the time, the nuggets by then."""
_promise = itemgetter(0)


class Router:
    def __init__(self, survey: Survey, rivals: Rivals, owned: frozenset[int], skill: Skill) -> None:
        self._survey, self._chart = survey, survey.chart
        self._rivals, self._owned, self._width = rivals, owned, skill.routes
        self._lining_up = skill.weights.lining_up

    def best_from(self, claim: int, time: float, stones: int) -> Route:
        """A good route that begins by taking this claim at this time."""
        claims, ended = self._chart.claims, []
        nuggets = claims[claim].nuggets * self._rivals.leave(claim, time)
        routes = [self._add(Route((), (), stones, 0.0), claim, time, nuggets)]
        for _ in range(MOST_CLAIMS_AHEAD - 1):
            if not routes or self._survey.has_spent():
                break
            longer: list[_Stop] = []
            retiring: list[_Stop] = []
            for route in routes:
                onward = self._onward(route) if route.stones else []
                if not onward:
                    ended.append(route)
                for stop in onward:
                    is_last = route.stones == 1 or claims[stop[2]].whole_team
                    (retiring if is_last else longer).append(stop)
            if retiring:
                ended.append(self._add(*max(retiring, key=_promise)[1:]))
            longer.sort(key=_promise, reverse=True)
            routes = [self._add(*stop[1:]) for stop in longer[: self._width]]
        return max(ended + routes, key=self.lead)

    def lead(self, route: Route, delay: float = 0.0) -> float:
        """What a route gains less the best rival's final score, if it is `delay` turns late."""
        nuggets = route.nuggets
        if delay:
            self._survey.work.add(_STOP_DELAYED * len(route.claims))
            claims, leave = self._chart.claims, self._rivals.leave
            stops = zip(route.claims, route.times, strict=True)
            nuggets = sum([claims[claim].nuggets * leave(claim, at + delay) for claim, at in stops])
        return nuggets - self._rivals.best_score(inf if route.stones else route.times[-1] + delay)

    def _onward(self, route: Route) -> list[_Stop]:
        taken, times, stones, gained = route
        claims, rings, leave = self._chart.claims, self._chart.rings, self._rivals.leave
        onward, seen, pips = [], 0, stones + self._lining_up
        for gap, claim in self._survey.nearby(taken[-1]):
            seen += 1
            if claim not in self._owned and claim not in taken and len(rings[claim]) >= stones:
                time = times[-1] + turns_for(gap + pips)
                nuggets = gained + claims[claim].nuggets * leave(claim, time)
                onward.append((nuggets - weights.TURN_PRICE * time, route, claim, time, nuggets))
                if len(onward) == _CHOICES:
                    break
        self._survey.work.add(_ROUTE_EXTENDED + len(onward) + seen // _CLAIMS_SKIPPED_PER_UNIT)
        return onward

    def _add(self, route: Route, claim: int, time: float, nuggets: float) -> Route:
        stones = 0 if self._chart.claims[claim].whole_team else route.stones - 1
        return Route((*route.claims, claim), (*route.times, time), stones, nuggets)
