"""The shapes that every game's moves, events and set-up build on."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta, Struct


def about(description: str, **keywords: Any) -> Meta:
    """Describes a field in the API. Only the API holds a value to these JSON Schema `keywords`."""
    return Meta(description=description, extra_json_schema=keywords)


PlayerName = Annotated[str, about("The player concerned.")]
Sentence = Annotated[str, about("A plain sentence. Its wording may change.")]
Players = list[Annotated[str, about("A player.")]]

_Item = TypeVar("_Item")
_UNORDERED = Meta(extra={"is_unordered": True})
Unordered = Annotated[tuple[_Item, ...], _UNORDERED]
"""For a move's field whose items may be sent in any order. `apply` gets them as they are listed."""


def is_unordered(annotation: object) -> bool:
    return _UNORDERED in getattr(annotation, "__metadata__", ())


class BaseMove(
    Struct, frozen=True, kw_only=True, omit_defaults=True, repr_omit_defaults=True, gc=False
):
    """A move. If it names a `player`, that must be the one to act."""

    player: Annotated[
        str | None,
        about("If given, the move is refused unless this player is to act.", type="string"),
    ] = None


class BaseRoll(BaseMove, frozen=True):
    """A move that throws one die. Nobody chooses what it shows."""

    die: Annotated[
        int | None,
        about(
            "What it shows: with table dice and in records only.",
            type="integer",
            minimum=1,
            maximum=6,
        ),
    ] = None


class Event(Struct, kw_only=True, gc=False):
    """Something that a move caused. Whoever counts the moves fills in `ply`."""

    ply: Annotated[int, about("The move that caused it, from 1. The set-up is 0.", minimum=0)] = 0


class TurnStarted(Event, tag="turn_started"):
    """A player's turn begins."""

    player: PlayerName
    text: Sentence


class GameOver(Event, tag="game_over"):
    """The game has ended."""

    reason: Annotated[str, about("As in the position's `result`.")]
    winners: Annotated[Players, about("Those who share the first rank, in seat order.")]
    text: Sentence


class BaseSetup(Struct, frozen=True):
    """Who plays, in seat order, and on which bundled board."""

    players: list[str]
    board: str | None = None
    rules_version: int = 1


DiceSource = Literal["referee", "table"]
Throw = Callable[[], int]
FACES = range(1, 7)


class Dice(Struct, frozen=True):
    """Who throws and, for the referee's dice, what lets anyone check the throws."""

    source: DiceSource
    rolls: int | None = 0
    commitment: str | None = None
    seed: str | None = None


def type_of(shape: Struct | type[Struct]) -> str:
    """The `type` that a move or an event has on the wire."""
    return str(shape.__struct_config__.tag)
