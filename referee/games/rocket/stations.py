"""Placing and moving stations (SR-4.1 to SR-4.4)."""

from msgspec.structs import replace

from referee.core.errors import Refusal
from referee.core.rules.shapes import Event
from referee.games.rocket.events import StationMoved, StationPlaced
from referee.games.rocket.hexes import members, picker
from referee.games.rocket.moves import Move, MoveStation, PlaceStation
from referee.games.rocket.network import occupied, survey_stations
from referee.games.rocket.position import Position, changed
from referee.games.rocket.turn import end_action
from referee.games.rocket.words import narration, refusals


def add_station_moves(position: Position, moves: list[Move], placing: bool, moving: bool) -> None:
    """There are hundreds, so they are not gathered in a list of their own first."""
    board, player = position.board, position.players[position.active]
    placing = placing and len(player.stations) < board.supply.stations
    loose = player.station_hexes & ~position.network.rails if moving else 0
    if not placing and not loose:
        return
    clear, stations = position.network.clear, position.stations
    at_sites = picker(clear & stations.beside_none)
    # The station that moves does not block the hexes next to it (SR-4.4).
    freed = clear & stations.beside_one
    if placing:
        moves += at_sites(board.moves.place_station)
    for name in player.stations:
        if loose >> (cell := board.cells.exact[name]) & 1:
            from_here = board.moves.of_station(cell)
            moves += at_sites(from_here.by_cell)
            moves += from_here.next_door(board.near[cell] & freed)


def place_station(position: Position, move: PlaceStation, events: list[Event]) -> Position:
    board, cell = position.board, position.board.cell(move.hex)
    name, stations = position.names[position.active], position.players[position.active].stations
    if len(stations) >= board.supply.stations:
        detail = refusals.no_station_left(name, board.supply.stations)
        raise Refusal("no_station_left", "SR-4.1", detail)
    _check_site(position, cell, position.stations.hexes)
    hex = board.hex_names[cell]
    events.append(StationPlaced(name, hex, narration.station_placed(name, hex)))
    return end_action(_with_stations(position, (*stations, hex), 1 << cell), events)


def move_station(position: Position, move: MoveStation, events: list[Event]) -> Position:
    board = position.board
    origin, cell = board.cell(move.from_hex), board.cell(move.hex)
    name, stations = position.names[position.active], position.players[position.active].stations
    old, new = board.hex_names[origin], board.hex_names[cell]
    if old not in stations:
        raise Refusal("not_your_station", "SR-4.4", refusals.not_your_station(name, old))
    if position.network.rails >> origin & 1:
        raise Refusal("station_connected", "SR-4.4", refusals.station_connected(old))
    if cell == origin:
        raise Refusal("hex_occupied", "SR-4.4", refusals.already_there(old))
    _check_site(position, cell, position.stations.hexes ^ 1 << origin)
    events.append(StationMoved(name, old, new, narration.station_moved(name, old, new)))
    stations = changed(stations, stations.index(old), new)
    return end_action(_with_stations(position, stations, 1 << origin | 1 << cell), events)


def _with_stations(position: Position, stations: tuple[str, ...], toggled: int) -> Position:
    player = position.players[position.active]
    player = replace(player, stations=stations, station_hexes=player.station_hexes ^ toggled)
    players = changed(position.players, position.active, player)
    of_all = survey_stations(position.board, position.stations.hexes ^ toggled)
    return replace(position, players=players, stations=of_all)


def _check_site(position: Position, cell: int, stations: int) -> None:
    board, bit = position.board, 1 << cell
    name, around = board.hex_names[cell], board.near[cell]
    if bit & (board.place_hexes | position.network.rails):
        raise occupied(position, cell, "SR-4.2")
    if bit & stations:
        raise Refusal(
            "hex_occupied", "SR-4.2", refusals.holds_station(name, _owner(position, cell))
        )
    if not bit & position.network.clear:
        number, at = next(
            (number, board.hex_names[line.locomotive])
            for number, line in enumerate(position.lines)
            if line.status != "merged" and around >> line.locomotive & 1
        )
        detail = refusals.next_to_locomotive(name, board.line_names[number], at)
        raise Refusal("next_to_locomotive", "SR-4.3", detail)
    if around & stations:
        other = members(around & stations)[0]
        detail = refusals.next_to_station(name, _owner(position, other), board.hex_names[other])
        raise Refusal("next_to_station", "SR-4.3", detail)


def _owner(position: Position, cell: int) -> str:
    seats = zip(position.names, position.players, strict=True)
    return next(name for name, player in seats if player.station_hexes >> cell & 1)
