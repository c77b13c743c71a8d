"""A baseline for Gold am Yukon: head for the nearest open claim, and take it."""

import random
from collections.abc import Container
from functools import cache

from referee.core.boards.loading import BaseBoard
from referee.core.rules.protocol import AnyPosition, AnyRules
from referee.core.rules.shapes import BaseMove
from referee.games import yukon

_NO_WAY = 1000


def nearest_claim(game: AnyRules, position: AnyPosition) -> BaseMove:
    """Take any claim at once, or else the move that leaves the fewest pips to enclosing one.

    It goes round rivals, shuns rings on which they leave no room, takes every second throw that
    it needs, and leaves a claim that costs the whole team until its last stone or the last claim.
    """
    state, moves = yukon.describe(position), yukon.legal_moves(position)
    if state.phase == "start":
        return random.choice(moves)
    team = next(player for player in state.players if player.name == state.active_player)
    stones = len(team.chain) + team.reserve
    owned = {claim for player in state.players for claim in player.claims}
    claims = [claim for claim in position.board.data.claims if claim.id not in owned]
    claims = [claim for claim in claims if stones == 1 or not claim.whole_team] or claims
    for move in moves:
        if isinstance(move, yukon.Claim) and any(claim.id == move.claim for claim in claims):
            return move
    if state.phase == "roll" or state.may_roll:
        return yukon.Roll()

    rivals = {field for player in state.players if player is not team for field in player.chain}
    rings = [set(claim.ring) for claim in claims if len(set(claim.ring) - rivals) >= stones]
    distances = _distances(position.board, rings, rivals | set(team.chain[1:-1]))

    def pips_left(move: yukon.Move) -> int:
        if isinstance(move, yukon.Step):
            chain = team.chain if move.from_field == team.chain[0] else team.chain[::-1]
            chain = (*chain[1:], move.field)
        elif isinstance(move, yukon.Enter):
            chain = team.chain if move.beside == team.chain[-1] else team.chain[::-1]
            chain = (*chain, move.field)
        else:
            return 2 * _NO_WAY
        on_ring = max((_leading(chain, ring) for ring in rings if move.field in ring), default=0)
        return stones - on_ring if on_ring else stones - 1 + distances.get(move.field, _NO_WAY)

    random.shuffle(moves)
    return min(moves, key=pips_left)


def _leading(chain: tuple[str, ...], ring: set[str]) -> int:
    """How many stones in a row, from the front, are on a ring."""
    return next((n for n, field in enumerate(reversed(chain)) if field not in ring), len(chain))


def _distances(
    board: BaseBoard[yukon.BoardData], rings: list[set[str]], blocked: Container[str]
) -> dict[str, int]:
    """How far each field is from the nearest of these rings."""
    distances = {field: 0 for ring in rings for field in ring if field not in blocked}
    queue, neighbours = list(distances), _neighbours(board)
    for field in queue:
        for neighbour in neighbours[field]:
            if neighbour not in distances and neighbour not in blocked:
                distances[neighbour] = distances[field] + 1
                queue.append(neighbour)
    return distances


@cache
def _neighbours(board: BaseBoard[yukon.BoardData]) -> dict[str, set[str]]:
    neighbours: dict[str, set[str]] = {field.id: set() for field in board.data.fields}
    for claim in board.data.claims:
        for index, field in enumerate(claim.ring):
            neighbours[field].add(claim.ring[index - 1])
            neighbours[claim.ring[index - 1]].add(field)
    return neighbours
