"""Finding the best few actions in many positions that are much alike."""

from collections.abc import Hashable, Iterator
from heapq import heapify, heappop, heappush
from math import inf

from referee.games import rocket
from referee.games.rocket.bot.appraisal import Appraisal, Appraiser
from referee.games.rocket.bot.shortlist import (
    promising_relocations,
    promising_sites,
    promising_tokens,
)
from referee.games.rocket.bot.trials import in_veto
from referee.games.rocket.bot.veto import Auction

_TOKENS, _SITES, _RELOCATIONS = 12, 4, 2
_DRIFT = 300
"""How much more an action may gain than when it was last tried."""
_RECALLED, _UNOPPOSED, _SETTLED = range(3)
_ACTION_RECALLED = 6


class Ranking:
    """An action gains about as much as before while its surroundings stay as they were.

    So only new actions are tried, and those that were among the best. A veto is played out only
    for an extension that is good without one, and raises `OverBudget` beyond `limit`.
    """

    def __init__(self, appraiser: Appraiser, limit: int) -> None:
        self._appraiser, self._trials, self._limit = appraiser, appraiser.trials, limit
        self._gains: dict[Hashable, float] = {}
        self._outcomes: dict[tuple[int, rocket.Move], tuple[rocket.Position, Appraisal]] = {}

    def actions(self, position: rocket.Position) -> Iterator[rocket.Move]:
        """Best first, for the player whose turn it is."""
        appraiser, seat = self._appraiser, position.active
        moves = self._shortlist(position)
        self._trials.work.add(_ACTION_RECALLED * len(moves))
        keys = self._surroundings(position, moves)
        now = appraiser.appraise(position).lead(seat)
        queue = [
            (-self._gains.get(key, inf) - _DRIFT, index, _RECALLED)
            for index, key in enumerate(keys)
        ]
        heapify(queue)
        while queue:
            _, index, stage = heappop(queue)
            move = moves[index]
            if stage == _SETTLED:
                yield move
                continue
            if stage == _RECALLED:
                outcome, stage = self._unopposed(position, move)
            else:
                outcome, stage = self.settled(position, move), _SETTLED
            gain = self._gains[keys[index]] = outcome.lead(seat) - now
            heappush(queue, (-gain, index, stage))

    def settled(self, position: rocket.Position, move: rocket.Move) -> Appraisal:
        """After an action and its veto."""
        if (key := (id(position), move)) not in self._outcomes:
            after = self._trials.after(position, move)
            if in_veto(after):
                outcome = self.auction(after).outcome()
            else:
                outcome = self._appraiser.appraise(after)
            self._outcomes[key] = position, outcome  # The position is kept, and with it its id.
        return self._outcomes[key][1]

    def auction(self, position: rocket.Position) -> Auction:
        return Auction(self._appraiser, position, self._limit)

    def _unopposed(self, position: rocket.Position, move: rocket.Move) -> tuple[Appraisal, int]:
        if isinstance(move, rocket.Extend):
            shares = position.lines[position.board.line(move.line)].shares
            if sum(shares) > shares[position.active]:
                return self._appraiser.appraise(self._trials.unopposed(position, move)), _UNOPPOSED
        return self.settled(position, move), _SETTLED

    def _shortlist(self, position: rocket.Position) -> list[rocket.Move]:
        moves = self._trials.legal_moves(position, ["extend"])
        moves += promising_tokens(position, self._appraiser, _TOKENS)
        moves += promising_sites(position, self._appraiser, _SITES)
        if position.actions_left == 2 or not moves:
            moves += promising_relocations(position, self._appraiser, _RELOCATIONS)
        return moves

    def _surroundings(self, position: rocket.Position, moves: list[rocket.Move]) -> list[Hashable]:
        """For each action, what its gain mostly depends on."""
        chart, seat = self._appraiser.chart, position.active
        future = self._appraiser.forecast(position)
        own, rails = position.players[seat].station_hexes, position.network.rails
        keys: list[Hashable] = []
        for move in moves:
            if isinstance(move, rocket.TakeToken):
                city = chart.places[chart.place_bits[move.city]]
                arrivals = round(future.arrivals.get(city.bit, 0.0), 1)
                keys.append((seat, move, arrivals, position.tokens_taken & city.slots))
                continue
            near, slots = chart.vicinity(getattr(move, "hex", ""))
            if isinstance(move, rocket.Extend):
                line = position.lines[position.board.line(move.line)]
                stations = position.stations.hexes & (near | line.rails)
                taken = position.tokens_taken & slots
                keys.append(
                    (seat, move, rails & near, stations, stations & own, taken, line.shares)
                )
            else:
                keys.append((seat, move, rails & near))
        return keys
