"""What the rivals are likely to claim, and when."""

from collections.abc import Iterable
from functools import cached_property
from itertools import islice
from math import exp, inf

from referee.games import yukon
from referee.games.yukon.bot import weights
from referee.games.yukon.bot.pace import turns_for
from referee.games.yukon.bot.survey import Survey
from referee.games.yukon.bot.weights import Weights

MOST_CLAIMS_AHEAD = 12
_CHOICES = 8
"""Between how many of its nearest claims a rival chooses."""
_BETWEEN_TURNS = 0.5
"""A rival's turn comes between two of the player's."""
_SURE = 30.0
"""Beyond this, `exp` tells nothing new."""
_PART_OF_BUDGET = 0.3
"""After this, the timetable gets no more than each rival's first claim."""
_CLAIM_FORESEEN, _CLAIM_COUNTED = 15, 0.2


class _Rival:
    def __init__(self, survey: Survey, chain: tuple[str, ...], reserve: int, nuggets: int) -> None:
        self.nuggets, self.stones = nuggets, len(chain) + reserve
        self.team = self.stones
        """Its stones now. `stones` are those left at the end of its timetable."""
        self.time = 0.0
        self.haul: list[tuple[float, float, int]] = []
        """When it claims, how doubtful that is, and how many nuggets."""
        self.last_claim: int | None = None
        fields = survey.chart.chain(chain)
        self.first_choices = survey.claims_by_pips(fields, self.stones) if chain else []

    def turns_to(self, steps: int, lining_up: int) -> float:
        if self.last_claim is None:
            return turns_for(steps + 1) - _BETWEEN_TURNS
        return turns_for(steps + self.stones + lining_up)


class Rivals:
    """A timetable on which each rival goes from one good, near claim to the next.

    Time counts the turns of the player to act, from 0 for the one under way.
    """

    def __init__(
        self, survey: Survey, state: yukon.State, owned: frozenset[int], own: Weights
    ) -> None:
        self._survey, self._weights = survey, own
        self._chart = chart = survey.chart
        self._own_nuggets = 0
        self._rivals: list[_Rival] = []
        self.fields: set[int] = set()
        for player in state.players:
            if player.name == state.active_player:
                self._own_nuggets = player.nuggets or 0
            else:
                self.fields.update(chart.chain(player.chain))
                rival = _Rival(survey, player.chain, player.reserve, player.nuggets or 0)
                self._rivals.append(rival)
        self.most_nuggets = max(rival.nuggets for rival in self._rivals)
        self._playing = sum(rival.stones > 0 for rival in self._rivals)

        self._races: dict[int, tuple[float, float, float]] = {}
        taken, going = set(owned), [rival for rival in self._rivals if rival.first_choices]
        while going:
            rival = min(going, key=lambda each: each.time)
            if not self._go_on(rival, taken) or len(rival.haul) == MOST_CLAIMS_AHEAD:
                going.remove(rival)
        # The game ends when one team is left (GY-6.1). A rival with stones to spare plays on.
        ends = sorted(inf if rival.stones else rival.time for rival in self._rivals)
        self._last_out = ends[-1]
        self._last_but_one_out = ends[-2] if len(ends) > 1 else 0.0
        self._counting = round(
            _CLAIM_COUNTED * sum([4 + len(rival.haul) for rival in self._rivals])
        )
        self._best_scores: dict[float, float] = {}

    def _go_on(self, rival: _Rival, taken: set[int]) -> bool:
        """Add a rival's next claim to the timetable, if there is one."""
        claims = self._chart.claims
        near = rival.first_choices
        if rival.last_claim is not None:
            if self._survey.has_spent(_PART_OF_BUDGET):
                return False
            near = self._survey.nearby(rival.last_claim)
        self._survey.work.add(_CLAIM_FORESEEN)
        fitting = (
            (steps, claim)
            for steps, claim in near
            if claim not in taken and len(self._chart.rings[claim]) >= rival.stones
        )
        lining_up = self._weights.lining_up
        options = [
            (rival.turns_to(steps, lining_up), claim) for steps, claim in islice(fitting, _CHOICES)
        ]
        if not rival.stones or not options:
            return False
        turns, claim = min(
            self._affordable(rival, options) or options,
            key=lambda option: option[0] - weights.RIVAL_GREED * claims[option[1]].nuggets,
        )
        rival.time += turns
        rival.last_claim = claim
        rival.stones = 0 if claims[claim].whole_team else rival.stones - 1
        doubt = self._doubt(rival.time)
        rival.haul.append((rival.time, doubt, claims[claim].nuggets))
        taken.add(claim)
        trust = weights.RIVAL_TRUST * self._weights.rival_decay**rival.time
        self._races[claim] = (rival.time, trust, doubt)
        return True

    def _affordable(
        self, rival: _Rival, options: Iterable[tuple[float, int]]
    ) -> list[tuple[float, int]]:
        """Without claims that take the whole team, until the last stones or to win a duel."""
        claims = self._chart.claims
        return [
            (turns, claim)
            for turns, claim in options
            if not claims[claim].whole_team
            or rival.stones <= self._weights.rival_last_stones
            or (self._playing == 1 and rival.nuggets + claims[claim].nuggets > self._own_nuggets)
        ]

    def fewest_pips(self, claim: int) -> float:
        """That any rival needs to enclose a claim."""
        return self._fewest_pips.get(claim, inf)

    @cached_property
    def _fewest_pips(self) -> dict[int, int]:
        choices = [
            (pips, claim)
            for rival in self._rivals
            for pips, claim in rival.first_choices
            if len(self._chart.rings[claim]) >= rival.team
        ]
        return {claim: pips for pips, claim in sorted(choices, reverse=True)}

    def leave(self, claim: int, time: float) -> float:
        """The chance that at this time a claim is still open, and the game still going on."""
        chance: float = (1 - self._weights.risk_per_turn) ** time
        if race := self._races.get(claim):
            due, trust, doubt = race
            chance *= 1 - trust * _passed(time - due, doubt)
        if self._last_out < inf:
            chance *= 1 - weights.RIVAL_TRUST * _passed(time - self._last_out, self._doubt(time))
        return chance

    def best_score(self, retired: float) -> float:
        """The best rival's final score, if the player's team is used up at the time `retired`."""
        end = max(retired, self._last_but_one_out)
        if end not in self._best_scores:
            self._survey.work.add(self._counting)
            self._best_scores[end] = max(
                rival.nuggets
                + self._weights.rival_yield
                * sum([nuggets * _passed(end - due, doubt) for due, doubt, nuggets in rival.haul])
                for rival in self._rivals
            )
        return self._best_scores[end]

    def _doubt(self, time: float) -> float:
        return weights.RACE_DOUBT + self._weights.race_doubt_per_turn * time


def _passed(late: float, doubt: float) -> float:
    """The chance that something has happened, `late` turns after it was due."""
    early = -late / doubt
    return 1 / (1 + exp(early if early < _SURE else _SURE))
