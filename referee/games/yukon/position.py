"""A position, in the form that makes play fast. Its fields are private to the rules."""

from typing import Literal

from msgspec import Struct

from referee.core.rules.shapes import DiceSource
from referee.games.yukon.board import Board

Phase = Literal["start", "roll", "spend", "over"]
Chain = tuple[str, ...]


class Team(Struct, frozen=True, gc=False):
    reserve: int
    chain: Chain = ()
    claims: tuple[str, ...] = ()


class Position(Struct, frozen=True, gc=False):
    board: Board
    names: tuple[str, ...]
    dice: DiceSource
    teams: tuple[Team, ...]
    rivals: frozenset[str] = frozenset()
    """The fields of all stones but the active team's. They stand still for a whole turn."""
    owned: frozenset[str] = frozenset()
    phase: Phase = "start"
    active: int = 0
    pips: int = 0
    may_roll: bool = False
    stepped: bool = False
    came_from: str | None = None
    idle_turns: int = 0


def with_team(position: Position, team: Team) -> tuple[Team, ...]:
    """The teams, with this one for the active player's."""
    teams = list(position.teams)
    teams[position.active] = team
    return tuple(teams)


def rivals_of(teams: tuple[Team, ...], seat: int) -> frozenset[str]:
    fields: Chain = ()
    for other, team in enumerate(teams):
        if other != seat:
            fields += team.chain
    return frozenset(fields)


def owned_by(teams: tuple[Team, ...]) -> frozenset[str]:
    return frozenset([claim for team in teams for claim in team.claims])


def nuggets(board: Board, team: Team) -> int:
    return sum([board.grounds[claim].nuggets for claim in team.claims])
