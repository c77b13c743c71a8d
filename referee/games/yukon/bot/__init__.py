"""The computer player of Gold am Yukon. docs/bots.md says how it decides."""

from referee.core.advice.rating import BotLevel, Suggestion, Verdict, best_first, verdict
from referee.core.advice.work import Work
from referee.games import yukon
from referee.games.yukon.bot.guide import YukonGuide
from referee.games.yukon.bot.skills import SKILLS
from referee.games.yukon.bot.turn import Turn

__all__ = ["YukonGuide", "judge", "rate"]

_TO_HUNDREDTHS = 2


def rate(position: yukon.Position, level: BotLevel) -> list[Suggestion]:
    """Legal moves, best first: at least ten, or all that there are."""
    if yukon.to_act(position) is None:
        return []
    return best_first(Turn(position, SKILLS[level], Work()).leads.items(), _TO_HUNDREDTHS)


def judge(
    position: yukon.Position, move: yukon.Move, work: Work, level: BotLevel = "strong"
) -> Verdict:
    """What the bot would have played, and what this legal move gives away against that."""
    turn = Turn(position, SKILLS[level], work)
    suggestions = best_first(turn.leads.items(), _TO_HUNDREDTHS)
    return verdict(suggestions, turn.lead_of(move), _TO_HUNDREDTHS)
