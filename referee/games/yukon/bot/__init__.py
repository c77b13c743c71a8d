"""The computer player of Gold am Yukon. docs/bots.md says how it decides."""

from referee.core.advice import Level, Suggestion, best_first
from referee.core.work import Work
from referee.games import yukon
from referee.games.yukon.bot.skills import SKILLS
from referee.games.yukon.bot.turn import rate_moves

__all__ = ["rate"]

_TO_HUNDREDTHS = 2


def rate(position: yukon.Position, level: Level) -> list[Suggestion]:
    """Legal moves, best first: at least ten, or all that there are."""
    if yukon.to_act(position) is None:
        return []
    return best_first(rate_moves(position, SKILLS[level], Work()).items(), _TO_HUNDREDTHS)
