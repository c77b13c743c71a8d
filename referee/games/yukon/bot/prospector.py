"""The lead that the player to act can expect from each way of ending the turn."""

from collections.abc import Container
from functools import cached_property

from referee.core.work import Work
from referee.games import yukon
from referee.games.yukon.bot import weights
from referee.games.yukon.bot.chart import Chain, chart_of
from referee.games.yukon.bot.outlook import Outlook, Ways
from referee.games.yukon.bot.rivals import Rivals
from referee.games.yukon.bot.skills import Skill
from referee.games.yukon.bot.survey import Survey

_CLAIMS_WEIGHED = 8
"""For how many claims of one turn it works out afresh what would follow."""
_START_TARGETS = 2
_MOVE_TRIED, _CLAIM_TRIED = 15, 30


class Prospector:
    def __init__(self, position: yukon.Position, skill: Skill, work: Work) -> None:
        state = yukon.describe(position)
        self.chart = chart = chart_of(position.board)
        self.survey = Survey(chart, work, skill.budget)
        self._skill = skill
        self._seat = position.names.index(state.active_player or "")
        team = state.players[self._seat]
        self.chain = chart.chain(team.chain)
        self._stones, self._nuggets = len(team.chain) + team.reserve, team.nuggets or 0
        self._name = team.name
        self._owned = frozenset(
            chart.claim_numbers[claim] for player in state.players for claim in player.claims
        )
        self._impatience = weights.BIRD_IN_HAND * (1 + state.idle_turns // len(state.players))
        self._rivals = Rivals(self.survey, state, self._owned)
        self._ways = Ways(self.survey, self._rivals)
        self._after_claims: dict[int, Outlook] = {}

    def _look(self, skill: Skill, owned: frozenset[int], chain: Chain, stones: int) -> Outlook:
        return Outlook(self.survey, self._rivals, self._ways, skill, owned, chain, stones)

    @cached_property
    def _outlook(self) -> Outlook:
        return self._look(self._skill, self._owned, self.chain, self._stones)

    def legal_moves(self, position: yukon.Position, types: Container[str]) -> list[yukon.Move]:
        moves = yukon.legal_moves(position, types)
        self.survey.work.add(_MOVE_TRIED + len(moves))
        return moves

    def may_go_on(self, position: yukon.Position) -> bool:
        """Whether the turn is still under way."""
        return yukon.to_act(position) == self._name

    def start_lead(self, field: str) -> float:
        chain = self.chart.chain([field])
        skill = self._skill._replace(targets=min(_START_TARGETS, self._skill.targets))
        return self._look(skill, self._owned, chain, self._stones).lead(chain)

    def lead(self, chain: Chain, spare_pips: int = 0) -> float:
        """For a chain that has not claimed in this turn."""
        return self._nuggets + self._outlook.lead(chain, spare_pips)

    def claim_lead(self, position: yukon.Position, chain: Chain, move: yukon.Move) -> float:
        """For a claim that `chain` makes in `position`."""
        assert isinstance(move, yukon.Claim)
        number = self.chart.claim_numbers[move.claim]
        claim = self.chart.claims[number]
        after, _ = yukon.apply(position, move)
        self.survey.work.add(_CLAIM_TRIED)
        if yukon.to_act(after) is None:
            scores = [standing.score for standing in yukon.standings(after)]
            return scores.pop(self._seat) - max(scores)
        nuggets = self._nuggets + claim.nuggets + self._impatience
        if claim.whole_team or self._stones == 1:
            return nuggets - self._rivals.best_score(0.0)
        rest = chain[1:] if self.chart.fields[move.guard] == chain[0] else chain[:-1]
        if number not in self._after_claims:
            skill = self._skill
            if len(self._after_claims) >= _CLAIMS_WEIGHED:
                skill = skill._replace(targets=0)
            self._after_claims[number] = self._look(skill, self._owned | {number}, rest, len(rest))
        return nuggets + self._after_claims[number].lead(rest)
