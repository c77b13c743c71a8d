"""Reading the moment of a state: its phase and the turn under way."""

from collections.abc import Iterator
from typing import get_args

from referee.core.errors import Fault, outside
from referee.core.names import numbered
from referee.core.shapes import FACES
from referee.core.words import listed
from referee.games.yukon.board import Board
from referee.games.yukon.ending import ENDINGS, IDLE_TURNS_EACH, all_stones, ending, teams_able
from referee.games.yukon.position import Phase, Position, Team, owned_by, rivals_of
from referee.games.yukon.state import State

_PHASES: dict[str, Phase] = {phase: phase for phase in get_args(Phase)}


def read_moment(
    board: Board, state: State, teams: tuple[Team, ...], faults: list[Fault]
) -> Position:
    names, phase = tuple(player.name for player in state.players), _PHASES.get(state.phase)
    seat = numbered(names).find(state.active_player or "")
    came_from = board.fields.find(state.came_from or "")
    if phase is None:
        faults.append(Fault("/phase", f"Must be {listed(list(_PHASES), 'or')}."))
    elif phase == "over" and state.active_player is not None:
        faults.append(Fault("/active_player", "Must be null when the game is over."))
    elif phase != "over" and seat is None:
        faults.append(Fault("/active_player", "Must name a player until the game is over."))
    if state.came_from is not None and came_from is None:
        faults.append(Fault("/came_from", f'The board has no field "{state.came_from}".'))
    most = 0 if phase == "start" else IDLE_TURNS_EACH * len(names)
    faults += outside("/idle_turns", state.idle_turns, 0, most)
    return Position(
        board=board,
        names=names,
        dice=state.dice.source,
        teams=teams,
        rivals=rivals_of(teams, seat or 0),
        owned=owned_by(teams),
        phase=phase or "roll",
        active=seat or 0,
        pips=state.pips,
        may_roll=state.may_roll,
        stepped=state.stepped,
        came_from=came_from,
        idle_turns=state.idle_turns,
    )


def turn_faults(position: Position) -> Iterator[Fault]:
    """What is impossible about the pips and the steps of this turn."""
    if position.phase != "spend":
        resting = {"pips": "0", "may_roll": "false", "stepped": "false", "came_from": "null"}
        for field, value in resting.items():
            if getattr(position, field):
                yield Fault(f"/{field}", f"Must be {value} outside the phase spend.")
        return
    team, came_from = position.teams[position.active], position.came_from
    yield from outside("/pips", position.pips, 1, max(FACES) if team.reserve else None)
    if position.may_roll and (team.reserve or position.stepped):
        yield Fault("/may_roll", "No team throws again with a reserve, or after a step (GY-2.3).")
    if position.stepped and team.reserve:
        yield Fault("/stepped", "A team steps only once its reserve is empty (GY-4.1).")
    if (came_from is not None) != (position.stepped and len(team.chain) == 1):
        yield Fault("/came_from", "Must name a field if, and only if, a single stone has stepped.")
    elif came_from is not None and (
        came_from in position.rivals or came_from not in position.board.neighbours[team.chain[0]]
    ):
        yield Fault("/came_from", f"Must be a free field next to {team.chain[0]}.")


def phase_faults(position: Position) -> Iterator[Fault]:
    """What does not fit the phase."""
    for seat, team in enumerate(position.teams):
        at = f"/players/{seat}/chain"
        if position.phase != "start":
            if team.reserve and not team.chain:
                yield Fault(
                    at, "After the phase start, every team has had its start stone (GY-1.3)."
                )
        elif team.claims or len(team.chain) != (seat < position.active):
            detail = "In the phase start, only those before the active player have a stone out."
            yield Fault(at, detail)
        elif team.chain and team.chain[0] not in position.board.starts:
            yield Fault(f"{at}/0", f"{team.chain[0]} is not a start field (GY-1.3).")
    if position.phase == "start":
        return
    able = teams_able(position, all_stones(position))
    # In the middle of a turn the rivals may be shut in for a moment, and that ends nothing.
    judged = [True] * len(able) if position.phase == "spend" else able
    reason = ending(position, judged, position.idle_turns)
    if position.phase == "over":
        if reason is None:
            yield Fault("/phase", "Claims are left and two teams can act: play goes on (GY-6.1).")
    elif reason is not None:
        yield Fault("/phase", f"The game is over, since {ENDINGS[reason]} (GY-6.1).")
    elif not able[position.active]:
        yield Fault("/active_player", "This team cannot act, so it has no turn (GY-2.4, GY-2.5).")
