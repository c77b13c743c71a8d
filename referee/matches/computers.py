"""Choosing the computers' moves. This is slow work for the pool, and changes nothing."""

import logging
import time
from functools import partial
from typing import Any

from referee.core.advice import ask
from referee.core.advice.rating import Bot, Level
from referee.core.advice.variety import pick
from referee.core.playthrough import AnyPlaythrough
from referee.core.rules.registration import Registration
from referee.core.rules.shapes import BaseMove
from referee.matches.rules.automatic import ComputerMoves, play_on
from referee.matches.rules.draft import Draft
from referee.matches.rules.match import Match
from referee.runtime.pool import JobFailed, in_pool
from referee.runtime.queue import Priority
from referee.service.bots import own_or_plain

# Once either is reached, the moves so far are stored, and other work gets its turn.
_MOST_MOVES, _SECONDS = 10, 0.5

log = logging.getLogger("referee")


def computer_moves(game: Registration[Any], match: Match) -> ComputerMoves:
    try:
        return in_pool(partial(_choose_moves, game, match), Priority.COMPUTER)
    except JobFailed:
        log.error("The bot of %s hangs or ends its process. The plain bot stands in.", game.id)
        return in_pool(partial(_choose_moves, game, match, plain=True), Priority.COMPUTER)


def _choose_moves(game: Registration[Any], match: Match, *, plain: bool = False) -> ComputerMoves:
    chosen: dict[tuple[bytes, Level], BaseMove] = {}
    end = time.monotonic() + _SECONDS

    def in_time(now: AnyPlaythrough, level: Level) -> BaseMove | None:
        if chosen and (len(chosen) >= _MOST_MOVES or time.monotonic() > end):
            return None
        key = now.rules.snapshot(now.position), level
        if plain and level == "expert":  # It may have been the search that took too long.
            level = "strong"
        return chosen.setdefault(key, _choose(None if plain else game.bot, match.id, now, level))

    play_on(Draft(game, match, 0), in_time)
    return chosen


def _choose(own: Bot[Any] | None, match_id: str, now: AnyPlaythrough, level: Level) -> BaseMove:
    def move_of(bot: Bot[Any] | None) -> BaseMove:
        # The id and the ply are public, so the pick tells nothing of a secret or of the dice.
        move = pick(ask(bot, now.rules, now.position, level), f"{match_id} {now.ply}")
        now.play([move])
        return move

    try:
        return own_or_plain(now.rules, own, move_of)
    except Exception:
        log.exception("No bot can play %s. The first legal move stands in.", now.rules.FACTS.id)
        return now.rules.legal_moves(now.position)[0]
