"""All that the author of a game imports. `docs/adding-a-game.md` shows how it is used.

A package names its subclass of `Game` in the entry point group `referee.games`.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, TypeVar

from msgspec import Meta, Struct, convert, field, to_builtins
from msgspec.structs import replace

from referee.core.advice.rating import BotLevel as Level
from referee.core.boards.layout import Plan, Spot
from referee.core.drawing import emblems, lettering, svg
from referee.core.errors import Fault, Refusal
from referee.core.language import Catalogue, number
from referee.core.language.words import listed, majorities, play
from referee.core.rules import shapes
from referee.core.rules.chance import Chance, lent
from referee.core.rules.facts import read_rules
from referee.core.rules.secrets import Private
from referee.core.rules.shapes import Unordered
from referee.core.scoring import majority as prizes
from referee.core.scoring.table import TableWarning
from referee.core.scoring.table import too_many as warn_past

__all__ = [
    "Catalogue",
    "Chance",
    "Count",
    "Event",
    "Fault",
    "Game",
    "Holder",
    "Level",
    "Majority",
    "Meta",
    "Move",
    "Payout",
    "Plan",
    "Players",
    "Private",
    "Refusal",
    "Roll",
    "Spot",
    "Struct",
    "TableCount",
    "TableScore",
    "TableWarning",
    "Told",
    "Unordered",
    "colour",
    "copied",
    "element",
    "listed",
    "majority",
    "number",
    "optional",
    "replace",
    "rules_beside",
    "text",
    "too_many",
]

T = TypeVar("T")


def _type_of(class_name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", class_name.rpartition(".")[2]).lower()


class Move(shapes.BaseMove, frozen=True, tag=_type_of):
    """A kind of move. `TakeToken` has the `type` and the verb `take_token`."""


def optional(default: T) -> T:
    """For a move's field that a request may leave out. Unlike a plain default, answers have it."""
    return field(default_factory=lambda: default)


class Roll(shapes.BaseRoll, frozen=True, tag=_type_of):
    """Throw the die."""


class Event(shapes.Event, kw_only=True, tag=_type_of):
    """Something that a move caused. Its `type` follows from its name, as a move's does."""

    text: shapes.Sentence


Told = Event | Private | str
"""What `apply` can tell. A plain sentence becomes a `moved` event."""


class Payout(Event):
    """Two prizes are shared out by majority."""

    reason: Annotated[str, Meta(description="Why it is paid. It begins with `final` at the end.")]
    subject: Annotated[str | None, Meta(description="What pays.")]
    line: Annotated[str | None, Meta(description="Null, but in Stephenson's Rocket.")]
    rule: Annotated[str, Meta(description="The rule that pays.")]
    first_prize: prizes.FirstPrize
    second_prize: prizes.SecondPrize
    awards: prizes.Awards


class Majority(Struct, frozen=True):
    """What `majority` has decided."""

    amounts: list[int]
    """What each seat gets."""
    _holdings: Sequence[int]
    _prizes: tuple[int, int]
    _cuts: Sequence[prizes.Cut]

    def payout(
        self,
        players: Sequence[str],
        reason: str,
        rule: str,
        subject: str | None = None,
        opening: str = "",
        holding: Callable[[int], str] = number,
    ) -> Payout:
        """For `apply` or a `TableScore`. Its text is `opening`, and then who gets what, and why.

        `holding` words what a player holds, as in "3 shares".
        """
        awards = prizes.awards_of(players, self._holdings, self._cuts)
        sums = majorities.explain(awards, holding, *self._prizes) or majorities.nobody()
        told = f"{opening} {sums}".strip()
        return Payout(reason, subject, None, rule, *self._prizes, awards, text=told)


def majority(
    holdings: Sequence[int],
    first: int,
    second: int = 0,
    *,
    unit: int = 1,
    round_up: bool = False,
    sole_takes_both: bool = False,
) -> Majority:
    """Share out prizes for the most and the second most. Whoever holds nothing gets nothing.

    Those who tie for first split both, and then nobody is second. Those who tie for second split
    the second. Each part is rounded to a multiple of `unit`.
    """
    cuts = prizes.majority(holdings, first, second, unit, round_up, sole_takes_both)
    paid = {cut.holding: cut.amount for cut in cuts}
    return Majority([paid.get(x, 0) for x in holdings], tuple(holdings), (first, second), cuts)


Count = Annotated[int, Meta(ge=0, le=999)]
"""A number of pieces."""
Players = Annotated[list[T], Meta(min_length=1, max_length=100, description="In seat order.")]
"""As in `players: Players[Owner]`, where `Owner` is a `Holder`. No name may be there twice."""


class Holder(Struct):
    """One of the `players` in a table's counts. A subclass adds what the player holds."""

    name: Annotated[str, Meta(description="The player's name.", extra={"is_name": True})]


def too_many(code: str, pointer: str, counts: Iterable[int], limit: int) -> list[TableWarning]:
    """A warning if the counts add up to more than the game has. It is at the one that goes past.

    `pointer` has `{}` for a count's index, as in `/players/{}/shares`.
    """
    located = [(pointer.format(index), count) for index, count in enumerate(counts)]
    return list(warn_past(code, located, limit, majorities.too_many))


class TableScore(NamedTuple):
    """What a table's counts come to. The referee adds the awards of the `payouts` to `scores`."""

    scores: Mapping[str, int]
    """By name, before the payouts."""
    payouts: Sequence[Payout] = ()
    warnings: Iterable[TableWarning] = ()


class TableCount(NamedTuple):
    """A route under `score/`, for people who play with the real pieces."""

    example: Struct
    """Its type is the shape of the request."""
    score: Callable[[Any], TableScore | Mapping[str, int]]
    """From such counts to each player's score."""
    final: bool | None = None
    """Whether it names winners. By default it does if its name has the word `final`.

    In a game without such a count, so does each that gives plain scores and no `TableScore`.
    """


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
    rate_seconds: ClassVar[float] = 0.04
    """About what a call of `rate` takes. The less, the further the level `expert` looks."""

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
    def apply(self, state: StateT, move: MoveT, /) -> tuple[StateT, Sequence[Told]]:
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


def rules_beside(file: str) -> dict[str, str]:
    """For `rules`: the `rules.md` beside a file. A rule begins with a number such as **AQ-2.1**."""
    return read_rules(Path(file).with_name("rules.md"))


def copied(state: StateT) -> StateT:
    """A deep copy, which `apply` may change. It is much quicker than `copy.deepcopy`."""
    return convert(to_builtins(state), type(state))


def element(name: str, /, *children: str, **attributes: str | float | None) -> str:
    """An SVG element round other elements. For words, use `text`.

    The attributes' values are escaped, and `stroke_width` is written `stroke-width`.
    """
    return svg.tag(name, *children, **attributes)


def text(
    x: float, y: float, words: str, size: float, fill: str = svg.INK, room: float | None = None
) -> str:
    """Any words, escaped, and centred on a point. They are squeezed or cut to fit any `room`."""
    return lettering.label((x, y), words, size, fill=fill, room=room)


def colour(seat: int) -> str:
    """The one that a seat has in the panel and on the pages."""
    return emblems.emblem_of(seat).colour
