"""Reading the teams of a state. An unknown field or claim is noted and left out."""

from collections.abc import Iterator

from referee.core.errors import MAX_FAULTS, Fault, mismatch, outside
from referee.games.yukon.board import Board
from referee.games.yukon.position import Chain, Team, nuggets
from referee.games.yukon.state import PlayerState, State
from referee.games.yukon.words import boards, states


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
            faults.append(Fault(f"{at}/{index}", boards.no_field(player.chain[index])))
            continue
        if field in stones:
            faults.append(Fault(f"{at}/{index}", states.holds_stone(field)))
        elif last is not None and last not in board.neighbours[field]:
            faults.append(Fault(f"{at}/{index}", states.gap(last, field)))
        stones.add(field)
    return tuple(field for field in fields if field is not None)


def _read_claims(
    board: Board, player: PlayerState, owned: set[str], at: str, faults: list[Fault]
) -> tuple[str, ...]:
    claims = []
    for index, name in enumerate(player.claims):
        if len(faults) >= MAX_FAULTS:  # No more are reported, and finding the nearest is slow.
            break
        ground = board.claims.find(name)
        if ground is None:
            faults.append(Fault(f"{at}/{index}", board.no_claim(name)))
            continue
        if ground.id in owned:
            faults.append(Fault(f"{at}/{index}", states.owned_twice(ground.id)))
        elif ground.whole_team and index != len(player.claims) - 1:
            faults.append(Fault(f"{at}/{index}", states.not_the_last_claim(ground.id)))
        owned.add(ground.id)
        claims.append(ground.id)
    return tuple(claims)


def _count_faults(
    board: Board, player: PlayerState, claims: tuple[str, ...], at: str
) -> Iterator[Fault]:
    size, stones = board.team_size, len(player.chain)
    yield from outside(f"{at}/reserve", player.reserve, 0, size)
    if claims and player.reserve:
        yield Fault(f"{at}/reserve", states.claimed_with_reserve())
    if not any(board.grounds[claim].whole_team for claim in claims):
        if player.reserve + stones + len(claims) != size:
            yield Fault(at, states.wrong_team_size(player.reserve, stones, len(claims), size))
    elif stones:
        yield Fault(f"{at}/chain", states.chain_left())
    elif len(claims) > size:
        yield Fault(f"{at}/claims", states.too_many_claims(size, len(claims)))
