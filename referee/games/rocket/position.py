"""A position, in the form that makes play fast. Its fields are private to the rules."""

from typing import Literal, TypeVar

from msgspec import Struct

from referee.games.rocket.board import Board
from referee.games.rocket.move_tables import NOWHERE, Ways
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
    ahead: Ways = NOWHERE
    """What is within its locomotive's reach (SR-5.1)."""


class Network(Struct, frozen=True, gc=False):
    """What the lines do to the board between them. Only an extension changes it."""

    rails: int
    beside_one: int
    """The hexes on or next to the rails of at least one line; and so on for two and three."""
    beside_two: int
    beside_three: int
    enterable: int
    """The hexes that a locomotive may enter from next door (SR-5.2, SR-5.3)."""
    clear: int
    """The hexes that could take a station if there were no others (SR-4.2, SR-4.3)."""
    tiles_laid: int


class Stations(Struct, frozen=True, gc=False):
    """What all the stations do to the board between them."""

    hexes: int
    beside_none: int
    """The hexes that hold no station and are next to none; and so for exactly one."""
    beside_one: int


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
    stations: Stations
    tokens_taken: int = 0
    phase: Phase = "action"
    active: int = 0
    actions_left: int = 2
    extended_line: int | None = None
    veto: Veto | None = None
    open_trips: tuple[int, ...] = ()
    """For each line, the hexes on which its last test for isolation depended, if known."""


def changed(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    copy = [*items]
    copy[index] = item
    return tuple(copy)


def tracks_left(position: Position) -> int:
    left = position.board.supply.tracks - position.network.tiles_laid
    return left if left > 0 else 0


def passengers_left(position: Position) -> int:
    return position.board.supply.passengers - sum([p.passengers for p in position.players])
