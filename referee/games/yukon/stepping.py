"""Moving a chain (GY-4.1 to GY-4.4)."""

from referee.core.errors import Refusal
from referee.core.rules.shapes import Event
from referee.games.yukon.chains import check_end, is_loop, occupied
from referee.games.yukon.events import Stepped
from referee.games.yukon.moves import Step
from referee.games.yukon.position import Chain, Position, Team, with_team
from referee.games.yukon.turn import end_turn
from referee.games.yukon.words import narration, refusals


def _steps(position: Position, chain: Chain, rear: str, front: str) -> list[Step]:
    """The steps in one direction. For a single stone, going back is not among them."""
    steps = []
    for field in position.board.neighbours[front]:
        if field in chain:
            if field == rear and len(chain) > 2:  # A closed loop: the rear is lifted first.
                steps.append(Step(rear, field))
        elif field not in position.rivals and field != position.came_from:
            steps.append(Step(rear, field))
    return steps


def _may_turn_round(position: Position, front: str, onward: list[Step]) -> bool:
    return not onward or not position.rivals.isdisjoint(position.board.neighbours[front])


def stepping_moves(position: Position, chain: Chain) -> list[Step]:
    rear, front = chain[0], chain[-1]
    steps = _steps(position, chain, rear, front)
    if position.stepped and not _may_turn_round(position, front, steps):
        return steps
    if rear != front:
        steps += _steps(position, chain, front, rear)
    elif position.came_from is not None:
        steps.append(Step(rear, position.came_from))
    return steps


def step(position: Position, move: Step, events: list[Event]) -> Position:
    board, seat = position.board, position.active
    name, team = position.names[seat], position.teams[seat]
    rear, field, chain = board.field(move.from_field), board.field(move.field), team.chain
    turning = field == position.came_from
    if rear != chain[0]:
        check_end(position, chain, rear, "GY-4.1")
        chain, turning = chain[::-1], position.stepped
    if field not in board.neighbours[chain[-1]]:
        raise Refusal("not_adjacent", "GY-4.1", refusals.not_next_to_front(field, chain[-1]))
    if field in position.rivals or (
        field in chain and not (field == rear and is_loop(board, chain))
    ):
        raise occupied(position, field, "GY-4.4" if field == rear else "GY-1.2")
    if turning:
        _check_turning(position, team.chain)

    events.append(Stepped(name, rear, field, narration.stepped(name, rear, field)))
    moved = chain[1:] + (field,)  # noqa: RUF005 (unpacking builds a list first)
    teams = with_team(position, Team(0, moved, team.claims))
    pips, came_from = position.pips - 1, rear if len(chain) == 1 else None
    position = Position(
        board, position.names, position.dice, teams, position.rivals, position.owned,
        "spend", seat, pips, False, True, came_from, position.idle_turns,
    )  # fmt: skip
    # A team that has stepped can always step back, so its pips never lapse.
    return position if pips else end_turn(position, position.idle_turns + 1, events)


def _check_turning(position: Position, chain: Chain) -> None:
    front = chain[-1]
    if not _may_turn_round(position, front, _steps(position, chain, chain[0], front)):
        raise Refusal(
            "wrong_direction",
            "GY-4.4" if len(chain) == 1 else "GY-4.2",
            refusals.wrong_direction(position.names[position.active], front),
        )
