"""A match that is open for one change, and all that follows from a change."""

from collections.abc import Container
from typing import Any

import msgspec
from msgspec.structs import replace

from referee.core.notation import Sent, spelled
from referee.core.orders import Orders
from referee.core.playthrough import resume
from referee.core.registration import Registration
from referee.core.shapes import BaseMove
from referee.core.standings import winners
from referee.matches.match import MOST_PLIES, Change, Match, Outcome, Seat, StoredMove

_encode = msgspec.json.Encoder().encode


def orders_of(game: Registration[Any], seat: Seat) -> Orders:
    return msgspec.convert(seat.orders, game.orders)


class Sitting:
    def __init__(self, game: Registration[Any], match: Match, time: int) -> None:
        self.game, self._before, self._time = game, match, time
        self.playthrough = resume(game.rules(match.kept.rules_version), match.kept)
        self.seats = list(match.seats)
        self._moves: list[StoredMove] = []
        self._public = False

    @property
    def ending(self) -> str | None:
        """The reason for which the match is over, if it is."""
        if self._before.outcome:
            return self._before.outcome.reason
        if self.playthrough.to_act is None:
            return "played_out"
        left = [seat for seat in self.seats if not seat.forfeit]
        if len(left) < len(self.seats) and (len(left) < 2 or all(seat.level for seat in left)):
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

    def apply(self, move: Sent, listed: int = 0, players: Container[str] | None = None) -> None:
        """With `players`, a move for anyone else is refused."""
        before = self.playthrough
        after = before.play([move], seats=players)
        (played,) = after.played
        self._moves.append(
            StoredMove(
                played.ply,
                _encode(
                    replace(
                        spelled(before.rules, before.position, played.move), player=played.player
                    )
                ),
                listed,
                before.dice.rolls if before.dice else 0,
                before.rules.snapshot(before.position),
            )
        )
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
            clock_from = self._time if all(seat.joined for seat in self.seats) else None
        public = self._public or handed_back
        after = replace(
            before,
            kept=self.playthrough.keep() if self._moves else before.kept,
            seats=tuple(self.seats),
            clock_from=clock_from,
            outcome=before.outcome or self._outcome(),
            to_act=to_act,
            automatic=automatic,
            revision=before.revision + public,
            changed_at=self._time if public else before.changed_at,
        )
        return Change(before, after, self._moves)

    def _outcome(self) -> Outcome | None:
        if (reason := self.ending) is None:
            return None
        rules, position = self.playthrough.rules, self.playthrough.position
        if (result := rules.result(position)) and not result.winners:
            return Outcome(reason, [])  # Some games can be lost by all.
        standings = rules.standings(position)
        left = [each for each, seat in zip(standings, self.seats, strict=True) if not seat.forfeit]
        scores = [each.final_score for each in left]
        return Outcome(reason, winners([each.player for each in left], scores))
