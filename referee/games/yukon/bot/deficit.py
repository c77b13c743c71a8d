"""Whether a team that is behind can still catch up."""

from collections.abc import Iterable

from referee.games.yukon.bot.survey import Survey

_CLAIMS_PER_UNIT = 8


def most_to_gain(survey: Survey, claims: Iterable[int], stones: int) -> int:
    """The nuggets that a team could get from these claims, if no rival took any."""
    left = sorted(map(survey.chart.claims.__getitem__, claims), key=lambda claim: -claim.nuggets)
    survey.work.add(len(left) * stones // _CLAIMS_PER_UNIT)
    gained = most = 0
    for team in range(stones, 0, -1):
        fitting = [claim for claim in left if len(claim.ring) >= team]
        last = next((claim.nuggets for claim in fitting if claim.whole_team), 0)
        most = max(most, gained + last)
        richest = next((claim for claim in fitting if not claim.whole_team), None)
        if richest is None:
            break
        gained += richest.nuggets
        left = [claim for claim in left if claim is not richest]
    return max(most, gained)
