"""Reading what the players of a state hold. Whatever is at fault is noted and left out."""

from referee.core.errors import MAX_FAULTS, Fault, outside, pointer_step
from referee.core.names.matching import fold
from referee.games.rocket.board import Board
from referee.games.rocket.hexes import members
from referee.games.rocket.position import Player
from referee.games.rocket.state import PlayerState, State
from referee.games.rocket.tokens import next_slot
from referee.games.rocket.words import boards, states, warnings


def read_players(board: Board, state: State, faults: list[Fault]) -> list[Player]:
    players = []
    stations = tokens = passengers = 0
    for seat, given in enumerate(state.players):
        at = f"/players/{seat}"
        faults += outside(f"{at}/money", given.money, 0)
        faults += outside(f"{at}/passengers", given.passengers, 0)
        passengers += given.passengers
        if given.passengers > 0 and passengers > board.supply.passengers:
            detail = warnings.too_many_passengers(passengers, board.supply.passengers)
            faults.append(Fault(f"{at}/passengers", detail))
        hexes = _read_stations(board, given, stations, f"{at}/stations", faults)
        own = sum(board.bits[hex] for hex in hexes)
        slots = _read_tokens(board, given, tokens, f"{at}/tokens", faults)
        stations, tokens = stations | own, tokens | slots
        players.append(Player(given.money, given.passengers, hexes, own, slots))
    return players


def _read_stations(
    board: Board, player: PlayerState, standing: int, at: str, faults: list[Fault]
) -> tuple[str, ...]:
    if len(player.stations) > board.supply.stations:
        faults.append(Fault(at, states.too_many_stations(board.supply.stations)))
    hexes = []
    for index, name in enumerate(player.stations):
        cell = board.cells.find(name)
        if cell is None:
            detail = boards.no_hex(name)
        elif cell in board.place_at:
            detail = states.holds_place(name, board.place_at[cell].name, "SR-4.2")
        elif standing >> cell & 1:
            detail = states.holds_station(name)
        elif near := standing & board.grid.around(1 << cell):
            other = board.hex_names[members(near)[0]]
            detail = states.next_to_station(name, other)
        else:
            hexes.append(board.hex_names[cell])
            standing |= 1 << cell
            continue
        faults.append(Fault(f"{at}/{index}", detail))
    return tuple(hexes)


def _read_tokens(
    board: Board, player: PlayerState, taken: int, at: str, faults: list[Fault]
) -> int:
    slots = 0
    for index, token in enumerate(player.tokens):
        if len(faults) >= MAX_FAULTS:  # No more are reported, and finding the nearest is slow.
            break
        city = board.city_ids.find(token.city)
        if city is None:
            faults.append(Fault(f"{at}/{index}/city", board.no_city(token.city)))
        elif slot := next_slot(board, taken | slots, city, fold(token.good)):
            slots |= slot
        else:
            detail = states.too_many_tokens(fold(token.good), city.name)
            faults.append(Fault(f"{at}/{index}", detail))
    return slots


def read_shares(board: Board, state: State, faults: list[Fault]) -> list[tuple[int, ...]]:
    """For each line of the board, what each player holds."""
    merged = {board.line_numbers.find(line.id) for line in state.lines if line.status == "merged"}
    shares = [[0] * len(state.players) for _ in board.line_ids]
    for seat, player in enumerate(state.players):
        seen = set()
        for id, held in player.shares.items():
            at, number = f"/players/{seat}/shares{pointer_step(id)}", board.line_numbers.find(id)
            if number is None:
                faults.append(Fault(at, board.no_line(id)))
            elif number in seen:
                faults.append(Fault(at, states.line_twice(id)))
            elif held and number in merged:
                faults.append(Fault(at, states.shares_of_merged_line()))
            else:
                faults += outside(at, held, 0)
                shares[number][seat] = held
            seen.add(number)
    return [tuple(held) for held in shares]
