"""Planning the two actions of a turn."""

from collections.abc import Sequence
from hashlib import blake2s

import msgspec

from referee.core.advice import MOST_SUGGESTIONS
from referee.core.errors import Refusal
from referee.games import rocket
from referee.games.rocket.bot import weights
from referee.games.rocket.bot.appraisal import Appraiser
from referee.games.rocket.bot.chart import Chart
from referee.games.rocket.bot.shortlist import (
    promising_relocations,
    promising_sites,
    promising_tokens,
)
from referee.games.rocket.bot.skills import Skill
from referee.games.rocket.bot.trials import in_veto
from referee.games.rocket.bot.veto import Auction, OverBudget

Leads = dict[rocket.Move, float]

_VETOES_EXPECTED = 4
"""For how many of the best extensions the veto is worked out."""
_NEW_SITES = 2
"""How many stations are tried in front of a line that has just been extended."""


def rate_actions(position: rocket.Position, appraiser: Appraiser, skill: Skill) -> Leads:
    """The lead that each action on the shortlist gives by the end of the turn."""
    state = rocket.describe(position)
    planner = _Planner(position, appraiser, position.names.index(state.active_player or ""))
    moves = rocket.legal_moves(position, ["extend"])
    moves += promising_tokens(position, appraiser, max(skill.tokens, MOST_SUGGESTIONS - len(moves)))
    moves += promising_sites(position, appraiser, max(skill.sites, MOST_SUGGESTIONS - len(moves)))
    # Every other action uses something up. So games end, if no turn ends on moving a station.
    first_action = state.actions_left == 2
    if first_action:
        moves += promising_relocations(position, appraiser, skill.relocations)

    leads = {move: planner.lead_after(position, move) for move in moves}
    if skill.blur:
        leads = {move: lead + skill.blur * _whim(state, move) for move, lead in leads.items()}
    if skill.vetoes:
        planner.expect_vetoes(leads, skill)
    if first_action and skill.plans:
        leads = planner.plan(leads, skill)

    if len(leads) < MOST_SUGGESTIONS:
        worst = min(leads.values())
        for move in promising_relocations(position, appraiser, MOST_SUGGESTIONS):
            leads.setdefault(move, min(worst, planner.lead_after(position, move)))
    return leads


def _whim(state: rocket.State, move: rocket.Move) -> float:
    """A number from -1 to 1 that looks random, but is the same whenever it is asked for."""
    moment = (state.tracks_left, state.actions_left, state.active_player, move)
    return blake2s(msgspec.json.encode(moment)).digest()[0] / 255 * 2 - 1


class _Planner:
    def __init__(self, position: rocket.Position, appraiser: Appraiser, seat: int) -> None:
        self.position, self.appraiser, self.seat = position, appraiser, seat
        self.trials = appraiser.trials
        self.veto_costs: Leads = {}

    def lead_after(self, position: rocket.Position, move: rocket.Move) -> float:
        after = self.trials.unopposed(position, move)
        return self.appraiser.appraise(after).lead(self.seat) - self.veto_costs.get(move, 0.0)

    def expect_vetoes(self, leads: Leads, skill: Skill) -> None:
        """Mark down the best extensions by what a veto would cost."""
        limit = self.trials.work.done + skill.vetoes
        for _ in range(_VETOES_EXPECTED):
            unchecked = [
                move
                for move in leads
                if isinstance(move, rocket.Extend) and move not in self.veto_costs
            ]
            if not unchecked:
                return
            move = max(unchecked, key=leads.__getitem__)
            proposed, contested = self.trials.after(self.position, move), leads[move]
            if in_veto(proposed):
                try:
                    contested = Auction(self.appraiser, proposed, limit).outcome().lead(self.seat)
                except OverBudget:
                    return
            self.veto_costs[move] = weights.VETO_FEAR * max(0.0, leads[move] - contested)
            leads[move] -= self.veto_costs[move]

    def plan(self, singles: Leads, skill: Skill) -> Leads:
        """Add the best second action to the best first ones, and a poor one to the others."""
        ranked = sorted(singles, key=singles.__getitem__, reverse=True)
        seconds = [move for move in ranked if not isinstance(move, rocket.MoveStation)]
        # A token or a station may pay only with the second action, so each type gets a plan.
        best_of_type = {type(move): move for move in reversed(ranked)}.values()
        firsts = sorted(ranked, key=lambda move: move not in best_of_type)[: skill.plans]
        planned: Leads = {}
        limit = self.trials.work.done + skill.planning
        for first in firsts:
            planned[first] = self._best_pair(first, seconds, skill)
            if self.trials.work.done > limit:
                break
        least_gain = min(lead - singles[first] for first, lead in planned.items())
        unplanned = {move: singles[move] + least_gain for move in ranked if move not in planned}
        return planned | unplanned

    def _best_pair(self, first: rocket.Move, seconds: Sequence[rocket.Move], skill: Skill) -> float:
        after = self.trials.unopposed(self.position, first)
        cost = self.veto_costs.get(first, 0.0)
        if rocket.to_act(after) is None:
            return self.appraiser.appraise(after).lead(self.seat) - cost
        leads: Leads = {}
        for move in seconds:
            if len(leads) == skill.follow_ups:
                break
            try:
                leads[move] = self.lead_after(after, move)
            except Refusal:
                continue  # The first action has ruled it out.
        extensions = rocket.legal_moves(after, ["extend"])
        sequels = _extensions_near(self.appraiser.chart, first, extensions)
        if isinstance(first, rocket.Extend):
            sequels += promising_sites(after, self.appraiser, _NEW_SITES)
        for move in sequels or extensions[:1]:
            if move not in leads:
                leads[move] = self.lead_after(after, move)
        return max(leads.values()) - cost


def _extensions_near(
    chart: Chart, first: rocket.Move, extensions: list[rocket.Move]
) -> list[rocket.Move]:
    """The extensions that a first action may have made better: those to a hex next to it."""
    if isinstance(first, rocket.TakeToken):
        near = chart.around(chart.place_bits[first.city])
    else:
        near = chart.around(chart.bits[getattr(first, "hex", "")])
    return [m for m in extensions if isinstance(m, rocket.Extend) and chart.bits[m.hex] & near]
