"""The computer player of Stephenson's Rocket. docs/bots.md says how it decides."""

from referee.core.advice import Level, Suggestion, best_first
from referee.core.work import Work
from referee.games import rocket
from referee.games.rocket.bot.appraisal import Appraiser
from referee.games.rocket.bot.skills import SKILLS
from referee.games.rocket.bot.turn import rate_actions
from referee.games.rocket.bot.veto import rate_veto

__all__ = ["rate"]

_TO_HUNDREDS = -2


def rate(position: rocket.Position, level: Level) -> list[Suggestion]:
    """Legal moves, best first: at least ten, or all that there are."""
    state, skill = rocket.describe(position), SKILLS[level]
    if state.phase == "over":
        return []
    rate_moves = rate_actions if state.veto is None else rate_veto
    leads = rate_moves(position, Appraiser(position, skill, Work()), skill)
    return best_first(leads.items(), _TO_HUNDREDS)
