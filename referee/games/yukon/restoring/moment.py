"""Reading the moment of a state: its phase and the turn under way."""

from collections.abc import Iterator
from typing import get_args

from referee.core.errors import Fault, outside
from referee.core.language.words.faults import (
    one_of,
    only_value_when_over,
    over_since,
    player_needed,
)
from referee.core.names.matching import find_player, unknown_player
from referee.core.rules.shapes import FACES
from referee.games.yukon.board import Board
from referee.games.yukon.ending import all_stones, ending, teams_able
from referee.games.yukon.facts import IDLE_TURNS_EACH
from referee.games.yukon.position import Phase, Position, Team, owned_by, rivals_of
from referee.games.yukon.state import State
from referee.games.yukon.words import boards, narration, states

_PHASES: dict[str, Phase] = {phase: phase for phase in get_args(Phase)}


def read_moment(
    board: Board, state: State, teams: tuple[Team, ...], faults: list[Fault]
) -> Position:
    names, phase = tuple(player.name for player in state.players), _PHASES.get(state.phase)
    seat = find_player(names, state.active_player or "")
    came_from = board.fields.find(state.came_from or "")
    if phase is None:
        faults.append(Fault("/phase", one_of(list(_PHASES))))
    elif phase == "over" and state.active_player is not None:
        faults.append(Fault("/active_player", only_value_when_over("null")))
    elif phase != "over" and seat is None:
        given = state.active_player
        detail = player_needed() if given is None else unknown_player(names, given)
        faults.append(Fault("/active_player", detail))
    if state.came_from is not None and came_from is None:
        faults.append(Fault("/came_from", boards.no_field(state.came_from)))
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
                yield Fault(f"/{field}", states.only_value_at_rest(value))
        return
    team, came_from = position.teams[position.active], position.came_from
    yield from outside("/pips", position.pips, 1, max(FACES) if team.reserve else None)
    if position.may_roll and (team.reserve or position.stepped):
        yield Fault("/may_roll", states.no_second_throw())
    if position.stepped and team.reserve:
        yield Fault("/stepped", states.stepped_with_reserve())
    if (came_from is not None) != (position.stepped and len(team.chain) == 1):
        yield Fault("/came_from", states.came_from_and_stepped())
    elif came_from is not None and (
        came_from in position.rivals or came_from not in position.board.neighbours[team.chain[0]]
    ):
        yield Fault("/came_from", states.came_from_elsewhere(team.chain[0]))


def phase_faults(position: Position) -> Iterator[Fault]:
    """What does not fit the phase."""
    for seat, team in enumerate(position.teams):
        at = f"/players/{seat}/chain"
        if position.phase != "start":
            if team.reserve and not team.chain:
                yield Fault(at, states.start_stone_missing())
        elif team.claims or len(team.chain) != (seat < position.active):
            yield Fault(at, states.start_stones_out_of_order())
        elif team.chain and team.chain[0] not in position.board.starts:
            yield Fault(f"{at}/0", states.not_a_start_field(team.chain[0]))
    if position.phase == "start":
        return
    able = teams_able(position, all_stones(position))
    # In the middle of a turn the rivals may be shut in for a moment, and that ends nothing.
    judged = [True] * len(able) if position.phase == "spend" else able
    reason = ending(position, judged, position.idle_turns)
    if position.phase == "over":
        if reason is None:
            yield Fault("/phase", states.play_goes_on())
    elif reason is not None:
        yield Fault("/phase", over_since(narration.why_over(reason), "GY-6.1"))
    elif not able[position.active]:
        yield Fault("/active_player", states.cannot_act())
