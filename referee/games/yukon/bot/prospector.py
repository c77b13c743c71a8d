"""The lead that the player to act can expect from each way of ending the turn."""

from collections.abc import Container
from functools import cached_property

from referee.core.advice.work import Work
from referee.games import yukon
from referee.games.yukon.bot import weights
from referee.games.yukon.bot.chart import Chain, chart_of
from referee.games.yukon.bot.outlook import Outlook, Team
from referee.games.yukon.bot.rivals import Rivals
from referee.games.yukon.bot.skills import Skill
from referee.games.yukon.bot.survey import Survey
from referee.games.yukon.bot.ways import Ways

_CLAIMS_WEIGHED = 8
"""For how many claims of one turn it works out afresh what would follow."""
_START_TARGETS = 2
_MOVES_LISTED, _MOVE_MADE = 5, 15


class Prospector:
    def __init__(self, position: yukon.Position, skill: Skill, work: Work) -> None:
        state = yukon.describe(position)
        self.chart = chart = chart_of(position.board)
        self.survey = Survey(chart, work, skill.budget)
        self._skill = skill
        self._seat = position.names.index(state.active_player or "")
        own = state.players[self._seat]
        self.chain, self._name = chart.chain(own.chain), own.name
        self.owned = owned = frozenset(
            chart.claim_numbers[claim] for player in state.players for claim in player.claims
        )
        self._team = Team(self.chain, len(own.chain) + own.reserve, own.nuggets or 0, owned)
        idle_rounds = state.idle_turns // len(state.players)
        self._impatience = weights.BIRD_IN_HAND * (1 + idle_rounds)
        self._rivals = Rivals(self.survey, state, owned, skill.weights)
        self._ways = Ways(self.survey, self._rivals, idle_rounds)
        self._after_claims: dict[int, Outlook] = {}

    def _look(self, skill: Skill, team: Team) -> Outlook:
        return Outlook(self.survey, self._rivals, self._ways, skill, team)

    @cached_property
    def _outlook(self) -> Outlook:
        return self._look(self._skill, self._team)

    def after(self, position: yukon.Position, move: yukon.Move) -> yukon.Position:
        self.survey.work.add(_MOVE_MADE)
        return yukon.apply(position, move)[0]

    def legal_moves(self, position: yukon.Position, types: Container[str]) -> list[yukon.Move]:
        moves = yukon.legal_moves(position, types)
        self.survey.work.add(_MOVES_LISTED + len(moves))
        return moves

    def may_go_on(self, position: yukon.Position) -> bool:
        """Whether the turn is still under way."""
        return yukon.to_act(position) == self._name

    def start_lead(self, field: str) -> float:
        chain = self.chart.chain([field])
        skill = self._skill._replace(targets=min(_START_TARGETS, self._skill.targets))
        return self._look(skill, self._team._replace(chain=chain)).lead(chain)

    def lead(self, chain: Chain, spare_pips: int = 0) -> float:
        """For a chain that has not claimed in this turn."""
        return self._team.nuggets + self._outlook.lead(chain, spare_pips)

    def target(self, chain: Chain, move: yukon.Move) -> int | None:
        """What a team heads for after the last move of its turn, once that has been rated."""
        if not isinstance(move, yukon.Claim):
            return self._outlook.target(chain)
        outlook = self._after_claims.get(self.chart.claim_numbers[move.claim])
        return outlook.target(self._rest(chain, move)) if outlook else None

    def _rest(self, chain: Chain, move: yukon.Claim) -> Chain:
        return chain[1:] if self.chart.fields[move.guard] == chain[0] else chain[:-1]

    def gives_up(self, move: yukon.Move, after: yukon.Position) -> bool:
        """Whether a move loses the game for certain, while enough is left to catch up."""
        if isinstance(move, yukon.Claim) and self._outlook.gives_up(
            self.chart.claim_numbers[move.claim]
        ):
            return True
        return (
            yukon.to_act(after) is None
            and self.final_lead(after) < 0
            and self._outlook.can_catch_up
        )

    def final_lead(self, position: yukon.Position) -> float:
        scores = [standing.score for standing in yukon.standings(position)]
        return scores.pop(self._seat) - max(scores)

    def claim_lead(self, chain: Chain, move: yukon.Move, after: yukon.Position) -> float:
        """For a claim that `chain` makes."""
        assert isinstance(move, yukon.Claim)
        if yukon.to_act(after) is None:
            return self.final_lead(after)
        number = self.chart.claim_numbers[move.claim]
        claim = self.chart.claims[number]
        nuggets = self._team.nuggets + claim.nuggets
        if claim.whole_team or self._team.stones == 1:
            return nuggets + self._impatience - self._rivals.best_score(0.0)
        rest = self._rest(chain, move)
        if number not in self._after_claims:
            skill = self._skill
            if len(self._after_claims) >= _CLAIMS_WEIGHED:
                skill = skill._replace(targets=0)
            team = Team(rest, len(rest), nuggets, self._team.owned | {number})
            self._after_claims[number] = self._look(skill, team)
        return nuggets + self._impatience + self._after_claims[number].lead(rest)
