"""All that the author of a game imports. `docs/adding-a-game.md` shows how it is used.

A package names its subclass of `Game` in the entry point group `referee.games`.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from msgspec import Meta, Struct

from referee.core.advice.rating import BotLevel as Level
from referee.core.boards.layout import Plan, Spot
from referee.core.drawing import emblems, lettering, svg
from referee.core.errors import Fault, Refusal
from referee.core.language import Catalogue
from referee.core.language.words import play
from referee.core.rules import shapes
from referee.core.rules.chance import Chance, lent
from referee.core.rules.secrets import Private

__all__ = [
    "Catalogue",
    "Chance",
    "Event",
    "Fault",
    "Game",
    "Level",
    "Meta",
    "Move",
    "Plan",
    "Private",
    "Refusal",
    "Roll",
    "Spot",
    "Struct",
    "TableCount",
    "colour",
    "element",
    "text",
]


def _type_of(class_name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", class_name.rpartition(".")[2]).lower()


class Move(shapes.BaseMove, frozen=True, tag=_type_of):
    """A kind of move. `TakeToken` has the `type` and the verb `take_token`."""


class Roll(shapes.BaseRoll, frozen=True, tag=_type_of):
    """Throw the die."""


class Event(shapes.Event, kw_only=True, tag=_type_of):
    """Something that a move caused. Its `type` follows from its name, as a move's does."""

    text: shapes.Sentence


class TableCount(NamedTuple):
    """A route under `score/`, for people who play with the real pieces."""

    example: Struct
    """Its type is the shape of the request."""
    score: Callable[[Any], Mapping[str, int]]
    """From such counts to each player's score."""


StateT = TypeVar("StateT", bound=Struct)
MoveT = TypeVar("MoveT", bound=shapes.BaseMove)


class Game(ABC, Generic[StateT, MoveT]):
    """The rules of a game, as in `class Nim(Game[Heaps, Take | Pass])`.

    An instance is one set-up, and is made anew for each request. Its methods must be pure: they
    change nothing, and use no clock or random source but `chance`. A seat is a number from 0. Begin
    the names of your own attributes with `_`, since others are kept for later releases.
    """

    id: ClassVar[str]
    """Up to 40 small letters, digits and hyphens, a letter first. It names the entry point too."""
    name: ClassVar[str]
    designer: ClassVar[str]
    seats: ClassVar[range]
    """The numbers of players."""
    rules: ClassVar[Mapping[str, str]] = {}
    """Each rule's text, by the number that a `Refusal` cites."""
    events: ClassVar[Sequence[type[Event]]] = ()
    """Those that `apply` can give."""
    boards: ClassVar[Mapping[str, Struct]] = {}
    """By id, the default first. A client may then also send a `custom_board` of their type."""
    table_counts: ClassVar[Mapping[str, TableCount]] = {}
    """By the last part of their route."""
    contract: ClassVar[Mapping[type[Struct], type]] = {}
    """For some of the game's structs, a marshmallow schema to use in place of the derived one."""
    uses_chance: ClassVar[bool] = False
    """Whether `start` or `apply` asks `chance` for anything."""

    players: tuple[str, ...]
    """The names, in seat order."""
    board: Any = None
    options: Any = None
    """Set this to `Options()`, a struct of house rules that all have defaults."""

    @property
    def chance(self) -> Chance:
        """Dice, draws and shuffles. In `guess` and `rate` they are make-believe."""
        return lent()

    @abstractmethod
    def start(self) -> StateT: ...

    @abstractmethod
    def to_act(self, state: StateT, /) -> int | None:
        """The seat that must move, or None once the game is over."""

    @abstractmethod
    def legal_moves(self, state: StateT, /) -> Iterable[MoveT]:
        """At least one. The referee refuses every other move, and asks nothing after the end.

        Clients get them in this order, and always taking the first must end the game.
        """

    @abstractmethod
    def apply(self, state: StateT, move: MoveT, /) -> tuple[StateT, Sequence[Event | Private]]:
        """The state after a legal move, and what is worth telling. A `Roll` has its `die`."""

    def scores(self, state: StateT, /) -> Sequence[int]:
        """Whole numbers by seat, and the highest wins. A game has either this or `winners`."""
        won = self.winners(state) if self.to_act(state) is None else ()
        return [int(seat in won) for seat in range(len(self.players))]

    def winners(self, state: StateT, /) -> Sequence[int]:
        """For a game without scores: the seats that have won, and so score 1. Perhaps none."""
        raise NotImplementedError

    def final_scores(self, state: StateT, /) -> Sequence[int]:
        """The scores if the game ended now. At the end they are the `scores`."""
        return self.scores(state)

    def refusal(self, state: StateT, move: MoveT, /) -> Refusal | None:
        """Why a move is not among the legal ones. It may be any that has the right types.

        Without a reason, or if this fails, the move is refused as an `illegal_move`.
        """
        return None

    def prompt(self, state: StateT, /) -> str:
        """What the player to act is to do."""
        return play.turn_started(self.players[self.to_act(state) or 0])

    def label(self, state: StateT, move: MoveT, /) -> str | None:
        """For the button of a legal move. Without it, the move's notation serves."""
        return None

    # A game that overrides one of these gets what goes with it.

    def view(self, state: StateT, seat: int | None, /) -> StateT:
        """For secrets: the state with all that this seat may not know blanked out.

        The seat None is the public. Until the end, whatever makes an answer gets only a view.
        """
        return state

    def guess(self, view: StateT, seat: int, /) -> StateT:
        """For bots: a whole state that has this view, with its blanks filled by `chance`."""
        raise NotImplementedError

    @classmethod
    def plan(cls, board: Any, /) -> Plan:
        """The spots that players tap, for `layout` and `explain`."""
        raise NotImplementedError

    def taps(self, state: StateT, move: MoveT, /) -> Sequence[str]:
        """The ids of the spots that make a move. Without this: its strings that are such ids."""
        raise NotImplementedError

    def draw(self, state: StateT, /) -> Iterable[str]:
        """SVG elements in the units of `plan`, for the pictures."""
        raise NotImplementedError

    def state_faults(self, state: StateT, /) -> Iterable[Fault]:
        """For `import`: all that keeps a stranger's state from being played on."""
        raise NotImplementedError

    def rate(self, state: StateT, moves: Sequence[MoveT], level: Level, /) -> Sequence[float]:
        """A bot: for each move, the player's likely final score less the best rival's."""
        raise NotImplementedError

    @classmethod
    def board_faults(cls, board: Any, /) -> Iterable[Fault]:
        """What is wrong with a custom board, beyond the types and limits of its fields."""
        return ()


def element(name: str, /, *children: str, **attributes: str | float | None) -> str:
    """An SVG element round other elements. For words, use `text`.

    The attributes' values are escaped, and `stroke_width` is written `stroke-width`.
    """
    return svg.tag(name, *children, **attributes)


def text(x: float, y: float, words: str, size: float, fill: str = svg.INK) -> str:
    """Any words, escaped, and centred on a point."""
    return lettering.label((x, y), words, size, fill=fill)


def colour(seat: int) -> str:
    """The one that a seat has in the panel and on the pages."""
    return emblems.emblem_of(seat).colour
