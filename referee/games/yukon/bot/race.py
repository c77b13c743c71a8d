"""The rest of the game as a race from claim to claim, run many times with made-up dice."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, cycle
from math import atanh, inf, tanh
from typing import NamedTuple

from referee.core.advice.work import OverBudget
from referee.core.rules.chance import TrialChance
from referee.games import yukon
from referee.games.yukon.bot import weights
from referee.games.yukon.bot.chart import NO_WAY, Chain
from referee.games.yukon.bot.survey import Survey

_CHOICES, _MOST_CLAIMS, _MOST_TURNS, _TASTES = 40, 40, 1000, 7
_TOLD_APART = 8
"""Positions count as one if they agree in the ways to each team's nearest claims."""
_THROWS, _TURNS_APART, _MEAN_THROW = 6000, 5, 3.5
_RUN, _CLAIM_MADE, _CLAIMS_SKIPPED_PER_UNIT = 15, 5, 8

_Near = Sequence[tuple[int, int]]
"""Claims, each after the pips to it besides one for each stone. The nearest is first."""
_Choice = tuple[float, int, int]
"""A claim's promise, the claim, and those pips."""
_Choices = tuple[list[_Choice], list[_Choice]]
"""The common claims, best first, and those that take a whole team."""


class Forecast(NamedTuple):
    lead: float
    threat: float
    """What the rivals' best next claims promise them, with all stones where they stand."""


@cache
def _dice() -> list[int]:
    return TrialChance().dice(_THROWS)


@cache
def _pips_by_turn() -> list[int]:
    """The running total of a long row of turns. A 1 is thrown again (GY-2.3)."""
    dice = _dice()
    return [0, *(total for die, total in zip(dice, accumulate(dice), strict=True) if die > 1)]


