"""What an author's class declares, checked, and the shapes that follow from it."""

import re
from dataclasses import dataclass
from functools import cached_property
from inspect import get_annotations, getfile, ismethod
from pathlib import Path
from typing import Any, get_args, get_origin

from msgspec import UNSET, Struct, UnsetType, defstruct

from referee.core.boards.loading import CUSTOM
from referee.core.rules.facts import Facts, Rule
from referee.core.rules.shapes import BaseMove, BaseRoll, BaseSetup, Dice, DiceSource, type_of
from referee.plugin import Event, Game, Move, Roll

TURNS, LEGAL, DICE = "ALL-1", "ALL-2", "ALL-3"

_ID = re.compile(r"(?=.{1,40}$)[a-z][a-z0-9]*(-[a-z0-9]+)*")
_MOST_SEATS = 100
_RULES_OF_ALL = {
    TURNS: "A move by another player than the one to act: `not_your_turn`. "
    "Any move after the end: `game_over`.",
    LEGAL: "A move that the rules do not allow now: `illegal_move`.",
    DICE: "With table dice, a roll says what the die shows (`die_required`). "
    "With the referee's dice it must not (`die_not_allowed`).",
}
_CHANCE = (
    "With table dice, and in a record, `chance` says what was thrown or drawn: all of it "
    "(`chance_needed`), and only what can come up (`impossible_chance`). "
    "With the referee's dice a move must not say so (`die_not_allowed`)."
)


class Moved(Event):
    """A move is made, and the game tells of it only in words."""

    player: str


class State(Struct, frozen=True, kw_only=True):
    """The state on the wire. What a game lacks is left out."""

    board: str | UnsetType = UNSET
    players: list[str]
    options: Any = UNSET
    dice: Dice | UnsetType = UNSET
    table: Any


@dataclass(frozen=True, kw_only=True)
class _Facts(Facts):
    numbered: list[Rule]

    @cached_property
    def rules(self) -> list[Rule]:
        return self.numbered


def require(holds: object, problem: str) -> None:
    """An author's slip must never become a ruling."""
    if not holds:
        raise TypeError(problem)


def _is_a(kind: object, *bases: type) -> bool:
    return isinstance(kind, type) and issubclass(kind, bases)


class Outline:
    """Raises `TypeError` for a class that cannot be served, with what to change."""

    def __init__(self, game: type[Game[Any, Any]]) -> None:
        require(_is_a(game, Game), "it is no subclass of referee.plugin.Game")
        self.game = game
        self.table, self.move = _parameters(game)
        self.moves: tuple[type[BaseMove], ...] = get_args(self.move) or (self.move,)
        self.events: tuple[type[Event], ...] = (*game.events, Moved)
        self.has_dice = game.uses_chance or any(issubclass(x, BaseRoll) for x in self.moves)
        self.board = type(next(iter(game.boards.values()))) if game.boards else None
        self.options = None if game.options is None else type(game.options)
        self._check()
        self.has_spots = self.has("plan")
        self.title = game.id.title().replace("-", "")

    def has(self, method: str) -> bool:
        """Whether the author wrote it."""
        return any(method in vars(each) for each in self.game.__mro__ if each not in Game.__mro__)

    def _check(self) -> None:
        game = self.game
        lacking = [name for name in ("id", "name", "designer", "seats") if not hasattr(game, name)]
        lacking += sorted(game.__abstractmethods__)
        require(not lacking, f"it lacks {', '.join(lacking)}")
        require(
            _ID.fullmatch(game.id), "its id must be a small letter, then more, digits or hyphens"
        )
        seats = game.seats
        require(
            isinstance(seats, range) and seats.step == 1 and 0 < seats.start < seats.stop,
            "its seats must be a range such as range(2, 5)",
        )
        require(seats[-1] <= _MOST_SEATS, f"it can have at most {_MOST_SEATS} seats")
        require(self.has("scores") != self.has("winners"), "it needs scores or winners, not both")
        require(not self.has("__init__"), "it has __init__: use functools.cached_property instead")
        for method in ("draw", "taps"):
            require(self.has("plan") or not self.has(method), f"it has {method}, and so needs plan")
        require(self.has("view") or not self.has("guess"), "it has guess, and so needs view")
        for method in ("plan", "board_faults"):
            require(ismethod(getattr(game, method)), f"its {method} must be a classmethod")
        require(
            not self.options or game.options == self.options(),
            "its options must be a struct with nothing but its own defaults",
        )
        for struct in (*self.moves, *game.events):
            own = [each for each in struct.__mro__ if not each.__module__.startswith("referee.")]
            taken = {"ply"} if issubclass(struct, Event) else {"player", *_die_of(struct)}
            for field in taken & {name for each in own for name in get_annotations(each)}:
                raise TypeError(f"{struct.__name__}.{field} is the referee's own field")
        require(all(_is_a(each, Event) for each in game.events), "an event is no Event")
        for types in (
            [type_of(move) for move in self.moves],
            [*map(type_of, self.events), "turn_started", "game_over"],
        ):
            twice = [each for each in types if types.count(each) > 1]
            require(not twice, f"the type {twice and twice[0]} is taken")
        require(CUSTOM not in game.boards, f"no board of its own can be called {CUSTOM}")
        require(not game.rules.keys() & _RULES_OF_ALL, "the rules ALL-1 to ALL-3 are taken")

    @cached_property
    def facts(self) -> Facts:
        game = self.game
        common = {id: text for id, text in _RULES_OF_ALL.items() if id != DICE or self.has_dice}
        if game.uses_chance:
            common[DICE] = _CHANCE
        return _Facts(
            id=game.id,
            name=game.name,
            designer=game.designer,
            min_players=game.seats[0],
            max_players=game.seats[-1],
            folder=Path(getfile(game)).parent,
            turn_rule=TURNS,
            chance_rule=DICE if game.uses_chance else None,
            numbered=[Rule(*rule) for rule in {**game.rules, **common}.items()],
        )

    @cached_property
    def setup(self) -> Any:
        fields: list[Any] = []
        if self.board:
            fields.append(("custom_board", self.board | None, None))
        if self.options:
            fields.append(("options", self.options | None, None))
        if self.has_dice:
            fields.append(("dice", DiceSource, "referee"))
        return defstruct("Setup", fields, bases=(BaseSetup,))

    @cached_property
    def state(self) -> Any:
        """`State`, with the game's own types to convert to."""
        fields: list[Any] = [("table", self.table)]
        if self.options:
            fields.append(("options", self.options | UnsetType, UNSET))
        return defstruct("State", fields, bases=(State,), kw_only=True)


def _die_of(move: type) -> list[str]:
    return ["die"] if issubclass(move, BaseRoll) else []


def _parameters(game: type) -> tuple[type[Struct], Any]:
    """The types in `Game[State, Move]`."""
    given: dict[Any, Any] = {}
    table: Any = None
    move: Any = None
    for each in game.__mro__:
        for base in vars(each).get("__orig_bases__", ()):
            arguments = [given.get(argument, argument) for argument in get_args(base)]
            if get_origin(base) is Game:
                table, move = arguments
            # A shared base may be generic, and hand its parameters on.
            given |= zip(getattr(get_origin(base), "__parameters__", ()), arguments, strict=False)
    require(
        _is_a(table, Struct) and all(_is_a(each, Move, Roll) for each in get_args(move) or [move]),
        "its base must name a struct and the moves, as in Game[Heaps, Take | Pass]",
    )
    return table, move
