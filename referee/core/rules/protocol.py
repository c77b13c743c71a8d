"""The protocol that every game meets. A game's package is its implementation."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from referee.core.rules.facts import Facts
from referee.core.rules.shapes import BaseMove, BaseSetup, Dice, Event, GameOver, Throw
from referee.core.rules.standings import Breakdown, Result, Standing

if TYPE_CHECKING:  # These packages build on this one.
    from referee.core.boards.layout import Layout
    from referee.core.boards.loading import BaseBoard, Boards
    from referee.core.notation.forms import Notation
    from referee.core.rules.secrets import Secrets
    from referee.core.scoring.table import Scorer


class BasePosition(Protocol):
    """What shared code may read of a position, which is immutable."""

    @property
    def board(self) -> BaseBoard[Any]: ...
    @property
    def names(self) -> tuple[str, ...]:
        """The players, in seat order."""


PositionT = TypeVar("PositionT", bound=BasePosition)


class InputTypes(NamedTuple):
    """The types that plain data is converted to before a game sees it."""

    setup: type[BaseSetup]
    move: Any
    """The union of the game's moves."""
    state: type[Struct]


class Rules(Protocol[PositionT]):
    """One version of a game's rules."""

    @property
    def FACTS(self) -> Facts: ...
    @property
    def SHAPES(self) -> InputTypes: ...
    @property
    def BOARDS(self) -> Boards[Any, Any]: ...
    @property
    def NOTATION(self) -> Notation: ...
    @property
    def SCORERS(self) -> Mapping[str, Scorer]: ...
    @property
    def SECRETS(self) -> Secrets | None: ...

    def start(self, setup: Any, /) -> tuple[PositionT, list[Event]]:
        """The first position, and the events of the set-up. Raises `Invalid`."""

    def to_act(self, position: PositionT, /) -> str | None: ...

    def prompt(self, position: PositionT, /) -> str: ...

    def legal_moves(
        self, position: PositionT, types: Container[str] = ..., /
    ) -> Sequence[BaseMove]:
        """Every legal move once, in an order in which always taking the first ends the game."""

    def apply(
        self, position: PositionT, move: Any, throw: Throw | None = None, /
    ) -> tuple[PositionT, list[Event]]:
        """The next position and what happened, or a raised `Refusal`.

        Without `throw`, a move that rolls a die says what it shows. Any `Chance` can be the
        `throw`, and a game that `uses_chance` needs one.
        """

    def referee_throws(self, position: PositionT, /) -> bool:
        """Whether this game was set up to use the referee's dice."""

    def standings(self, position: PositionT, /) -> list[Standing]: ...

    def breakdown(self, position: PositionT, /) -> list[Breakdown]:
        """What each `final_score` is made of. Every player has the same parts, in one order."""

    def result(self, position: PositionT, /) -> Result | None: ...

    def game_over(self, position: PositionT, result: Result, /) -> GameOver:
        """The last event of a game with this result, whose winners a match may have changed."""

    def describe(self, position: PositionT, dice: Dice | None = None, /) -> Struct:
        """The public state. `dice` is given when the referee throws."""

    def restore(self, state: Any, custom_board: Any = None, /) -> PositionT:
        """The position of a state from anywhere. Raises `Invalid` with all its faults."""

    def snapshot(self, position: PositionT, /) -> bytes:
        """The position without its board, in a form that later releases can read."""

    def resume(self, board: Any, snapshot: bytes, /) -> PositionT:
        """The position of a snapshot. It is not checked, so it must come from `snapshot`."""

    def picture(
        self,
        position: PositionT,
        /,
        *,
        panel: bool = True,
        marks: Iterable[str] = (),
        winners: Sequence[str] | None = None,
    ) -> str:
        """A self-contained SVG. Without `panel` it is the board alone, in its layout's units.

        `marks` are typed names of spots to ring. An unknown one raises `Invalid` at `/marks/N`.
        `winners` are those of a match that is over, in place of the game's own.
        """

    def layout(self, board: Any, /) -> Layout[Any]:
        """A position's `board`, or one from `BOARDS.choose`, with its spots as they are drawn."""

    def find_spots(self, board: Any, name: str, /) -> Sequence[str]:
        """The ids, as the board spells them, of the spots that a typed name means.

        There are none if it is unknown, and two if a field and a claim spell it differently.
        It only looks the name up, while `layout` may take long on a large board.
        `boards.layout.read_spots` does this for a request's list, and refuses the unknown.
        """


# For code that serves every game, and hands a position only back to the rules that made it.
AnyRules = Rules[Any]
AnyPosition = Any
