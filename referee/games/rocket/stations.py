"""Placing and moving stations (SR-4.1 to SR-4.4)."""

from collections.abc import Iterable
from itertools import compress

from msgspec.structs import replace

from referee.core.errors import Refusal
from referee.core.shapes import Event
from referee.games.rocket.events import StationMoved, StationPlaced
from referee.games.rocket.hexes import flags, members
from referee.games.rocket.moves import MoveStation, PlaceStation
from referee.games.rocket.network import occupant
from referee.games.rocket.position import Position, changed
from referee.games.rocket.turn import end_action


def _sites(position: Position, stations: int) -> int:
    """The hexes that can take a station while `stations` stand (SR-4.2, SR-4.3)."""
    board, network = position.board, position.network
    barred = network.rails | network.beside_locomotive | board.grid.around(stations)
    return board.open_hexes & ~barred


def placing_moves(position: Position) -> Iterable[PlaceStation]:
    if len(position.players[position.active].stations) >= position.board.supply.stations:
        return ()
    return compress(position.board.place_moves, flags(_sites(position, position.stations)))


def moving_moves(position: Position) -> list[MoveStation]:
    board, player = position.board, position.players[position.active]
    loose = player.station_hexes & ~position.network.rails
    moves: list[MoveStation] = []
    if loose:
        sites = _sites(position, position.stations)
        cells = list(compress(range(len(board.hex_names)), flags(sites)))
        for name in player.stations:
            if (bit := board.bits[name]) & loose:
                freed = _sites(position, position.stations ^ bit) & ~(sites | bit)
                moves += board.station_moves(name, [*cells, *members(freed)])
    return moves


def place_station(position: Position, move: PlaceStation, events: list[Event]) -> Position:
    board, cell = position.board, position.board.cell(move.hex)
    name, stations = position.names[position.active], position.players[position.active].stations
    if len(stations) >= board.supply.stations:
        detail = f"{name} has no station left: each player has {board.supply.stations}."
        raise Refusal("no_station_left", "SR-4.1", detail)
    _check_site(position, cell, position.stations)
    hex = board.hex_names[cell]
    events.append(StationPlaced(name, hex, f"{name} places a station on {hex}."))
    return end_action(_with_stations(position, (*stations, hex), 1 << cell), events)


def move_station(position: Position, move: MoveStation, events: list[Event]) -> Position:
    board = position.board
    origin, cell = board.cell(move.from_hex), board.cell(move.hex)
    name, stations = position.names[position.active], position.players[position.active].stations
    old, new = board.hex_names[origin], board.hex_names[cell]
    if old not in stations:
        raise Refusal("not_your_station", "SR-4.4", f"{name} has no station on {old}.")
    if position.network.rails >> origin & 1:
        detail = f"The station on {old} stands on a rail, so it stays there."
        raise Refusal("station_connected", "SR-4.4", detail)
    if cell == origin:
        raise Refusal("hex_occupied", "SR-4.4", f"The station is already on {old}.")
    _check_site(position, cell, position.stations ^ 1 << origin)
    events.append(StationMoved(name, old, new, f"{name} moves a station from {old} to {new}."))
    stations = changed(stations, stations.index(old), new)
    return end_action(_with_stations(position, stations, 1 << origin | 1 << cell), events)


def _with_stations(position: Position, stations: tuple[str, ...], toggled: int) -> Position:
    player = position.players[position.active]
    player = replace(player, stations=stations, station_hexes=player.station_hexes ^ toggled)
    players = changed(position.players, position.active, player)
    return replace(position, players=players, stations=position.stations ^ toggled)


def _check_site(position: Position, cell: int, stations: int) -> None:
    board, bit = position.board, 1 << cell
    name, around = board.hex_names[cell], board.grid.around(bit)
    if bit & (board.place_hexes | position.network.rails):
        raise Refusal("hex_occupied", "SR-4.2", f"{name} holds {occupant(position, cell)}.")
    if bit & stations:
        raise Refusal("hex_occupied", "SR-4.2", f"{name} holds {_owner(position, cell)}'s station.")
    if bit & position.network.beside_locomotive:
        number, at = next(
            (number, board.hex_names[line.locomotive])
            for number, line in enumerate(position.lines)
            if line.status != "merged" and around >> line.locomotive & 1
        )
        detail = f"{name} is next to the {board.line_names[number]} locomotive on {at}."
        raise Refusal("next_to_locomotive", "SR-4.3", detail)
    if around & stations:
        other = next(members(around & stations))
        detail = (
            f"{name} is next to {_owner(position, other)}'s station on {board.hex_names[other]}."
        )
        raise Refusal("next_to_station", "SR-4.3", detail)


def _owner(position: Position, cell: int) -> str:
    seats = zip(position.names, position.players, strict=True)
    return next(name for name, player in seats if player.station_hexes >> cell & 1)
