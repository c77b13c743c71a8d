"""A match that is open for one change, and all that follows from a change."""

from collections.abc import Container
from statistics import mode
from typing import Any

import msgspec
from msgspec.structs import replace

from referee.core.notation import Sent, spelled
from referee.core.playthrough import resume
from referee.core.rules.orders import Orders
from referee.core.rules.outcome import MOST_PLIES, Notice, Outcome, winners_among
from referee.core.rules.registration import Registration
from referee.core.rules.shapes import BaseMove
from referee.matches.rules.history import History, playthrough_before
from referee.matches.rules.match import RUN_PLIES, Change, Match, Run, Seat, StoredMove

MOST_NOTICES = 1_000

_encode = msgspec.json.Encoder().encode


def orders_of(game: Registration[Any], seat: Seat) -> Orders:
    return msgspec.convert(seat.orders, game.orders)


class Draft:
    """`match` is as it has been changed so far, but for the moves, which `playthrough` has."""

    def __init__(self, game: Registration[Any], match: Match, time: int) -> None:
        self.game, self.match, self._before, self._time = game, match, match, time
        self.playthrough = resume(game.rules(match.kept.rules_version), match.kept)
        self._moves: list[StoredMove] = []
        self._runs = [match.recent]
        self._public = self._position_changed = False

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.match.seats

    @property
    def ending(self) -> str | None:
        """The reason for which the match is over, if it is."""
        if self.match.outcome:
            return self.match.outcome.reason
        if self.playthrough.to_act is None:
            return "played_out"
        left = [seat for seat in self.seats if not seat.forfeit]
        if len(left) < len(self.seats) and (len(left) < 2 or all(seat.level for seat in left)):
            return "forfeit" if any(seat.takes_part for seat in left) else "cancelled"
        return "too_long" if self.playthrough.ply >= MOST_PLIES else None

    @property
    def to_act(self) -> int | None:
        if self.ending:
            return None
        number: int = self.playthrough.position.names.index(self.playthrough.to_act)
        return number

    @property
    def unstarted(self) -> bool:
        if self.playthrough.rules.SECRETS is None:
            return False
        return not all(seat.level or seat.was_joined for seat in self.seats)

    def ordered_move(self, seat: Seat) -> BaseMove | None:
        """What the orders of the seat to act call for."""
        if seat.computer or not seat.orders:
            return None
        return orders_of(self.game, seat).move(self.playthrough.rules, self.playthrough.position)

    def change(self, **fields: Any) -> None:
        """A change that all can see, and so a new revision."""
        self.match, self._public = replace(self.match, **fields), True

    def change_seat(self, number: int, **fields: Any) -> None:
        """By itself it makes no new revision, since others see little of a seat."""
        seats = list(self.seats)
        seats[number] = replace(seats[number], **fields)
        self.match = replace(self.match, seats=tuple(seats))

    def give_notice(self, kind: str, player: str | None) -> None:
        notices = [*self.match.notices, Notice(self.playthrough.ply, kind, player)]
        if len(notices) > MOST_NOTICES:  # The oldest of the commonest makes way.
            alike = [(each.kind, each.player) for each in notices]
            del notices[alike.index(mode(alike))]
        self.change(notices=tuple(notices))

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
        self.playthrough = replace(after, played=(), events=(), chance=())
        self._public = self._position_changed = True
        if not self.seats[mover := before.position.names.index(played.player)].has_moved:
            self.change_seat(mover, has_moved=True)

    def take_back(self, run: Run) -> None:
        """Go back to the end of this run. Forfeits stay, and so do their notices."""
        ply, match = run.last_ply, self.match
        self.playthrough = playthrough_before(self.game, match, History(run, ply))
        self._runs, self._moves, self._position_changed = [run], [], True
        notices = tuple(replace(each, ply=min(each.ply, ply)) for each in match.notices)
        self.change(notices=notices, take_backs=match.take_backs + 1)

    def close(self) -> Change:
        before, to_act = self._before, self.to_act
        if to_act is None and before.outcome is None:
            self.change(outcome=self.match.outcome or self._outcome(), proposal=None, paused=False)
        match, automatic = self.match, False
        if to_act is not None and not (match.paused or self.unstarted):
            automatic = bool(self.seats[to_act].computer or self.ordered_move(self.seats[to_act]))
        # A computer or an order was about to move. The seat's player has had no time yet.
        handed_back = before.automatic and not automatic
        clock_from = before.clock_from
        if match.paused or not all(seat.joined or seat.forfeit for seat in self.seats):
            clock_from = None
        elif clock_from is None or self._position_changed or handed_back:
            clock_from = self._time - before.downtime
        public = self._public or handed_back
        after = replace(
            match,
            kept=self.playthrough.keep() if self._position_changed else before.kept,
            recent=self._runs[-1],
            clock_from=clock_from,
            to_act=to_act,
            automatic=automatic,
            unstarted=self.unstarted,
            revision=before.revision + public,
            changed_at=self._time if public else before.changed_at,
        )
        return Change(before, after, self._moves, self._runs[:-1])

    def _outcome(self) -> Outcome:
        able = [seat.player for seat in self.seats if seat.takes_part]
        rules, position = self.playthrough.rules, self.playthrough.position
        return Outcome(self.ending or "", winners_among(rules, position, able))
