"""The public state of a game. In one written by hand, the derived fields may be None."""

from msgspec import Struct

from referee.games.rocket.options import Options


class Token(Struct, frozen=True, gc=False):
    city: str
    good: str


class PlayerState(Struct, gc=False):
    name: str
    money: int
    passengers: int
    stations: tuple[str, ...]
    tokens: list[Token]
    shares: dict[str, int]


class LineState(Struct, kw_only=True, gc=False):
    id: str
    status: str
    merged_into: str | None = None
    locomotive: str | None = None
    heading: str | None = None
    track: tuple[str, ...]
    pile: int
    places: list[str] | None = None


class CityState(Struct, frozen=True, gc=False):
    id: str
    tokens: tuple[str, ...]


class BidState(Struct):
    player: str
    shares: int
    hex: str


class VetoState(Struct):
    line: str
    hex: str
    waiting_for: str
    bid: BidState | None = None


class State(Struct, kw_only=True):
    board: str
    options: Options = Options()
    phase: str
    active_player: str | None = None
    actions_left: int
    extended_line: str | None = None
    tracks_left: int | None = None
    passengers_left: int | None = None
    players: list[PlayerState]
    lines: list[LineState]
    cities: list[CityState] | None = None
    veto: VetoState | None = None
