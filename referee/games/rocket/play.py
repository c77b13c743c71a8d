"""Starting a game, listing its legal moves and applying one."""

from collections.abc import Container

from referee.core.errors import reject
from referee.core.rules.shapes import BaseSetup, Event, Throw
from referee.core.rules.turns import check_turn, wrong_phase
from referee.games.rocket.board import BOARDS
from referee.games.rocket.board_data import BoardData
from referee.games.rocket.ending import ending, finish
from referee.games.rocket.extension import extend, extension_moves
from referee.games.rocket.facts import FACTS
from referee.games.rocket.isolation import isolate
from referee.games.rocket.moves import (
    MOVE_TYPES,
    Bid,
    CallVeto,
    Extend,
    Move,
    MoveStation,
    Pass,
    PlaceStation,
    TakeToken,
)
from referee.games.rocket.network import assemble, first_lines
from referee.games.rocket.options import Options
from referee.games.rocket.position import Player, Position
from referee.games.rocket.stations import add_station_moves, move_station, place_station
from referee.games.rocket.tokens import take_token, token_moves
from referee.games.rocket.turn import prompt, to_act, turn_started
from referee.games.rocket.veto import bid, bidding_moves, call_veto, pass_veto


class Setup(BaseSetup, frozen=True):
    custom_board: BoardData | None = None
    options: Options = Options()


def start(setup: Setup) -> tuple[Position, list[Event]]:
    """The first position, and the events of the set-up."""
    FACTS.check_version(setup.rules_version)
    reject("invalid_request", FACTS.seating_faults(setup.players))
    board, names = BOARDS.choose(setup.board, setup.custom_board), tuple(setup.players)
    lines = first_lines(board, len(names))
    position = assemble(board, names, setup.options, [Player()] * len(names), lines)
    events: list[Event] = []
    position = isolate(position, board.hexes, events)
    if reason := ending(position):
        return finish(position, reason, events), events
    return position, [*events, turn_started(names[0])]


def legal_moves(position: Position, types: Container[str] = MOVE_TYPES) -> list[Move]:
    """Every legal move of these types."""
    moves: list[Move] = []
    if position.phase == "action":
        if "extend" in types:
            moves += extension_moves(position)
        if "take_token" in types:
            moves += token_moves(position)
        add_station_moves(position, moves, "place_station" in types, "move_station" in types)
    elif position.veto is not None:
        if "pass" in types:
            moves.append(Pass())
        if position.phase == "veto_call" and "call_veto" in types:
            moves.append(CallVeto())
        if position.phase == "veto_bid" and "bid" in types:
            moves += bidding_moves(position, position.veto)
    return moves


def apply(
    position: Position, move: Move, throw: Throw | None = None
) -> tuple[Position, list[Event]]:
    """The position after a move, and what happened. Raises `Refusal`. This game has no dice."""
    if move.player is not None or position.phase == "over":
        check_turn(FACTS, to_act(position), move, position.names)
    events: list[Event] = []
    veto = position.veto
    if veto is None:
        if isinstance(move, Extend):
            return extend(position, move, events), events
        if isinstance(move, TakeToken):
            return take_token(position, move, events), events
        if isinstance(move, PlaceStation):
            return place_station(position, move, events), events
        if isinstance(move, MoveStation):
            return move_station(position, move, events), events
    elif isinstance(move, Pass):
        return pass_veto(position, veto, events), events
    elif isinstance(move, CallVeto) and position.phase == "veto_call":
        return call_veto(position, veto, events), events
    elif isinstance(move, Bid) and position.phase == "veto_bid":
        return bid(position, veto, move, events), events
    raise wrong_phase(FACTS, move, prompt(position))


def referee_throws(position: Position) -> bool:
    return False
