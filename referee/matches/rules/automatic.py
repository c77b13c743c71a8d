"""What the referee does to a match by itself: deadlines, orders and the computers' moves."""

from collections.abc import Callable, Mapping
from typing import Any

from referee.core.advice.rating import Level
from referee.core.playthrough import AnyPlaythrough
from referee.core.rules.outcome import Outcome
from referee.core.rules.registration import Registration
from referee.core.rules.shapes import BaseMove
from referee.matches.rules import proposals
from referee.matches.rules.draft import Draft
from referee.matches.rules.match import Change, Forfeit, Match

_MOST_MOVES = 40

ComputerMoves = Mapping[tuple[bytes, Level], BaseMove]
"""The computers' moves, by position and level. They hold whatever else happens to the match."""


def forfeit(game: Registration[Any], match: Match, time: int, seat: int, kind: Forfeit) -> Change:
    draft = Draft(game, match, time)
    draft.change_seat(seat, forfeit=kind)
    draft.give_notice(kind, match.seats[seat].player)
    if not any(each.takes_part for each in draft.seats):
        draft.change(outcome=Outcome("cancelled", []))
    proposals.settle(draft)
    return draft.close()


def time_out(game: Registration[Any], match: Match, time: int) -> Change:
    assert match.to_act is not None
    return forfeit(game, match, time, match.to_act, "timed_out")


def play_on(
    draft: Draft, choose: Callable[[AnyPlaythrough, Level], BaseMove | None] = lambda *_: None
) -> None:
    """Make a bounded number of moves, until a person is to act or `choose` has no more."""
    for _ in range(_MOST_MOVES):
        if (number := draft.to_act) is None or draft.match.paused or draft.unstarted:
            return
        seat = draft.seats[number]
        level = seat.computer
        move = choose(draft.playthrough, level) if level else draft.ordered_move(seat)
        if move is None:
            return
        draft.apply(move)


def advance(
    game: Registration[Any], match: Match, time: int, chosen: ComputerMoves
) -> Change | None:
    draft = Draft(game, match, time)
    play_on(draft, lambda now, level: chosen.get((now.rules.snapshot(now.position), level)))
    change = draft.close()
    return change if change.after.revision != match.revision else None
