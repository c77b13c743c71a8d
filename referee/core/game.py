"""The protocol that every game meets. A game's package is its implementation."""

from collections.abc import Container, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from msgspec import Struct

from referee.core.boards import Boards
from referee.core.facts import Facts
from referee.core.score import Scorer
from referee.core.shapes import BaseMove, BaseSetup, Dice, Event, Throw
from referee.core.standings import Result, Standing

# Each game has its own type of position, and shared code only hands it back to that game.
# It is immutable, and has the attributes `board` (a `BaseBoard`) and `names` (in seat order).
AnyPosition = Any


class Shapes(NamedTuple):
    """The types that plain data is converted to before a game sees it."""

    setup: type[BaseSetup]
    move: Any
    """The union of the game's moves."""
    state: type[Struct]


class Game(Protocol):
    __name__: str

    @property
    def FACTS(self) -> Facts: ...
    @property
    def SHAPES(self) -> Shapes: ...
    @property
    def BOARDS(self) -> Boards[Any, Any]: ...
    @property
    def SCORERS(self) -> Mapping[str, Scorer]: ...

    def start(self, setup: Any, /) -> tuple[AnyPosition, list[Event]]:
        """The first position, and the events of the set-up. Raises `Invalid`."""

    def to_act(self, position: AnyPosition, /) -> str | None: ...

    def prompt(self, position: AnyPosition, /) -> str: ...

    def legal_moves(
        self, position: AnyPosition, types: Container[str] = ..., /
    ) -> Sequence[BaseMove]:
        """Every legal move once, in an order in which always taking the first ends the game."""

    def apply(
        self, position: AnyPosition, move: Any, throw: Throw | None = None, /
    ) -> tuple[AnyPosition, list[Event]]:
        """The next position and what happened, or a raised `Refusal`.

        Without `throw`, a move that rolls a die says what it shows.
        """

    def referee_throws(self, position: AnyPosition, /) -> bool:
        """Whether this game was set up to use the referee's dice."""

    def standings(self, position: AnyPosition, /) -> list[Standing]: ...

    def result(self, position: AnyPosition, /) -> Result | None: ...

    def describe(self, position: AnyPosition, dice: Dice | None = None, /) -> Struct:
        """The public state. `dice` is given when the referee throws."""

    def restore(self, state: Any, custom_board: Any = None, /) -> AnyPosition:
        """The position of a state from anywhere. Raises `Invalid` with all its faults."""

    def snapshot(self, position: AnyPosition, /) -> bytes:
        """The position without its board, in a form that later releases can read."""

    def resume(self, board: Any, snapshot: bytes, /) -> AnyPosition:
        """The position of a snapshot. It is not checked, so it must come from `snapshot`."""

    def picture(self, position: AnyPosition, /) -> str:
        """A self-contained SVG."""
