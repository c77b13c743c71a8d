"""Where a chain can grow, step and claim (GY-1.2, GY-2.5, GY-4.4, GY-5.1)."""

from collections.abc import Container

from referee.core.errors import Refusal
from referee.games.yukon.board import Board, Ground
from referee.games.yukon.position import Chain, Position, Team
from referee.games.yukon.words import refusals


def ends(chain: Chain) -> Chain:
    return chain if len(chain) < 2 else (chain[0], chain[-1])


def free_beside(board: Board, chain: Chain, rivals: Container[str], end: str) -> list[str]:
    return [field for field in board.neighbours[end] if field not in chain and field not in rivals]


def has_room(position: Position, chain: Chain) -> bool:
    """Whether a field next to an end of the active team's chain is free."""
    for end in ends(chain):
        for field in position.board.neighbours[end]:
            if field not in chain and field not in position.rivals:
                return True
    return False


def is_loop(board: Board, chain: Chain) -> bool:
    return len(chain) > 2 and chain[0] in board.neighbours[chain[-1]]


def enclosed(position: Position, chain: Chain) -> list[Ground]:
    """The claims that nobody owns and whose ring holds the whole chain."""
    found = []
    for ground in position.board.claims_at[chain[0]]:
        if ground.id not in position.owned and ground.ring.issuperset(chain):
            found.append(ground)
    return found


def can_act(position: Position, team: Team, stones: frozenset[str]) -> bool:
    """Whether a team could use a pip while these fields, its own among them, hold stones."""
    chain, neighbours = team.chain, position.board.neighbours
    if not chain:
        return False
    if not (stones.issuperset(neighbours[chain[-1]]) and stones.issuperset(neighbours[chain[0]])):
        return True
    return not team.reserve and (is_loop(position.board, chain) or bool(enclosed(position, chain)))


def can_step(position: Position, chain: Chain) -> bool:
    """Whether the active team has a step. One that is blocked in front may always turn round."""
    return has_room(position, chain) or is_loop(position.board, chain)


def check_end(position: Position, chain: Chain, field: str, rule: str) -> None:
    if field != chain[0] and field != chain[-1]:
        detail = refusals.not_an_end(field, position.names[position.active], ends(chain))
        raise Refusal("not_an_end", rule, detail)


def occupied(position: Position, field: str, rule: str = "GY-1.2") -> Refusal:
    seats = zip(position.names, position.teams, strict=True)
    owner = next(name for name, team in seats if field in team.chain)
    return Refusal("field_occupied", rule, refusals.field_occupied(field, owner))
