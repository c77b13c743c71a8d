"""The start stone, and bringing in the others (GY-1.3, GY-3.1, GY-3.2)."""

from msgspec.structs import replace

from referee.core.errors import Refusal
from referee.core.rules.shapes import Event
from referee.games.yukon.chains import check_end, ends, free_beside, has_room, occupied
from referee.games.yukon.events import StonePlaced
from referee.games.yukon.moves import Enter, Start
from referee.games.yukon.position import Position, Team, with_team
from referee.games.yukon.turn import end_turn
from referee.games.yukon.words import narration, refusals


def starting_moves(position: Position) -> list[Start]:
    return [Start(field) for field in position.board.starts if field not in position.rivals]


def entering_moves(position: Position) -> list[Enter]:
    chain = position.teams[position.active].chain
    return [
        Enter(end, field)
        for end in ends(chain)
        for field in free_beside(position.board, chain, position.rivals, end)
    ]


def place_start_stone(position: Position, move: Start, events: list[Event]) -> Position:
    board, name = position.board, position.names[position.active]
    field = board.field(move.field)
    if field not in board.starts:
        raise Refusal("not_a_start_field", "GY-1.3", refusals.not_a_start_field(field))
    if field in position.rivals:
        raise occupied(position, field)
    events.append(StonePlaced(name, field, narration.started(name, field)))
    position = replace(position, teams=with_team(position, Team(board.team_size - 1, (field,))))
    if position.active == len(position.names) - 1:
        return end_turn(position, 0, events)
    return replace(position, active=position.active + 1, rivals=position.rivals | {field})


def enter(position: Position, move: Enter, events: list[Event]) -> Position:
    board, name, team = (
        position.board,
        position.names[position.active],
        position.teams[position.active],
    )
    end, field, chain = board.field(move.beside), board.field(move.field), team.chain
    check_end(position, chain, end, "GY-3.1")
    if field not in board.neighbours[end]:
        raise Refusal("not_adjacent", "GY-3.1", refusals.not_next_to(field, end))
    if field in chain or field in position.rivals:
        raise occupied(position, field)
    team = Team(team.reserve - 1, (*chain, field) if end == chain[-1] else (field, *chain))
    events.append(StonePlaced(name, field, narration.entered(name, field, team.reserve)))
    position = replace(position, teams=with_team(position, team), pips=position.pips - 1)
    if position.pips and team.reserve and has_room(position, team.chain):
        return position
    return end_turn(position, 0, events)
