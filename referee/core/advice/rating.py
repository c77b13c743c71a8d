"""What all bots share: the levels, a rated move, and the verdict on one."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from referee.core.advice.work import Work
from referee.core.rules.protocol import PositionT
from referee.core.rules.shapes import BaseMove, BaseRoll

BotLevel = Literal["easy", "strong"]
"""The levels of a game's own bot, and of the plain one."""
Level = Literal[BotLevel, "expert"]
"""`expert` is a search over the moves of such a bot."""
MOST_SUGGESTIONS = 10

MoveT = TypeVar("MoveT", bound=BaseMove)
_Judged = TypeVar("_Judged", contravariant=True)


class Suggestion(Struct, frozen=True):
    move: BaseMove
    expected_lead: float
    """The bot's estimate of the player's final score less the best rival's."""


Bot = Callable[[PositionT, BotLevel], list[Suggestion]]
"""Rates legal moves, best first: at least ten, or all that there are."""


class Verdict(NamedTuple):
    best: BaseMove
    """What the bot would have played."""
    loss: float
    """The `expected_lead` that the move played gives away, 0 or more."""


class Judge(Protocol[_Judged]):
    def __call__(
        self, position: _Judged, move: Any, work: Work, level: BotLevel = "strong", /
    ) -> Verdict:
        """Rate any one of a position's `choices` as its bot would, and count the work."""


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
