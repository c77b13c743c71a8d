"""The computer player of Stephenson's Rocket. docs/bots.md says how it decides."""

from referee.core.advice.rating import BotLevel, Suggestion, Verdict, best_first, verdict
from referee.core.advice.work import Work
from referee.games import rocket
from referee.games.rocket.bot.appraisal import Appraiser
from referee.games.rocket.bot.guide import RocketGuide
from referee.games.rocket.bot.skills import SKILLS, Skill
from referee.games.rocket.bot.trials import in_veto
from referee.games.rocket.bot.turn import Turn
from referee.games.rocket.bot.veto import Answers

__all__ = ["RocketGuide", "judge", "rate"]

_TO_HUNDREDS = -2


def rate(position: rocket.Position, level: BotLevel) -> list[Suggestion]:
    """Legal moves, best first: at least ten, or all that there are."""
    if rocket.to_act(position) is None:
        return []
    return best_first(_think(position, SKILLS[level], Work()).leads.items(), _TO_HUNDREDS)


def judge(
    position: rocket.Position, move: rocket.Move, work: Work, level: BotLevel = "strong"
) -> Verdict:
    """What the bot would have played, and what this legal move gives away against that."""
    rated = _think(position, SKILLS[level], work)
    suggestions = best_first(rated.leads.items(), _TO_HUNDREDS)
    return verdict(suggestions, rated.lead_of(move), _TO_HUNDREDS)


def _think(position: rocket.Position, skill: Skill, work: Work) -> Turn | Answers:
    kind = Answers if in_veto(position) else Turn
    return kind(position, Appraiser(position, skill, work), skill)
