"""The shapes that every game's moves, events and set-up build on."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct


class BaseMove(
    Struct, frozen=True, kw_only=True, omit_defaults=True, repr_omit_defaults=True, gc=False
):
    """A move. If it names a `player`, that must be the one to act."""

    player: str | None = None


class BaseRoll(BaseMove, frozen=True):
    """A move that throws one die. Nobody chooses what it shows."""

    die: int | None = None


class Event(Struct, kw_only=True, gc=False):
    """Something that a move caused. Whoever counts the moves fills in `ply`."""

    ply: int = 0


class TurnStarted(Event, tag="turn_started"):
    player: str
    text: str


class GameOver(Event, tag="game_over"):
    reason: str
    winners: list[str]
    text: str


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
