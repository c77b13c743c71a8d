"""An author's `rate`, as a bot and as the judge of a review."""

from referee.core.advice.rating import BotLevel, Suggestion, Verdict, best_first, verdict
from referee.core.advice.work import Work
from referee.core.review import BUDGET
from referee.core.rules.chance import TrialChance, lending
from referee.core.rules.shapes import BaseMove
from referee.installed.position import Position

_DIGITS = 2
_PLIES_A_REVIEW = 20  # What an author's bot costs is not known.


def rate(position: Position, level: BotLevel) -> list[Suggestion]:
    moves = list(position.choices)
    with lending(TrialChance()):
        leads = list(position.game.rate(position.known, moves, level))
    return best_first(zip(moves, leads, strict=True), _DIGITS)


def judge(position: Position, move: BaseMove, work: Work) -> Verdict:
    work.add(BUDGET // _PLIES_A_REVIEW)
    suggestions = rate(position, "strong")
    lead = next(each.expected_lead for each in suggestions if each.move == move)
    return verdict(suggestions, lead, _DIGITS)
