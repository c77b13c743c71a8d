"""Spending the pips of a turn, and deciding on the second throw."""

from heapq import nlargest
from itertools import accumulate
from math import inf
from statistics import fmean
from typing import NamedTuple

from referee.core.advice import MOST_SUGGESTIONS
from referee.core.shapes import FACES
from referee.core.work import Work
from referee.games import yukon
from referee.games.yukon.bot.chart import Chain
from referee.games.yukon.bot.prospector import Prospector
from referee.games.yukon.bot.skills import Skill

_MOVES_TRIED = 12
"""How many moves it follows up. Only a densely linked board has more."""
_STEPS_TRIED = 200


class _Path(NamedTuple):
    position: yukon.Position
    chain: Chain
    move: yukon.Move
    """The move that is still to be made, to give `chain`."""
    promise: float


def rate_moves(position: yukon.Position, skill: Skill, work: Work) -> dict[yukon.Move, float]:
    """The lead that each move gives, if the rest of the turn is played as well as can be."""
    state = yukon.describe(position)
    prospector = Prospector(position, skill, work)
    if state.phase == "start":
        starts = yukon.legal_moves(position)
        spread = starts[:: max(1, len(starts) // _MOVES_TRIED)][:_MOVES_TRIED]
        return {move: prospector.start_lead(getattr(move, "field", "")) for move in spread}
    if state.phase == "roll":
        return {yukon.Roll(): prospector.lead(prospector.chain, round(fmean(FACES)))}

    leads: dict[yukon.Move, float] = {}
    for claim in yukon.legal_moves(position, ["claim"])[:MOST_SUGGESTIONS]:
        leads[claim] = prospector.claim_lead(position, prospector.chain, claim)
    paths = _next_paths(prospector, position, prospector.chain, state.pips)
    for path in nlargest(_MOVES_TRIED, paths, key=lambda path: path.promise):
        leads[path.move] = _search(prospector, [path], state.pips, skill.paths, skill.pips)[-1]
    if state.may_roll:
        leads[yukon.Roll()] = _second_throw(prospector, position, state.pips, leads, skill)
    return leads


def _second_throw(
    prospector: Prospector,
    position: yukon.Position,
    pips: int,
    leads: dict[yukon.Move, float],
    skill: Skill,
) -> float:
    """The mean lead over the faces. One search with the highest face passes through them all."""
    highest, _ = yukon.apply(position, yukon.Roll(FACES[-1]))
    most = pips + FACES[-1]
    paths = _next_paths(prospector, highest, prospector.chain, most)
    if not skill.shrewd or not paths:
        return min(leads.values(), default=prospector.lead(prospector.chain))
    by_pips = _search(prospector, paths, most, 2 * skill.paths, skill.pips)
    at_once = max((lead for m, lead in leads.items() if isinstance(m, yukon.Claim)), default=-inf)
    return fmean(max(at_once, by_pips[min(pips + face, len(by_pips)) - 1]) for face in FACES)


def _search(
    prospector: Prospector, paths: list[_Path], pips: int, width: int, depth: int
) -> list[float]:
    """The best lead that paths of one move lead to with 1 pip, 2, and so on up to `pips`."""
    standing: list[float] = []
    claiming = [-inf]
    for spent in range(1, pips + 1):
        paths = nlargest(width, paths, key=lambda path: path.promise)
        if spent == min(pips, depth) or prospector.survey.has_spent():
            standing.append(paths[0].promise)
            break
        standing.append(max(prospector.lead(path.chain) for path in paths))
        longer: list[_Path] = []
        claims = [-inf]
        for path in paths:
            if longer and prospector.survey.has_spent():
                break
            after, _ = yukon.apply(path.position, path.move)
            if prospector.may_go_on(after):
                longer += _next_paths(prospector, after, path.chain, pips - spent)
                for claim in prospector.legal_moves(after, ["claim"])[:MOST_SUGGESTIONS]:
                    claims.append(prospector.claim_lead(after, path.chain, claim))
        claiming.append(max(claims))
        if not longer:
            break
        paths = longer
    return list(map(max, standing, accumulate(claiming, max)))


def _next_paths(
    prospector: Prospector, position: yukon.Position, chain: Chain, pips: int
) -> list[_Path]:
    paths, fields = [], prospector.chart.fields
    for move in prospector.legal_moves(position, ["enter", "step"])[:_STEPS_TRIED]:
        if isinstance(move, yukon.Step):
            kept = chain[1:] if fields[move.from_field] == chain[0] else chain[-2::-1]
        else:
            assert isinstance(move, yukon.Enter)
            kept = chain if fields[move.beside] == chain[-1] else chain[::-1]
        moved = (*kept, fields[move.field])
        paths.append(_Path(position, moved, move, prospector.lead(moved, pips - 1)))
    return paths
