"""From a state, perhaps written by hand, to a position that can be played on."""

from referee.core.errors import reject
from referee.games.yukon.board import BOARDS
from referee.games.yukon.board_data import BoardData
from referee.games.yukon.facts import FACTS
from referee.games.yukon.position import Position
from referee.games.yukon.restoring.moment import phase_faults, read_moment, turn_faults
from referee.games.yukon.restoring.teams import read_teams
from referee.games.yukon.state import State


def restore(state: State, custom_board: BoardData | None = None) -> Position:
    """The position of a state. Raises `Invalid` with every fault that it finds."""
    board = BOARDS.of_state(state.board, custom_board)
    board.check_room(len(state.players))
    faults = list(FACTS.seating_faults([player.name for player in state.players], "/name"))
    teams = read_teams(board, state, faults)
    position = read_moment(board, state, teams, faults)
    at_fault = {fault.pointer for fault in faults}
    if teams and at_fault.isdisjoint({"/phase", "/active_player"}):
        faults += turn_faults(position)
        # Who can act is unknown while a stone is on no field.
        if sum(len(team.chain) for team in teams) == sum(len(p.chain) for p in state.players):
            faults += phase_faults(position)
    reject("invalid_state", faults, "/state")
    return position
