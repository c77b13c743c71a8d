"""Suggesting moves: from a game's own bot, or else from a plain one that suits any game."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from functools import partial
from statistics import fmean
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from referee.core.game import AnyPosition, Game, PositionT, Rules
from referee.core.shapes import FACES, BaseMove, BaseRoll
from referee.core.work import Work

Level = Literal["easy", "strong"]
MOST_SUGGESTIONS = 10

_PLAIN_MOVES_TRIED = {"easy": MOST_SUGGESTIONS, "strong": 200}
_HUNDREDTHS = 2
_TRIAL, _BYTES_PER_UNIT = 50, 16

MoveT = TypeVar("MoveT", bound=BaseMove)


class Suggestion(Struct, frozen=True):
    move: BaseMove
    expected_lead: float
    """The bot's estimate of the player's final score less the best rival's."""


Bot = Callable[[PositionT, Level], list[Suggestion]]
"""Rates legal moves, best first: at least ten, or all that there are."""


class Verdict(NamedTuple):
    best: BaseMove
    """What `strong` would have played."""
    loss: float
    """The `expected_lead` that the move played gives away, 0 or more."""


Judge = Callable[[PositionT, Any, Work], Verdict]
"""Rates any one of a position's `choices` as its bot would, and counts the work."""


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


def verdict(suggestions: Sequence[Suggestion], lead: float, digits: int) -> Verdict:
    """For a move with this lead, which is rounded as those of the suggestions were."""
    best = suggestions[0]
    return Verdict(best.move, round(max(0.0, best.expected_lead - round(lead, digits)), digits))


def lift(leads: Mapping[MoveT, float], losing: Container[MoveT], margin: float) -> float:
    """What to add to the moves that play on, to put the best `margin` ahead of all `losing` ones.

    A bot plays for the lead, but a narrow loss is no better than any other. It is the others that
    move, since the lead of a move that ends the game is exact.
    """
    lost = [lead for move, lead in leads.items() if move in losing]
    others = [lead for move, lead in leads.items() if move not in losing]
    return max(0.0, max(lost) + margin - max(others)) if lost and others else 0.0


def choices(moves: Sequence[MoveT]) -> list[MoveT]:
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
    return best_first(zip(moves, _plain_leads(game, position, moves), strict=True), _HUNDREDTHS)


def plain_judge(game: Game, position: AnyPosition, move: BaseMove, work: Work) -> Verdict:
    """The `Judge` that goes with the plain bot."""
    legal = choices(game.legal_moves(position))
    moves = legal[: _PLAIN_MOVES_TRIED["strong"]]
    *leads, lead = _plain_leads(game, position, [*moves, move])
    trials = sum(len(FACES) if isinstance(each, BaseRoll) else 1 for each in [*moves, move])
    work.add(len(legal) + trials * trial_cost(game, position))
    return verdict(best_first(zip(moves, leads, strict=True), _HUNDREDTHS), lead, _HUNDREDTHS)


def trial_cost(game: Game, position: AnyPosition) -> int:
    """Of making a move and scoring it, in any game: it grows with what a position holds."""
    return _TRIAL + len(game.snapshot(position)) // _BYTES_PER_UNIT


def _plain_leads(game: Game, position: AnyPosition, moves: Sequence[BaseMove]) -> list[float]:
    outcomes = [_try_move(game, position, move) for move in moves]

    def lead(move: BaseMove, outcome: _Outcome) -> float:
        gets_on = type(move) is type(moves[0]) or outcome.total > outcomes[0].total
        return outcome.lead if gets_on else min(outcome.lead, outcomes[0].lead)

    return list(map(lead, moves, outcomes))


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
