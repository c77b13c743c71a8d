"""What the search needs to know of a game: which moves to try, and what a position is worth."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from math import inf
from typing import Generic, Protocol, runtime_checkable

from referee.core.advice.rating import MOST_SUGGESTIONS, Suggestion
from referee.core.advice.work import Work
from referee.core.rules.chance import Chance
from referee.core.rules.protocol import PositionT
from referee.core.rules.shapes import BaseMove


class Guide(ABC, Generic[PositionT]):
    """Serves one search, for the player who is to act where that begins. It counts its work."""

    suggestions: list[Suggestion]
    """Those of the bot, with the work of `strong`. The search sets out to improve them."""
    guesses: Sequence[PositionT]
    """The whole positions to search from. Each meets other chance."""
    budget: int
    """The work, with that of `strong`, at which the search stops."""
    margin: float
    """A move that trails the best by more than this need not be rated exactly."""
    digits = 2
    """To which leads are rounded."""
    depth = 64
    """The most steps that are worth looking ahead."""
    doubt = inf
    """A move that trails the best by more than this is searched no deeper."""
    ranks = True
    """Whether `options` gives the most promising first."""

    def candidates(self) -> Sequence[BaseMove]:
        """The suggested moves that are worth a search, beginning with the first of them all."""
        return [each.move for each in self.suggestions[:MOST_SUGGESTIONS]]

    def admits(self, move: BaseMove) -> bool:
        """Whether a legal move that may be no candidate can be searched, for a review."""
        return True

    def handicap(self, move: BaseMove) -> float:
        """What is taken off a candidate's lead, unless it is searched to the end of the game."""
        return 0.0

    def trails_by(self, move: BaseMove) -> float:
        """In the `suggestions`. A move that they lack is as good as the last."""
        leads = [each.expected_lead for each in self.suggestions if each.move == move]
        return (
            self.suggestions[0].expected_lead - (leads or [self.suggestions[-1].expected_lead])[0]
        )

    def gets_on(self, move: BaseMove) -> bool:
        """Whether games still end if the search may prefer this candidate."""
        return True

    @abstractmethod
    def options(self, position: PositionT) -> Iterable[BaseMove]:
        """The moves to try in a later position, at least one. The search may not need all."""

    @abstractmethod
    def after(self, position: PositionT, move: BaseMove, chance: Chance) -> PositionT:
        """The position in which the next choice is made that is worth a search."""

    @abstractmethod
    def is_step(self, before: PositionT, after: PositionT, by_chance: bool) -> bool:
        """Whether a move counts towards the depth. The search stops only after one that does."""

    @abstractmethod
    def lead(self, position: PositionT) -> float:
        """What the player can expect here. It is exact once the game is over."""


@runtime_checkable
class Guided(Protocol[PositionT]):
    """The rules of a game whose bot has a guide."""

    def guide(self, position: PositionT, work: Work, /) -> Guide[PositionT]: ...
