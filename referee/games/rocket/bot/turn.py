"""Planning the two actions of a turn."""

from contextlib import suppress
from hashlib import blake2s
from heapq import nlargest

import msgspec

from referee.core.advice.rating import MOST_SUGGESTIONS, lift
from referee.core.advice.work import OverBudget
from referee.core.errors import Refusal
from referee.games import rocket
from referee.games.rocket.bot import weights
from referee.games.rocket.bot.appraisal import Appraisal, Appraiser
from referee.games.rocket.bot.chart import Chart
from referee.games.rocket.bot.shortlist import (
    promising_relocations,
    promising_sites,
    promising_tokens,
)
from referee.games.rocket.bot.skills import Skill
from referee.games.rocket.bot.trials import in_veto
from referee.games.rocket.bot.veto import Auction
from referee.games.rocket.position import tracks_left

Leads = dict[rocket.Move, float]

_VETOES_EXPECTED = 4
"""For how many of the best extensions the veto is worked out."""
_NEW_SITES = 2
"""How many stations are tried in front of a line that has just been extended."""


class Turn:
    """Rates actions by the lead that each gives by the end of the turn."""

    def __init__(self, position: rocket.Position, appraiser: Appraiser, skill: Skill) -> None:
        self._position, self._appraiser, self._skill = position, appraiser, skill
        self._trials, self._seat = appraiser.trials, position.active
        appraiser.count_reading()
        self._veto_costs: Leads = {}
        self._endings: dict[rocket.Move, Appraisal] = {}
        self._seconds: list[rocket.Move] = []
        self._first_action = position.actions_left == 2

        leads = {move: self._single(move) for move in self._shortlist()}
        if skill.blur:
            leads = {
                move: lead + skill.blur * _whim(position, move) for move, lead in leads.items()
            }
        if skill.vetoes:
            self._expect_vetoes(leads)
        if self._first_action and skill.plans:
            leads = self._plan(leads)
        self._lift = lift(leads, set(filter(self._gives_up, leads)), weights.HOPE)
        self.leads = {move: self._lifted(move, lead) for move, lead in leads.items()}
        """Of the actions that it tries."""

        if len(leads) < MOST_SUGGESTIONS:
            worst = min(self.leads.values())
            for move in promising_relocations(position, appraiser, MOST_SUGGESTIONS):
                self.leads.setdefault(move, min(worst, self._single(move)))

    def lead_of(self, move: rocket.Move) -> float:
        """Of any legal action. One that is not suggested gets the care that the best ones got."""
        if move in nlargest(MOST_SUGGESTIONS, self.leads, key=self.leads.__getitem__):
            return self.leads[move]
        lead = self._single(move)
        if isinstance(move, rocket.Extend) and move not in self._veto_costs:
            with suppress(OverBudget):
                lead -= self._veto_cost(move, lead, self._trials.work.done + self._skill.vetoes)
        if self._seconds and move not in self._endings:
            lead = self._best_pair(move)
        return self._lifted(move, lead)

    def _shortlist(self) -> list[rocket.Move]:
        position, appraiser, skill = self._position, self._appraiser, self._skill
        moves = self._trials.legal_moves(position, ["extend"])
        for promising, count in ((promising_tokens, skill.tokens), (promising_sites, skill.sites)):
            moves += promising(position, appraiser, max(count, MOST_SUGGESTIONS - len(moves)))
        # Every other action uses something up. So games end, if no turn ends on moving a station.
        if self._first_action:
            moves += promising_relocations(position, appraiser, skill.relocations)
        return moves

    def _try(self, position: rocket.Position, move: rocket.Move) -> tuple[float, Appraisal]:
        outcome = self._appraiser.appraise(self._trials.unopposed(position, move))
        return outcome.lead(self._seat) - self._veto_costs.get(move, 0.0), outcome

    def _single(self, move: rocket.Move) -> float:
        lead, outcome = self._try(self._position, move)
        if outcome.is_final:
            self._endings[move] = outcome
        return lead

    def _gives_up(self, move: rocket.Move) -> bool:
        return move in self._endings and self._appraiser.gives_up(self._endings[move], self._seat)

    def _lifted(self, move: rocket.Move, lead: float) -> float:
        return lead if self._gives_up(move) else lead + self._lift

    def _expect_vetoes(self, leads: Leads) -> None:
        """Mark down the best extensions by what a veto would cost."""
        limit = self._trials.work.done + self._skill.vetoes
        extensions = [move for move in leads if isinstance(move, rocket.Extend)]
        with suppress(OverBudget):
            for move in nlargest(_VETOES_EXPECTED, extensions, key=leads.__getitem__):
                leads[move] -= self._veto_cost(move, leads[move], limit)

    def _veto_cost(self, move: rocket.Move, lead: float, limit: int) -> float:
        proposed, contested = self._trials.after(self._position, move), lead
        if in_veto(proposed):
            contested = Auction(self._appraiser, proposed, limit).outcome().lead(self._seat)
        self._veto_costs[move] = weights.VETO_FEAR * max(0.0, lead - contested)
        return self._veto_costs[move]

    def _plan(self, singles: Leads) -> Leads:
        """Add the best second action to the best first ones, and a poor one to the others."""
        ranked = sorted(singles, key=singles.__getitem__, reverse=True)
        self._seconds = [move for move in ranked if not isinstance(move, rocket.MoveStation)]
        # A token or a station may pay only with the second action, so each type gets a plan.
        going_on = [move for move in ranked if move not in self._endings]
        best_of_type = {type(move): move for move in reversed(going_on)}.values()
        firsts = sorted(going_on, key=lambda move: move not in best_of_type)[: self._skill.plans]
        planned: Leads = {}
        limit = self._trials.work.done + self._skill.planning
        for first in firsts:
            planned[first] = self._best_pair(first)
            if self._trials.work.done > limit:
                break
        least_gain = min((lead - singles[first] for first, lead in planned.items()), default=0.0)
        return planned | {
            move: singles[move] + (0.0 if move in self._endings else least_gain)
            for move in ranked
            if move not in planned
        }

    def _best_pair(self, first: rocket.Move) -> float:
        after = self._trials.unopposed(self._position, first)
        leads: Leads = {}
        losing: Leads = {}

        def follow_with(move: rocket.Move) -> None:
            if move not in leads and move not in losing:
                lead, outcome = self._try(after, move)
                (losing if self._appraiser.gives_up(outcome, self._seat) else leads)[move] = lead

        for move in self._seconds:
            if len(leads) == self._skill.follow_ups:
                break
            with suppress(Refusal):  # The first action may have ruled it out.
                follow_with(move)
        extensions = self._trials.legal_moves(after, ["extend"])
        sequels = _extensions_near(self._appraiser.chart, first, extensions)
        if isinstance(first, rocket.Extend):
            sequels += promising_sites(after, self._appraiser, _NEW_SITES)
        for move in sequels or extensions[:1]:
            follow_with(move)
        return max((leads or losing).values()) - self._veto_costs.get(first, 0.0)


def _whim(position: rocket.Position, move: rocket.Move) -> float:
    """A number from -1 to 1 that looks random, but is the same whenever it is asked for."""
    moment = (tracks_left(position), position.actions_left, rocket.to_act(position), move)
    return blake2s(msgspec.json.encode(moment)).digest()[0] / 255 * 2 - 1


def _extensions_near(
    chart: Chart, first: rocket.Move, extensions: list[rocket.Move]
) -> list[rocket.Move]:
    """The extensions that a first action may have made better: those to a hex next to it."""
    if isinstance(first, rocket.TakeToken):
        near = chart.around(chart.place_bits[first.city])
    else:
        near = chart.around(chart.bits[getattr(first, "hex", "")])
    return [m for m in extensions if isinstance(m, rocket.Extend) and chart.bits[m.hex] & near]
