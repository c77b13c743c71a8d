"""What the referee does to a match by itself: deadlines, orders and the computers' moves."""

from collections.abc import Callable, Mapping
from typing import Any

from referee.core.advice import Level, ask
from referee.core.playthrough import AnyPlaythrough
from referee.core.registration import Registration
from referee.core.shapes import BaseMove
from referee.matches.match import Change, Match
from referee.matches.sitting import Sitting

_MOST_MOVES = 40
_MOST_THOUGHTS = 10

Thoughts = Mapping[tuple[bytes, Level], BaseMove]
"""The computers' moves, by position and level. They hold whatever else happens to the match."""


def time_out(game: Registration[Any], match: Match, time: int) -> Change | None:
    if match.to_act is None or match.deadline is None or time < match.deadline:
        return None
    sitting = Sitting(game, match, time)
    sitting.change_seat(match.to_act, forfeit="timed_out")
    return sitting.close()


def play_on(
    sitting: Sitting, choose: Callable[[AnyPlaythrough, Level], BaseMove | None] = lambda *_: None
) -> None:
    """Make a bounded number of moves, until a person is to act or `choose` has no more."""
    for _ in range(_MOST_MOVES):
        if (number := sitting.to_act) is None:
            return
        seat = sitting.seats[number]
        level = seat.computer
        move = choose(sitting.playthrough, level) if level else sitting.ordered_move(seat)
        if move is None:
            return
        sitting.apply(move)


def think(game: Registration[Any], match: Match) -> Thoughts:
    """The computers' next moves. This is slow work, and changes nothing."""
    thoughts: dict[tuple[bytes, Level], BaseMove] = {}
    asked = 0

    def choose(now: AnyPlaythrough, level: Level) -> BaseMove | None:
        nonlocal asked
        if (asked := asked + 1) > _MOST_THOUGHTS:
            return None
        move = ask(game.bot, now.rules, now.position, level)[0].move
        return thoughts.setdefault((now.rules.snapshot(now.position), level), move)

    play_on(Sitting(game, match, 0), choose)
    return thoughts


def advance(game: Registration[Any], match: Match, time: int, thoughts: Thoughts) -> Change | None:
    sitting = Sitting(game, match, time)
    play_on(sitting, lambda now, level: thoughts.get((now.rules.snapshot(now.position), level)))
    change = sitting.close()
    return change if change.after.revision != match.revision else None
