"""A position as a token keeps it.

Fields are kept by id and nothing derived is kept, so the engine can change under stored tokens.
The tuples below are a stored format: a change to them needs a new token format and a migration.
"""

import msgspec

from referee.core.rules.shapes import DiceSource
from referee.games.yukon.board import Board
from referee.games.yukon.position import Chain, Phase, Position, Team, owned_by, rivals_of

# reserve, chain, claims
_Team = tuple[int, Chain, tuple[str, ...]]
# phase, active seat, pips, may roll, stepped, came from, idle turns
_Turn = tuple[Phase, int, int, bool, bool, str | None, int]

_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(tuple[tuple[str, ...], DiceSource, list[_Team], _Turn]).decode


def snapshot(position: Position) -> bytes:
    p = position
    teams = [(team.reserve, team.chain, team.claims) for team in p.teams]
    turn = (p.phase, p.active, p.pips, p.may_roll, p.stepped, p.came_from, p.idle_turns)
    return _encode((p.names, p.dice, teams, turn))


def resume(board: Board, snapshot: bytes) -> Position:
    names, dice, kept, turn = _decode(snapshot)
    teams = tuple([Team(*team) for team in kept])
    return Position(board, names, dice, teams, rivals_of(teams, turn[1]), owned_by(teams), *turn)
