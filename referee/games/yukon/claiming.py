"""Taking a claim (GY-5.1 to GY-5.4)."""

from msgspec.structs import replace

from referee.core.errors import Refusal
from referee.core.rules.shapes import Event
from referee.games.yukon.chains import enclosed, ends
from referee.games.yukon.events import Claimed
from referee.games.yukon.moves import Claim
from referee.games.yukon.position import Chain, Position, Team, with_team
from referee.games.yukon.turn import end_turn
from referee.games.yukon.words import narration, refusals


def _guards(position: Position, chain: Chain) -> Chain:
    """The stones that may stay behind (GY-5.3)."""
    return chain[:1] if position.stepped else ends(chain)


def claiming_moves(position: Position, chain: Chain) -> list[Claim]:
    grounds = enclosed(position, chain)
    if not grounds:
        return []
    return [Claim(ground.id, guard) for ground in grounds for guard in _guards(position, chain)]


def claim(position: Position, move: Claim, events: list[Event]) -> Position:
    name, team = position.names[position.active], position.teams[position.active]
    ground, guard, chain = (
        position.board.claim(move.claim),
        position.board.field(move.guard),
        team.chain,
    )
    if ground.id in position.owned:
        seats = zip(position.names, position.teams, strict=True)
        owner = next(player for player, each in seats if ground.id in each.claims)
        raise Refusal("claim_taken", "GY-5.1", refusals.claim_taken(ground.id, owner))
    if not ground.ring.issuperset(chain):
        strays = [field for field in chain if field not in ground.ring]
        raise Refusal("not_enclosed", "GY-5.1", refusals.not_enclosed(name, ground.id, strays))
    if guard not in (allowed := _guards(position, chain)):
        raise Refusal("wrong_guard", "GY-5.3", refusals.wrong_guard(allowed, guard))

    left: Chain = ()
    if ground.whole_team:
        guards, text = chain, narration.claimed_with_team(name, ground.id, ground.nuggets)
    else:
        guards, text = (guard,), narration.claimed(name, ground.id, ground.nuggets, guard)
        left = chain[1:] if guard == chain[0] else chain[:-1]
    events.append(Claimed(name, ground.id, ground.nuggets, guards, text))
    team = Team(0, left, (*team.claims, ground.id))
    teams, owned = with_team(position, team), position.owned | {ground.id}
    return end_turn(replace(position, teams=teams, owned=owned, pips=position.pips - 1), 0, events)
