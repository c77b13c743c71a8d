"""The public state of a game. In one written by hand, `nuggets` may be None."""

from msgspec import Struct

from referee.core.rules.shapes import Dice
from referee.games.yukon.position import Position, nuggets
from referee.games.yukon.turn import to_act


class PlayerState(Struct, gc=False):
    name: str
    reserve: int
    chain: tuple[str, ...]
    claims: tuple[str, ...]
    nuggets: int | None = None


class State(Struct, kw_only=True):
    board: str
    phase: str
    active_player: str | None = None
    pips: int
    may_roll: bool
    stepped: bool
    came_from: str | None = None
    idle_turns: int = 0
    players: list[PlayerState]
    dice: Dice


def describe(position: Position, dice: Dice | None = None) -> State:
    """The public state of a position. `dice` comes from whoever keeps the referee's dice."""
    return State(
        board=position.board.id,
        phase=position.phase,
        active_player=to_act(position),
        pips=position.pips,
        may_roll=position.may_roll,
        stepped=position.stepped,
        came_from=position.came_from,
        idle_turns=position.idle_turns,
        players=[
            PlayerState(name, team.reserve, team.chain, team.claims, nuggets(position.board, team))
            for name, team in zip(position.names, position.teams, strict=True)
        ],
        dice=dice or Dice(position.dice),
    )
