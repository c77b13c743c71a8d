"""Calling a veto, bidding in it and defending against it (SR-6)."""

from referee.core.advice import MOST_SUGGESTIONS
from referee.games import rocket
from referee.games.rocket.bot import weights
from referee.games.rocket.bot.appraisal import Appraisal, Appraiser
from referee.games.rocket.bot.skills import Skill

_PASS = rocket.Pass()


def unopposed(position: rocket.Position) -> rocket.Position:
    """The position once everyone who is still to be asked has passed."""
    while rocket.legal_moves(position, ["pass"]):
        position, _ = rocket.apply(position, _PASS)
    return position


def rate_veto(
    position: rocket.Position, appraiser: Appraiser, skill: Skill
) -> dict[rocket.Move, float]:
    """The lead that each answer gives once the extension is settled."""
    seat, auction = position.names.index(rocket.to_act(position) or ""), Auction(appraiser)
    moves = rocket.legal_moves(position)[:MOST_SUGGESTIONS]
    if skill.vetoes:
        moves += _telling_moves(position, rocket.describe(position))
    leads = {}
    for move in dict.fromkeys(moves):
        after, _ = rocket.apply(position, move)
        # A call that nobody follows up changes nothing, so a player who foresees no bids passes.
        outcome = auction.outcome(after) if skill.vetoes else appraiser.appraise(unopposed(after))
        leads[move] = _worth(move, outcome, seat)
    return leads


class Auction:
    """One veto, played out with every player choosing what is best for their own lead."""

    def __init__(self, appraiser: Appraiser) -> None:
        self._appraiser = appraiser
        self._outcomes: dict[object, Appraisal] = {}

    def outcome(self, position: rocket.Position) -> Appraisal:
        state = rocket.describe(position)
        veto = state.veto
        if veto is None:
            return self._appraiser.appraise(position)
        standing = veto.bid and (veto.bid.player, veto.bid.shares, veto.bid.hex)
        key = (state.phase, veto.waiting_for, standing)
        if key not in self._outcomes:
            seat, results = position.names.index(veto.waiting_for), []
            for move in _telling_moves(position, state):
                winner = standing
                if isinstance(move, rocket.Bid):
                    winner = (veto.waiting_for, move.shares, move.hex)
                outcome = self._follow(rocket.apply(position, move)[0], winner)
                results.append((_worth(move, outcome, seat), outcome))
            self._outcomes[key] = max(results, key=lambda result: result[0])[1]
        return self._outcomes[key]

    def _follow(self, position: rocket.Position, standing: object) -> Appraisal:
        if rocket.legal_moves(position, ["pass"]):
            return self.outcome(position)
        # Losing bids cost nothing, so all ways to the same winning bid end alike.
        if standing not in self._outcomes:
            self._outcomes[standing] = self._appraiser.appraise(position)
        return self._outcomes[standing]


def _worth(move: rocket.Move, outcome: Appraisal, seat: int) -> float:
    return outcome.lead(seat) - (0 if move == _PASS else weights.VETO_MARGIN)


def _telling_moves(position: rocket.Position, state: rocket.State) -> list[rocket.Move]:
    """Passing, calling, the lowest bids, and those that just shut out another shareholder."""
    assert state.veto is not None
    moves = rocket.legal_moves(position)
    bids = [move for move in moves if isinstance(move, rocket.Bid)]
    if not bids:
        return moves
    amounts = {min(bid.shares for bid in bids)}
    if state.veto.waiting_for != state.active_player:
        for player in state.players:
            if player.name != state.veto.waiting_for:
                # The mover need only match a bid.
                amounts.add(player.shares[state.veto.line] + (player.name == state.active_player))
    return [_PASS, *(bid for bid in bids if bid.shares in amounts)]
