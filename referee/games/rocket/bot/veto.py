"""Calling a veto, bidding in it and defending against it (SR-6)."""

from referee.core.advice.rating import MOST_SUGGESTIONS, lift
from referee.core.advice.work import OverBudget
from referee.games import rocket
from referee.games.rocket.bot import weights
from referee.games.rocket.bot.appraisal import Appraisal, Appraiser
from referee.games.rocket.bot.skills import Skill
from referee.games.rocket.bot.trials import PASS, in_veto

_ANSWERS = ("pass", "call_veto", "bid")
_Standing = tuple[str, int, str] | None
"""The highest bid so far: its player, shares and hex."""


class Answers:
    """Rates the answers in a veto by the lead that each gives once the extension is settled."""

    def __init__(self, position: rocket.Position, appraiser: Appraiser, skill: Skill) -> None:
        self._position, self._appraiser, self._skill = position, appraiser, skill
        self._seat = position.names.index(rocket.to_act(position) or "")
        self._auction: Auction | None = None
        self._giving_up: set[rocket.Move] = set()
        moves = appraiser.trials.legal_moves(position, _ANSWERS)[:MOST_SUGGESTIONS]
        if skill.vetoes:
            self._auction = Auction(appraiser, position, appraiser.trials.work.done + skill.vetoes)
            moves += self._auction.telling_moves(position)
        leads = self._rate(list(dict.fromkeys(moves)))
        self._lift = lift(leads, self._giving_up, weights.HOPE)
        self.leads = {move: self._lifted(move, lead) for move, lead in leads.items()}
        """Of the answers that it tries."""

    def lead_of(self, move: rocket.Move) -> float:
        """Of any legal answer."""
        if move in self.leads:
            return self.leads[move]
        if self._auction:
            self._auction.limit = self._appraiser.trials.work.done + self._skill.vetoes
        return self._lifted(move, self._rate([move])[move])

    def _lifted(self, move: rocket.Move, lead: float) -> float:
        return lead if move in self._giving_up else lead + self._lift

    def _rate(self, moves: list[rocket.Move]) -> dict[rocket.Move, float]:
        try:
            outcomes = {move: self._outcome(move) for move in moves}
        except OverBudget:
            self._auction = None  # All answers are judged alike, as if nobody would answer them.
            return self._rate(moves)
        gives_up = self._appraiser.gives_up
        self._giving_up |= {move for move in moves if gives_up(outcomes[move], self._seat)}
        return {move: _worth(move, outcome, self._seat) for move, outcome in outcomes.items()}

    def _outcome(self, move: rocket.Move) -> Appraisal:
        if self._auction:
            return self._auction.outcome_of(move)
        # A call that nobody follows up changes nothing, so a player who foresees no bids passes.
        return self._appraiser.appraise(self._appraiser.trials.unopposed(self._position, move))


class Auction:
    """One veto, played out with every player choosing what is best for their own lead.

    It raises `OverBudget` once the work done has passed `limit`.
    """

    def __init__(self, appraiser: Appraiser, position: rocket.Position, limit: int) -> None:
        self._appraiser, self._position, self.limit = appraiser, position, limit
        appraiser.count_reading()
        names, veto, hexes = position.names, position.veto, position.board.hex_names
        assert veto is not None
        bid = veto.bid
        self._standing = None if bid is None else (names[bid.seat], bid.shares, hexes[bid.cell])
        self._mover = names[position.active]
        self._held = dict(zip(names, position.lines[veto.line].shares, strict=True))
        self._outcomes: dict[object, Appraisal] = {}
        self._settled: dict[_Standing, Appraisal] = {}

    def outcome(self) -> Appraisal:
        return self._play_on(self._position, self._standing)

    def best_answer(self) -> rocket.Move:
        return self._best(self._position, self._standing)[0]

    def outcome_of(self, move: rocket.Move) -> Appraisal:
        return self._follow(self._position, self._standing, move)

    def telling_moves(self, position: rocket.Position) -> list[rocket.Move]:
        """Passing, calling, the lowest bids, and those that just shut out another shareholder."""
        moves, asked = (
            self._appraiser.trials.legal_moves(position, _ANSWERS),
            rocket.to_act(position),
        )
        bids = [move for move in moves if isinstance(move, rocket.Bid)]
        if not bids:
            return moves
        amounts = {min(bid.shares for bid in bids)}
        if asked != self._mover:
            # The mover need only match a bid.
            amounts |= {
                held + (name == self._mover) for name, held in self._held.items() if name != asked
            }
        return [PASS, *(bid for bid in bids if bid.shares in amounts)]

    def _play_on(self, position: rocket.Position, standing: _Standing) -> Appraisal:
        if not in_veto(position):
            # Losing bids cost nothing, so all ways to the same winning bid end alike.
            if standing not in self._settled:
                self._settled[standing] = self._appraiser.appraise(position)
            return self._settled[standing]
        return self._best(position, standing)[1]

    def _best(
        self, position: rocket.Position, standing: _Standing
    ) -> tuple[rocket.Move, Appraisal]:
        seat = position.names.index(rocket.to_act(position) or "")
        results = [
            (move, self._follow(position, standing, move)) for move in self.telling_moves(position)
        ]
        hopeful = [each for each in results if not self._appraiser.gives_up(each[1], seat)]
        return max(hopeful or results, key=lambda each: _worth(each[0], each[1], seat))

    def _follow(
        self, position: rocket.Position, standing: _Standing, move: rocket.Move
    ) -> Appraisal:
        trials, asked = self._appraiser.trials, rocket.to_act(position) or ""
        if isinstance(move, rocket.Bid):
            standing = (asked, move.shares, move.hex)
        # Who spoke last, in which round, and the highest bid settle all that follows.
        calling = position.phase == "veto_call"
        key = "called" if isinstance(move, rocket.CallVeto) else (calling, asked, standing)
        if key not in self._outcomes:
            if trials.work.done > self.limit:
                raise OverBudget
            self._outcomes[key] = self._play_on(trials.after(position, move), standing)
        return self._outcomes[key]


def _worth(move: rocket.Move, outcome: Appraisal, seat: int) -> float:
    return outcome.lead(seat) - (0 if move == PASS else weights.VETO_MARGIN)
