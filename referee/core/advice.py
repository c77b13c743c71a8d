"""Suggesting moves: from a game's own bot, or else from a plain one that suits any game."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from statistics import fmean
from typing import Literal, NamedTuple, Protocol

from msgspec import Struct
from msgspec.structs import replace

from referee.core.game import AnyPosition, Game, PositionT, Rules
from referee.core.shapes import FACES, BaseMove, BaseRoll

Level = Literal["easy", "strong"]
MOST_SUGGESTIONS = 10

_PLAIN_MOVES_TRIED = {"easy": MOST_SUGGESTIONS, "strong": 200}


class Suggestion(Struct, frozen=True):
    move: BaseMove
    expected_lead: float
    """The bot's estimate of the player's final score less the best rival's."""


Bot = Callable[[PositionT, Level], list[Suggestion]]
"""Rates legal moves, best first: at least ten, or all that there are."""


class GameWithBot(Rules[PositionT], Protocol):
    def rate(self, position: PositionT, level: Level, /) -> list[Suggestion]: ...


def suggest(
    game: GameWithBot[PositionT], position: PositionT, level: Level = "strong", count: int = 1
) -> list[Suggestion]:
    """The `count` best legal moves, best first. A position holds no dice to come."""
    return ask(game.rate, game, position, level)[:count]


def ask(
    bot: Bot[PositionT] | None, rules: Rules[PositionT], position: PositionT, level: Level
) -> list[Suggestion]:
    """What this bot makes of a position, or else the plain one."""
    if rules.to_act(position) is None:
        return []
    return bot(position, level) if bot else plain_bot(rules, position, level)


def best_first(leads: Iterable[tuple[BaseMove, float]], digits: int) -> list[Suggestion]:
    """Moves in the order of their leads, which are then rounded. Ties keep their order."""
    ranked = sorted(leads, key=lambda rated: -rated[1])
    # Adding 0.0 turns -0.0 into 0.0.
    return [Suggestion(move, round(lead, digits) + 0.0) for move, lead in ranked]


def choices(moves: Sequence[BaseMove]) -> list[BaseMove]:
    """The moves that a player can choose between: nobody chooses what a `die` shows."""
    blank = (replace(move, die=None) if isinstance(move, BaseRoll) else move for move in moves)
    return list(dict.fromkeys(blank))


class _Outcome(NamedTuple):
    lead: float
    total: float
    """Of all players' final scores."""


def plain_bot(game: Game, position: AnyPosition, level: Level) -> list[Suggestion]:
    """Rate the first few moves by the lead that each leaves at once.

    Always taking the first legal move ends a game, so ties keep their order. Points that only
    change hands could do so for ever, so a move of another type than the first goes ahead of it
    only if it also leaves more points in all.
    """
    moves = choices(game.legal_moves(position))[: _PLAIN_MOVES_TRIED[level]]
    outcomes = [_try_move(game, position, move) for move in moves]

    def lead(move: BaseMove, outcome: _Outcome) -> float:
        gets_on = type(move) is type(moves[0]) or outcome.total > outcomes[0].total
        return outcome.lead if gets_on else min(outcome.lead, outcomes[0].lead)

    return best_first(zip(moves, map(lead, moves, outcomes), strict=True), digits=2)


def _try_move(game: Game, position: AnyPosition, move: BaseMove) -> _Outcome:
    """What a move leaves; for a roll, the mean over the faces of the die."""
    seat = position.names.index(game.to_act(position))
    leads, totals = [], []
    for face in FACES if isinstance(move, BaseRoll) else FACES[:1]:
        after, _ = game.apply(position, move, partial(int, face))
        scores = [standing.final_score for standing in game.standings(after)]
        totals.append(sum(scores))
        leads.append(scores.pop(seat) - max(scores, default=0))
    return _Outcome(fmean(leads), fmean(totals))
