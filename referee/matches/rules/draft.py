"""A match that is open for one change, and all that follows from a change."""

from collections.abc import Container
from typing import Any

import msgspec
from msgspec.structs import replace

from referee.core.notation import Sent, spelled
from referee.core.playthrough import resume
from referee.core.rules.orders import Orders
from referee.core.rules.outcome import MOST_PLIES, Notice, Outcome, winners_among
from referee.core.rules.registration import Registration
from referee.core.rules.shapes import BaseMove
from referee.matches.rules.match import RUN_PLIES, Change, Forfeit, Match, Run, Seat, StoredMove

_encode = msgspec.json.Encoder().encode


def orders_of(game: Registration[Any], seat: Seat) -> Orders:
    return msgspec.convert(seat.orders, game.orders)


class Draft:
    def __init__(self, game: Registration[Any], match: Match, time: int) -> None:
        self.game, self._before, self._time = game, match, time
        self.playthrough = resume(game.rules(match.kept.rules_version), match.kept)
        self.seats = list(match.seats)
        self._moves: list[StoredMove] = []
        self._runs, self._notices = [match.recent], match.notices
        self._public = False

    @property
    def ending(self) -> str | None:
        """The reason for which the match is over, if it is."""
        if self._before.outcome:
            return self._before.outcome.reason
        if self.playthrough.to_act is None:
            return "played_out"
        left = [seat for seat in self.seats if not seat.forfeit]
        if len(left) < len(self.seats):
            if not any(seat.joined for seat in left):
                return "cancelled"
            if len(left) < 2 or all(seat.level for seat in left):
                return "forfeit"
        return "too_long" if self.playthrough.ply >= MOST_PLIES else None

    @property
    def to_act(self) -> int | None:
        if self.ending:
            return None
        number: int = self.playthrough.position.names.index(self.playthrough.to_act)
        return number

    def ordered_move(self, seat: Seat) -> BaseMove | None:
        """What the orders of the seat to act call for."""
        if seat.computer or not seat.orders:
            return None
        return orders_of(self.game, seat).move(self.playthrough.rules, self.playthrough.position)

    def change_seat(self, number: int, **changes: Any) -> None:
        self.seats[number] = replace(self.seats[number], **changes)
        self._public |= changes.keys() != {"orders"}

    def forfeit(self, number: int, kind: Forfeit) -> None:
        self.change_seat(number, forfeit=kind)
        self._notices += (Notice(self.playthrough.ply, kind, self.seats[number].player),)

    def apply(self, move: Sent, listed: int = 0, players: Container[str] | None = None) -> None:
        """With `players`, a move for anyone else is refused."""
        before = self.playthrough
        after = before.play([move], seats=players)
        (played,) = after.played
        spelling = spelled(before.rules, before.position, played.move)
        stored = StoredMove(_encode(replace(spelling, player=played.player)), listed)
        if len(self._runs[-1].moves) >= RUN_PLIES:
            self._runs.append(Run.after(before.keep()))
        self._runs[-1] = replace(self._runs[-1], moves=(*self._runs[-1].moves, stored))
        self._moves.append(stored)
        self.playthrough, self._public = replace(after, played=(), events=()), True

    def close(self) -> Change:
        before, to_act = self._before, self.to_act
        automatic = to_act is not None and bool(
            self.seats[to_act].computer or self.ordered_move(self.seats[to_act])
        )
        # An order that was about to move is withdrawn. Its player has had no time yet.
        handed_back = before.automatic and not automatic
        clock_from = before.clock_from
        if clock_from is None or self._moves or handed_back:
            all_in = all(seat.joined for seat in self.seats)
            clock_from = self._time - before.downtime if all_in else None
        outcome = before.outcome or self._outcome()
        public = self._public or handed_back or outcome != before.outcome
        after = replace(
            before,
            kept=self.playthrough.keep() if self._moves else before.kept,
            recent=self._runs[-1],
            seats=tuple(self.seats),
            clock_from=clock_from,
            notices=self._notices,
            outcome=outcome,
            to_act=to_act,
            automatic=automatic,
            revision=before.revision + public,
            changed_at=self._time if public else before.changed_at,
        )
        return Change(before, after, self._moves, self._runs[:-1])

    def _outcome(self) -> Outcome | None:
        if (reason := self.ending) is None:
            return None
        able = [seat.player for seat in self.seats if seat.joined and not seat.forfeit]
        rules, position = self.playthrough.rules, self.playthrough.position
        return Outcome(reason, winners_among(rules, position, able))
