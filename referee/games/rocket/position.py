"""A position, in the form that makes play fast. Its fields are private to the rules."""

from typing import Literal, TypeVar

from msgspec import Struct

from referee.games.rocket.board import Board
from referee.games.rocket.options import Options

T = TypeVar("T")
Phase = Literal["action", "veto_call", "veto_bid", "over"]
Status = Literal["active", "isolated", "merged"]
# The phase, the active seat, the actions left and the extended line.
Turn = tuple[Phase, int, int, int | None]


class Player(Struct, frozen=True, gc=False):
    money: int = 0
    passengers: int = 0
    stations: tuple[str, ...] = ()
    station_hexes: int = 0
    tokens: int = 0


class Line(Struct, frozen=True, gc=False):
    status: Status
    merged_into: int | None
    locomotive: int
    """A cell. For a merged line, the one where it merged."""
    heading: int | None
    track: tuple[str, ...]
    pile: int
    shares: tuple[int, ...]
    rails: int = 0
    beside: int = 0
    """The rails and the hexes next to them."""
    places: int = 0


class Network(Struct, frozen=True, gc=False):
    """What the lines do to the board between them. Only an extension changes it."""

    rails: int
    beside_one: int
    """The hexes on or next to the rails of at least one line; and so on for two and three."""
    beside_two: int
    beside_three: int
    beside_locomotive: int
    tiles_laid: int


class Offer(Struct, frozen=True, gc=False):
    seat: int
    shares: int
    cell: int


class Veto(Struct, frozen=True, gc=False):
    line: int
    cell: int
    waiting_for: int
    bid: Offer | None = None


class Position(Struct, frozen=True, gc=False):
    board: Board
    names: tuple[str, ...]
    options: Options
    players: tuple[Player, ...]
    lines: tuple[Line, ...]
    network: Network
    stations: int = 0
    tokens_taken: int = 0
    phase: Phase = "action"
    active: int = 0
    actions_left: int = 2
    extended_line: int | None = None
    veto: Veto | None = None
    open_trips: tuple[int, ...] = ()
    """For each line, the hexes on which its last test for isolation depended, if known."""


def changed(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    copy = list(items)
    copy[index] = item
    return tuple(copy)


def tracks_left(position: Position) -> int:
    return max(0, position.board.supply.tracks - position.network.tiles_laid)


def passengers_left(position: Position) -> int:
    return position.board.supply.passengers - sum([p.passengers for p in position.players])