class Race:
    """Every team heads for a good, near claim that no rival will reach sooner.

    Unlike the timetable of `Rivals`, it shows what one team's claim costs the others.
    """

    def __init__(self, survey: Survey, owned: frozenset[int], runs: int, limit: int) -> None:
        self._survey, self._chart, self._runs, self._limit = survey, survey.chart, runs, limit
        self._nuggets = [claim.nuggets for claim in self._chart.claims]
        self._whole = [bool(claim.whole_team) for claim in self._chart.claims]
        self._room = list(map(len, self._chart.rings))
        self._owned, whims = owned, cycle(_dice())
        self._worths = [
            [nuggets + weights.WHIM * (next(whims) - _MEAN_THROW) for nuggets in self._nuggets]
            for _ in range(_TASTES)
        ]
        self._onward: dict[int, list[_Choices]] = {}
        self._leads: dict[object, float] = {}

    def forecast(self, position: yukon.Position, seat: int, target: int | None) -> Forecast:
        """Between two turns, for a player who heads first for `target` or for the obvious claim."""
        state, chart = yukon.describe(position), self._chart
        turn = position.names.index(state.active_player or "")
        players = state.players[turn:] + state.players[:turn]
        seat = (seat - turn) % len(players)
        chains = [chart.chain(player.chain) for player in players]
        stones = [len(player.chain) + player.reserve for player in players]
        nuggets = [player.nuggets or 0 for player in players]
        owned = {chart.claim_numbers[claim] for player in players for claim in player.claims}
        due = [-inf if claim in owned else inf for claim in range(len(chart.claims))]
        fields = frozenset().union(*chains)
        near = tuple(self._near(chain, stones[n], fields) for n, chain in enumerate(chains))
        firsts = list(map(self._choices, near))
        obvious = max(near[seat], key=self._promise, default=(0, None))[1]
        leads = []
        for first in dict.fromkeys([obvious, obvious if target is None else target]):
            firsts[seat] = self._choices(near[seat], first)
            key = tuple(each[:_TOLD_APART] for each in near), tuple(due), first
            if key not in self._leads:
                self._leads[key] = self._mean_lead(seat, firsts, stones, nuggets, due)
            leads.append(self._leads[key])
        promises = [
            max((self._promise(each) for each in ways if each[1] not in owned), default=-inf)
            for n, ways in enumerate(near)
            if n != seat
        ]
        return Forecast(max(leads), sum(each for each in promises if each > -inf))

    def _mean_lead(
        self,
        seat: int,
        firsts: list[list[_Choices]],
        stones: list[int],
        nuggets: list[int],
        due: list[float],
    ) -> float:
        total = 0.0
        for run in range(self._runs):
            if self._survey.work.done > self._limit:
                raise OverBudget
            choices = [each[(run + n) % _TASTES] for n, each in enumerate(firsts)]
            scores = self._run(run, choices, stones.copy(), nuggets.copy(), due.copy())
            # A wide lead wins no more than a safe one.
            total += tanh((scores.pop(seat) - max(scores)) / weights.SAFE_LEAD)
        return weights.SAFE_LEAD * atanh(total / (self._runs + 1))

    def _near(self, chain: Chain, stones: int, fields: frozenset[int]) -> _Near:
        if not chain:
            return ()
        chart, steps_to = self._chart, self._survey.steps_from(chain, fields).__getitem__
        rivals, found = fields.difference(chain), []
        for claim, ring in enumerate(chart.rings):
            if claim in self._owned or (steps := min(map(steps_to, ring))) >= NO_WAY:
                continue
            if steps:
                pips = steps - 1
            else:
                pips = -max(chart.leading(chain, claim), chart.leading(chain[::-1], claim))
            crowded = stones + len(ring & rivals) > len(ring)
            found.append((pips + weights.DETOUR * crowded, claim))
        return tuple(sorted(found))

    def _after(self, claim: int) -> list[_Choices]:
        if claim not in self._onward:
            near = [each for each in self._survey.nearby(claim) if each[1] not in self._owned]
            self._onward[claim] = self._choices(near)
        return self._onward[claim]

    def _promise(self, choice: tuple[int, int]) -> float:
        pips, claim = choice
        return -inf if self._whole[claim] else self._nuggets[claim] - weights.PIP_PRICE * pips

    def _choices(self, near: _Near, first: int | None = None) -> list[_Choices]:
        """For each of a few tastes, or all runs would hang on the same close decisions."""
        near, tastes = near[:_CHOICES], []
        for worths in self._worths:
            choices = [
                (inf if claim == first else worths[claim] - weights.PIP_PRICE * pips, claim, pips)
                for pips, claim in near
            ]
            choices.sort(reverse=True)
            whole = [each for each in choices if self._whole[each[1]]]
            tastes.append(([each for each in choices if not self._whole[each[1]]], whole))
        self._survey.work.add(_TASTES * len(near))
        return tastes

    def _run(
        self,
        run: int,
        choices: list[_Choices],
        stones: list[int],
        scores: list[int],
        due: list[float],
    ) -> list[int]:
        """The final scores. `due` is when each claim will be taken, in turns from now."""
        pips, room, seats = _pips_by_turn(), self._room, len(stones)
        dice = [(run * seats + seat) * _TURNS_APART for seat in range(seats)]
        turns, arrivals, targets = [0] * seats, [inf] * seats, [-1] * seats
        playing, left, tried = seats - stones.count(0), due.count(inf), 0

        def head_on(seat: int, turning: int, lost: int = 0) -> None:
            nonlocal tried
            team, first = stones[seat], dice[seat]
            spent, order = (
                pips[first + turns[seat]] + team + 1 + turning + lost,
                (seat + 0.5) / seats - first,
            )
            best, target, arrival = -inf, -1, inf
            common, whole = choices[seat]
            for promise, claim, way in common:
                tried += 1
                if due[claim] > 0 and room[claim] >= team:
                    time = bisect_left(pips, spent + way) + order
                    if time < due[claim]:
                        best, target, arrival = promise, claim, time
                        break
                    if time < due[claim] + weights.CLOSE_RACE and not lost:
                        spent, lost = spent + weights.LOST_RACE, weights.LOST_RACE
            for promise, claim, way in whole:
                worth = promise - weights.STONE_WORTH * min(team - 1, left / playing)
                if worth > best and room[claim] >= team:
                    time = bisect_left(pips, spent + way) + order
                    if time < due[claim]:
                        best, target, arrival = worth, claim, time
            rival = targets.index(target) if target >= 0 and due[target] < inf else None
            targets[seat], arrivals[seat] = target, arrival
            if target >= 0:
                due[target] = arrival
            if rival is not None:
                targets[rival] = -1
                head_on(rival, 0, weights.LOST_RACE)

        for seat in range(seats):
            head_on(seat, 0)
        made = 0
        while playing > 1 and made < _MOST_CLAIMS and (time := min(arrivals)) < _MOST_TURNS:
            seat = arrivals.index(time)
            claim, targets[seat] = targets[seat], -1
            due[claim], left, made = -inf, left - 1, made + 1
            scores[seat] += self._nuggets[claim]
            stones[seat] = 0 if self._whole[claim] else stones[seat] - 1
            if stones[seat]:
                turns[seat] = int(time)
                choices[seat] = self._after(claim)[(run // _TASTES + seat + claim) % _TASTES]
                head_on(seat, weights.TURNING)
            else:
                arrivals[seat], playing = inf, playing - 1
        self._survey.work.add(_RUN + _CLAIM_MADE * made + tried // _CLAIMS_SKIPPED_PER_UNIT)
        return scores
