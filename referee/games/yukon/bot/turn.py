"""Spending the pips of a turn, and deciding on the second throw."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import accumulate
from math import inf
from statistics import fmean
from typing import Any, NamedTuple

from referee.core.advice.rating import MOST_SUGGESTIONS, choices, lift
from referee.core.advice.work import Work
from referee.core.rules.shapes import FACES
from referee.games import yukon
from referee.games.yukon.bot import weights
from referee.games.yukon.bot.chart import Chain
from referee.games.yukon.bot.prospector import Prospector
from referee.games.yukon.bot.skills import Skill

_MOVES_TRIED = 12
"""How many moves it follows up. Only a densely linked board has more."""
_STEPS_TRIED = 200

_Moves = tuple[tuple[yukon.Position, yukon.Move], ...]
"""Each with the position in which it is made."""


class _Path(NamedTuple):
    position: yukon.Position
    chain: Chain
    move: yukon.Move
    """The move that is still to be made, to give `chain`."""
    promise: float


class Ending(NamedTuple):
    """One way to play the rest of the turn."""

    moves: _Moves
    position: yukon.Position
    lead: float
    claim: str | None
    """The one that it makes."""
    target: int | None
    """The claim that the team heads for next."""


class Turn:
    """Rates moves by the lead that each gives, if the rest of the turn is played well."""

    def __init__(self, position: yukon.Position, skill: Skill, work: Work) -> None:
        self._position, self._state, self._skill = position, yukon.describe(position), skill
        self.prospector = Prospector(position, skill, work)
        self._giving_up: set[yukon.Move] = set()
        leads = {move: self._lead(move) for move in self._shortlist()}
        if self._state.may_roll:
            leads[yukon.Roll()] = self._second_throw(leads)
        self._lift = lift(leads, self._giving_up, weights.HOPE)
        self.leads = {move: self._lifted(move, lead) for move, lead in leads.items()}
        """Of the moves that it tries."""

    def lead_of(self, move: yukon.Move) -> float:
        """Of any legal move."""
        return self.leads[move] if move in self.leads else self._lifted(move, self._lead(move))

    def endings(self, first: Any) -> list[Ending]:
        """Good ways to end the turn without giving up. There are none after a roll or a start."""
        if isinstance(first, yukon.Roll | yukon.Start):
            return []
        prospector, position, pips = self.prospector, self._position, self._state.pips
        chain = prospector.chain
        if not isinstance(first, yukon.Claim):
            chain = _path(prospector, position, chain, first, pips).chain
        found: list[Ending] = []
        ways: list[tuple[_Moves, Chain]] = [(((position, first),), chain)]
        while ways and not prospector.survey.has_spent():
            claims, steps, pips = [], [], pips - 1
            for moves, chain in ways:
                before, move = moves[-1]
                after = prospector.after(before, move)
                if prospector.may_go_on(after):
                    legal = prospector.legal_moves(after, ["claim"])[:MOST_SUGGESTIONS]
                    claims += [((*moves, (after, claim)), chain) for claim in legal]
                    steps += [(moves, path) for path in _next_paths(prospector, after, chain, pips)]
                elif not prospector.gives_up(move, after):
                    found.append(self._ending(moves, chain, after))
            best = nlargest(self._skill.paths, steps, key=lambda each: each[1].promise)
            ways = claims + [((*moves, (p.position, p.move)), p.chain) for moves, p in best]
        return found

    def _ending(self, moves: _Moves, chain: Chain, after: yukon.Position) -> Ending:
        prospector, move, claim = self.prospector, moves[-1][1], None
        if isinstance(move, yukon.Claim):
            lead, claim = prospector.claim_lead(chain, move, after), move.claim
        else:
            lead = prospector.lead(chain) if yukon.to_act(after) else prospector.final_lead(after)
        return Ending(moves, after, lead, claim, prospector.target(chain, move))

    def _lifted(self, move: yukon.Move, lead: float) -> float:
        return lead if move in self._giving_up else lead + self._lift

    def _shortlist(self) -> Iterator[yukon.Move]:
        prospector, position = self.prospector, self._position
        if self._state.phase != "spend":
            moves = choices(prospector.legal_moves(position, ["start", "roll"]))
            yield from moves[:: max(1, len(moves) // _MOVES_TRIED)][:_MOVES_TRIED]
            return
        yield from prospector.legal_moves(position, ["claim"])[:MOST_SUGGESTIONS]
        paths = _next_paths(prospector, position, prospector.chain, self._state.pips)
        yield from (path.move for path in nlargest(_MOVES_TRIED, paths, key=_promise))

    def _lead(self, move: yukon.Move) -> float:
        prospector, skill, pips = self.prospector, self._skill, self._state.pips
        if isinstance(move, yukon.Start):
            return prospector.start_lead(move.field)
        if isinstance(move, yukon.Roll):
            return prospector.lead(prospector.chain, round(fmean(FACES)))
        after = prospector.after(self._position, move)
        if prospector.gives_up(move, after):
            self._giving_up.add(move)
        if isinstance(move, yukon.Claim):
            return prospector.claim_lead(prospector.chain, move, after)
        if yukon.to_act(after) is None:
            return prospector.final_lead(after)
        path = _path(prospector, self._position, prospector.chain, move, pips)
        return _search(prospector, [path], pips, skill.paths, skill.pips)[-1]

    def _second_throw(self, leads: dict[yukon.Move, float]) -> float:
        """The mean lead over the faces. One search with the highest passes through them all."""
        prospector, skill, pips = self.prospector, self._skill, self._state.pips
        highest, most = prospector.after(self._position, yukon.Roll(FACES[-1])), pips + FACES[-1]
        paths = _next_paths(prospector, highest, prospector.chain, most)
        if not skill.shrewd or not paths:
            return min(leads.values(), default=prospector.lead(prospector.chain))
        by_pips = _search(prospector, paths, most, 2 * skill.paths, skill.pips)
        claims = [m for m in leads if isinstance(m, yukon.Claim) and m not in self._giving_up]
        at_once = max(map(leads.__getitem__, claims), default=-inf)
        return fmean(max(at_once, by_pips[min(pips + face, len(by_pips)) - 1]) for face in FACES)


def _search(
    prospector: Prospector, paths: list[_Path], pips: int, width: int, depth: int
) -> list[float]:
    """The best lead that paths of one move lead to with 1 pip, 2, and so on up to `pips`."""
    standing: list[float] = []
    claiming = [-inf]
    for spent in range(1, pips + 1):
        paths = nlargest(width, paths, key=_promise)
        if spent == min(pips, depth) or prospector.survey.has_spent():
            standing.append(paths[0].promise)
            break
        standing.append(max(prospector.lead(path.chain) for path in paths))
        longer: list[_Path] = []
        claims = [-inf]
        for path in paths:
            if longer and prospector.survey.has_spent():
                break
            after = prospector.after(path.position, path.move)
            if prospector.may_go_on(after):
                longer += _next_paths(prospector, after, path.chain, pips - spent)
                for claim in prospector.legal_moves(after, ["claim"])[:MOST_SUGGESTIONS]:
                    claimed = prospector.after(after, claim)
                    if not prospector.gives_up(claim, claimed):
                        claims.append(prospector.claim_lead(path.chain, claim, claimed))
        claiming.append(max(claims))
        if not longer:
            break
        paths = longer
    return list(map(max, standing, accumulate(claiming, max)))


def _next_paths(
    prospector: Prospector, position: yukon.Position, chain: Chain, pips: int
) -> list[_Path]:
    moves = prospector.legal_moves(position, ["enter", "step"])[:_STEPS_TRIED]
    return [_path(prospector, position, chain, move, pips) for move in moves]


def _path(
    prospector: Prospector, position: yukon.Position, chain: Chain, move: yukon.Move, pips: int
) -> _Path:
    fields = prospector.chart.fields
    if isinstance(move, yukon.Step):
        kept = chain[1:] if fields[move.from_field] == chain[0] else chain[-2::-1]
    else:
        assert isinstance(move, yukon.Enter)
        kept = chain if fields[move.beside] == chain[-1] else chain[::-1]
    moved = (*kept, fields[move.field])
    return _Path(position, moved, move, prospector.lead(moved, pips - 1))


def _promise(path: _Path) -> float:
    return path.promise
