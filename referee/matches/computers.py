"""Choosing the computers' moves. This is slow work for the pool, and changes nothing."""

import logging
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from referee.core.advice import ask
from referee.core.advice.rating import Level, Suggestion
from referee.core.playthrough import AnyPlaythrough
from referee.core.rules.registration import Registration
from referee.core.rules.shapes import BaseMove
from referee.matches.rules.automatic import ComputerMoves, play_on
from referee.matches.rules.draft import Draft
from referee.matches.rules.match import Match
from referee.runtime.pool import JobFailed, in_pool
from referee.runtime.queue import Priority

# Once either is reached, the moves so far are stored, and other work gets its turn.
_MOST_MOVES, _SECONDS = 10, 0.5

log = logging.getLogger("referee")


def computer_moves(game: Registration[Any], match: Match) -> ComputerMoves:
    try:
        return in_pool(partial(_choose_moves, game, match, _own_choice), Priority.COMPUTER)
    except JobFailed:
        log.error("The bot of %s hangs or ends its process. The plain bot stands in.", game.id)
        return in_pool(partial(_choose_moves, game, match, _stand_in), Priority.COMPUTER)


def _choose_moves(
    game: Registration[Any],
    match: Match,
    choose: Callable[[Registration[Any], AnyPlaythrough, Level], BaseMove],
) -> ComputerMoves:
    chosen: dict[tuple[bytes, Level], BaseMove] = {}
    end = time.monotonic() + _SECONDS

    def in_time(now: AnyPlaythrough, level: Level) -> BaseMove | None:
        if chosen and (len(chosen) >= _MOST_MOVES or time.monotonic() > end):
            return None
        key = now.rules.snapshot(now.position), level
        return chosen.setdefault(key, choose(game, now, level))

    play_on(Draft(game, match, 0), in_time)
    return chosen


def _own_choice(game: Registration[Any], now: AnyPlaythrough, level: Level) -> BaseMove:
    own = _best(partial(ask, game.bot, now.rules, now.position, level), now) if game.bot else None
    return own or _stand_in(game, now, level)


def _stand_in(_: Registration[Any], now: AnyPlaythrough, level: Level) -> BaseMove:
    plain = _best(partial(ask, None, now.rules, now.position, level), now)
    return plain or now.rules.legal_moves(now.position)[0]


def _best(bot: Callable[[], list[Suggestion]], now: AnyPlaythrough) -> BaseMove | None:
    """None if the bot fails, or its move does."""
    try:
        move = bot()[0].move
        now.play([move])
    except Exception:
        log.exception("A bot of %s has failed. A plainer choice stands in.", now.rules.FACTS.id)
        return None
    return move
