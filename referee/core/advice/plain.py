"""The plain bot, which suits any game: it looks one move ahead."""

from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple

from referee.core.advice.rating import (
    MOST_SUGGESTIONS,
    BotLevel,
    Suggestion,
    Verdict,
    best_first,
    choices,
    verdict,
)
from referee.core.advice.work import Work
from referee.core.rules.chance import TrialChance
from referee.core.rules.protocol import AnyPosition, AnyRules
from referee.core.rules.secrets import guesses
from referee.core.rules.shapes import FACES, BaseMove, BaseRoll

MOST_MOVES = 200
_PLAIN_MOVES_TRIED = {"easy": MOST_SUGGESTIONS, "strong": MOST_MOVES}
_HUNDREDTHS = 2
_SAMPLES = len(FACES)
_TRIAL, _BYTES_PER_UNIT = 50, 16


class _Outcome(NamedTuple):
    lead: float
    total: float
    """Of all players' final scores."""


def plain_bot(game: AnyRules, position: AnyPosition, level: BotLevel) -> list[Suggestion]:
    """Rate the first few moves by the lead that each leaves at once.

    Always taking the first legal move ends a game, so ties keep their order. Points that only
    change hands could do so for ever, so a move of another type than the first goes ahead of it
    only if it also leaves more points in all.
    """
    moves = choices(game.legal_moves(position))[: _PLAIN_MOVES_TRIED[level]]
    return best_first(zip(moves, _plain_leads(game, position, moves), strict=True), _HUNDREDTHS)


def plain_judge(
    game: AnyRules, position: AnyPosition, move: BaseMove, work: Work, level: BotLevel = "strong"
) -> Verdict:
    """The `Judge` that goes with the plain bot."""
    legal = choices(game.legal_moves(position))
    moves = legal[: _PLAIN_MOVES_TRIED[level]]
    *leads, lead = _plain_leads(game, position, [*moves, move])
    work.add(len(legal) + trials_for(game, [*moves, move]) * trial_cost(game, position))
    return verdict(best_first(zip(moves, leads, strict=True), _HUNDREDTHS), lead, _HUNDREDTHS)


def trials_for(game: AnyRules, moves: Sequence[BaseMove]) -> int:
    """How many moves it makes to rate these, at most."""
    is_sampled = game.FACTS.uses_chance or game.SECRETS
    return sum(_SAMPLES if is_sampled or isinstance(move, BaseRoll) else 1 for move in moves)


def trial_cost(game: AnyRules, position: AnyPosition) -> int:
    """Of making a move and scoring it, in any game: it grows with what a position holds."""
    return _TRIAL + len(game.snapshot(position)) // _BYTES_PER_UNIT


def _plain_leads(game: AnyRules, position: AnyPosition, moves: Sequence[BaseMove]) -> list[float]:
    if not (guessed := guesses(game, position, _SAMPLES)):
        return [0.0] * len(moves)
    outcomes = [_try_move(game, guessed, move) for move in moves]

    def lead(move: BaseMove, outcome: _Outcome) -> float:
        gets_on = type(move) is type(moves[0]) or outcome.total > outcomes[0].total
        return outcome.lead if gets_on else min(outcome.lead, outcomes[0].lead)

    return list(map(lead, moves, outcomes))


def _try_move(game: AnyRules, guessed: Sequence[AnyPosition], move: BaseMove) -> _Outcome:
    """What a move leaves, as the mean over the guesses and over chance."""
    seat = guessed[0].names.index(game.to_act(guessed[0]))
    leads, totals = [], []
    for after in _positions_after(game, guessed, move):
        scores = [standing.final_score for standing in game.standings(after)]
        totals.append(sum(scores))
        leads.append(scores.pop(seat) - max(scores, default=0))
    return _Outcome(fmean(leads), fmean(totals))


def _positions_after(
    game: AnyRules, guessed: Sequence[AnyPosition], move: BaseMove
) -> Iterator[AnyPosition]:
    """A lone die shows each of its faces. Other chance is sampled."""
    is_lone_die = isinstance(move, BaseRoll) and not game.FACTS.uses_chance
    for number, face in enumerate(FACES):
        chance, position = TrialChance(number), guessed[number % len(guessed)]
        yield game.apply(position, move, partial(int, face) if is_lone_die else chance)[0]
        if len(guessed) == 1 and not (is_lone_die or chance.outcomes):
            return
