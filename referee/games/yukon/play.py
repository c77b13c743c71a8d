"""Starting a game, listing its legal moves and applying one."""

from collections.abc import Container

from referee.core.errors import reject
from referee.core.rules.shapes import BaseSetup, DiceSource, Event, Throw
from referee.core.rules.turns import check_turn, wrong_phase
from referee.games.yukon.board import BOARDS
from referee.games.yukon.board_data import BoardData
from referee.games.yukon.claiming import claim, claiming_moves
from referee.games.yukon.entering import enter, entering_moves, place_start_stone, starting_moves
from referee.games.yukon.facts import FACTS
from referee.games.yukon.moves import MOVE_TYPES, Claim, Enter, Move, Roll, Start, Step
from referee.games.yukon.position import Position, Team
from referee.games.yukon.stepping import step, stepping_moves
from referee.games.yukon.turn import ROLLS, moment, prompt, roll, to_act


class Setup(BaseSetup, frozen=True):
    custom_board: BoardData | None = None
    dice: DiceSource = "referee"


def start(setup: Setup) -> tuple[Position, list[Event]]:
    """The first position. Nothing happens at the set-up, so there are no events."""
    FACTS.check_version(setup.rules_version)
    reject("invalid_request", FACTS.seating_faults(setup.players))
    board, names = BOARDS.choose(setup.board, setup.custom_board), tuple(setup.players)
    board.check_room(len(names))
    return Position(board, names, setup.dice, (Team(board.team_size),) * len(names)), []


def legal_moves(position: Position, types: Container[str] = MOVE_TYPES) -> list[Move]:
    """Every legal move of these types."""
    moves: list[Move] = []
    phase, team = position.phase, position.teams[position.active]
    if phase == "spend" and not team.reserve:
        if "claim" in types:
            moves += claiming_moves(position, team.chain)
        if "step" in types:
            moves += stepping_moves(position, team.chain)
    elif phase == "spend" and "enter" in types:
        moves += entering_moves(position)
    elif phase == "start" and "start" in types:
        moves += starting_moves(position)
    if (phase == "roll" or position.may_roll) and "roll" in types:
        moves += ROLLS[position.dice]
    return moves


def apply(
    position: Position, move: Move, throw: Throw | None = None
) -> tuple[Position, list[Event]]:
    """The position after a move, and what happened. Raises `Refusal`.

    A roll says what the die shows, unless `throw` is given to throw it.
    """
    phase = position.phase
    if move.player is not None or phase == "over":
        check_turn(FACTS, to_act(position), move, position.names)
    events: list[Event] = []
    if phase == "spend":
        if position.teams[position.active].reserve:
            if isinstance(move, Enter):
                return enter(position, move, events), events
        elif isinstance(move, Step):
            return step(position, move, events), events
        elif isinstance(move, Claim):
            return claim(position, move, events), events
    if isinstance(move, Roll) and (phase == "roll" or position.may_roll):
        return roll(position, move, throw, events), events
    if isinstance(move, Start) and phase == "start":
        return place_start_stone(position, move, events), events
    raise wrong_phase(FACTS, move, (prompt if isinstance(move, Start) else moment)(position))


def referee_throws(position: Position) -> bool:
    return position.dice == "referee"
