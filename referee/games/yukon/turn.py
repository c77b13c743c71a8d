"""The turn: who acts, the die, and the pips that lapse (GY-2.1 to GY-2.5)."""

from msgspec.structs import replace

from referee.core.language.words import play
from referee.core.rules.chance import thrown
from referee.core.rules.shapes import FACES, Event, Throw, TurnStarted
from referee.games.yukon.chains import can_step, enclosed
from referee.games.yukon.ending import all_stones, announce_end, ending, teams_able
from referee.games.yukon.events import PipsLapsed, Rolled, TurnSkipped
from referee.games.yukon.moves import Roll
from referee.games.yukon.position import Phase, Position
from referee.games.yukon.words import narration, prompts, refusals

ROLLS = {"referee": [Roll()], "table": [Roll(die) for die in FACES]}


def to_act(position: Position) -> str | None:
    """The player who must move now, or None when the game is over."""
    return None if position.phase == "over" else position.names[position.active]


def prompt(position: Position) -> str:
    """What the player to act is to do."""
    name, team = to_act(position), position.teams[position.active]
    if name is None:
        return play.over()
    if position.phase == "start":
        return prompts.start(name)
    if position.phase == "roll":
        return prompts.roll(name)
    if team.reserve:
        return prompts.enter(name, position.pips)
    step, claim = can_step(position, team.chain), bool(enclosed(position, team.chain))
    return prompts.spend(name, position.pips, step=step, claim=claim, roll=position.may_roll)


def moment(position: Position) -> str:
    """Why a move of another type does not fit now."""
    full = position.board.team_size - 1
    # Before the first roll no pips were spent, and every team has just its start stone.
    has_begun = position.active or any(team.reserve != full for team in position.teams)
    if position.phase == "roll" and has_begun:
        return refusals.pips_spent(position.names[position.active])
    return prompt(position)


def roll(position: Position, move: Roll, throw: Throw | None, events: list[Event]) -> Position:
    die = thrown(move, throw, "GY-2.2")
    name = position.names[position.active]
    events.append(Rolled(name, die, narration.rolled(name, die)))
    again = die == 1 and not position.teams[position.active].reserve
    return replace(position, phase="spend", pips=position.pips + die, may_roll=again)


def end_turn(position: Position, idle_turns: int, events: list[Event]) -> Position:
    """Let the pips lapse, and end the game or go on to the next team that can act."""
    board, names, teams, seat = position.board, position.names, position.teams, position.active
    if position.pips:
        text = narration.pips_lapsed(names[seat], position.pips)
        events.append(PipsLapsed(names[seat], position.pips, text))
    stones = all_stones(position)
    able = teams_able(position, stones)
    phase: Phase = "roll"
    if reason := ending(position, able, idle_turns):
        events.append(announce_end(position, reason))
        phase, seat = "over", 0
    else:
        while not able[seat := (seat + 1) % len(names)]:
            if teams[seat].chain:
                text = narration.turn_skipped(names[seat])
                events.append(TurnSkipped(names[seat], text))
        events.append(TurnStarted(names[seat], play.turn_started(names[seat])))
    rivals = stones.difference(teams[seat].chain)
    return Position(
        board, names, position.dice, teams, rivals, position.owned,
        phase, seat, 0, False, False, None, idle_turns,
    )  # fmt: skip
