"""Suggesting moves: from a game's own bot, or else from a plain one that suits any game."""

from typing import Protocol

from referee.core.advice.plain import plain_bot
from referee.core.advice.rating import Bot, BotLevel, Level, Suggestion
from referee.core.rules.protocol import PositionT, Rules
from referee.core.rules.secrets import seen_by


class GameWithBot(Rules[PositionT], Protocol):
    def rate(self, position: PositionT, level: BotLevel, /) -> list[Suggestion]: ...


def suggest(
    game: GameWithBot[PositionT], position: PositionT, level: Level = "strong", count: int = 1
) -> list[Suggestion]:
    """The `count` best legal moves, best first. A position holds no dice to come."""
    return ask(game.rate, game, position, level)[:count]


def ask(
    bot: Bot[PositionT] | None, rules: Rules[PositionT], position: PositionT, level: Level
) -> list[Suggestion]:
    """What this bot makes of a position, or else the plain one."""
    player = rules.to_act(position)
    if player is None or (rules.SECRETS and not rules.legal_moves(position)):
        return []  # An onlooker's view has no moves.
    position = seen_by(rules, position, player)
    level = "strong" if level == "expert" else level
    return bot(position, level) if bot else plain_bot(rules, position, level)
