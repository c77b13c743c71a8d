"""Reading the teams of a state. An unknown field or claim is noted and left out."""

from collections.abc import Iterator

from referee.core.errors import Fault, mismatch, outside
from referee.games.yukon.board import Board
from referee.games.yukon.position import Chain, Team, nuggets
from referee.games.yukon.state import PlayerState, State


def read_teams(board: Board, state: State, faults: list[Fault]) -> tuple[Team, ...]:
    teams = []
    stones: set[str] = set()
    owned: set[str] = set()
    for seat, player in enumerate(state.players):
        at = f"/players/{seat}"
        chain = _read_chain(board, player, stones, f"{at}/chain", faults)
        claims = _read_claims(board, player, owned, f"{at}/claims", faults)
        teams.append(team := Team(player.reserve, chain, claims))
        if len(claims) == len(player.claims):
            faults += _count_faults(board, player, claims, at)
            faults += mismatch(f"{at}/nuggets", player.nuggets, nuggets(board, team))
    return tuple(teams)


def _read_chain(
    board: Board, player: PlayerState, stones: set[str], at: str, faults: list[Fault]
) -> Chain:
    fields = [board.fields.find(name) for name in player.chain]
    for index, field in enumerate(fields):
        last = fields[index - 1] if index else None
        if field is None:
            faults.append(
                Fault(f"{at}/{index}", f'The board has no field "{player.chain[index]}".')
            )
            continue
        if field in stones:
            faults.append(Fault(f"{at}/{index}", f"{field} already holds a stone (GY-1.2)."))
        elif last is not None and last not in board.neighbours[field]:
            detail = f"There is a gap between {last} and {field} (GY-1.2)."
            faults.append(Fault(f"{at}/{index}", detail))
        stones.add(field)
    return tuple(field for field in fields if field is not None)


def _read_claims(
    board: Board, player: PlayerState, owned: set[str], at: str, faults: list[Fault]
) -> tuple[str, ...]:
    claims = []
    for index, name in enumerate(player.claims):
        ground = board.claims.find(name)
        if ground is None:
            faults.append(Fault(f"{at}/{index}", f'The board has no claim "{name}".'))
            continue
        if ground.id in owned:
            faults.append(Fault(f"{at}/{index}", f"{ground.id} already has an owner (GY-5.1)."))
        elif ground.whole_team and index != len(player.claims) - 1:
            detail = f"{ground.id} takes the whole team, so it is its owner's last claim (GY-5.4)."
            faults.append(Fault(f"{at}/{index}", detail))
        owned.add(ground.id)
        claims.append(ground.id)
    return tuple(claims)


def _count_faults(
    board: Board, player: PlayerState, claims: tuple[str, ...], at: str
) -> Iterator[Fault]:
    size, stones = board.team_size, len(player.chain)
    yield from outside(f"{at}/reserve", player.reserve, 0, size)
    if claims and player.reserve:
        yield Fault(f"{at}/reserve", "A team claims only once its reserve is empty (GY-5.1).")
    if not any(board.grounds[claim].whole_team for claim in claims):
        if player.reserve + stones + len(claims) != size:
            yield Fault(
                at,
                f"{player.reserve} in reserve, {stones} in the chain and {len(claims)} on guard "
                f"do not make a team of {size} (GY-1.2).",
            )
    elif stones:
        yield Fault(f"{at}/chain", "The whole team guards a claim, so no chain is left (GY-5.4).")
    elif len(claims) > size:
        yield Fault(f"{at}/claims", f"A team of {size} cannot guard {len(claims)} claims (GY-5.3).")
