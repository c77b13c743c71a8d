"""A new match."""

import secrets
from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from referee.core.errors import Fault, Invalid, faults_under, reject
from referee.core.names.refusing import new_name_faults
from referee.core.playthrough import AnyPlaythrough, begin
from referee.core.rules.protocol import AnyRules
from referee.core.rules.registration import Registration
from referee.core.rules.shapes import BaseRoll
from referee.matches.rules.draft import Draft
from referee.matches.rules.match import ID_BYTES, Match, Run
from referee.matches.rules.seats import hashed, seated

SEED_BYTES = 32


class Invite(Struct, frozen=True):
    player: str
    invite: str


class NewMatch(NamedTuple):
    match: Match
    setup: bytes
    """In JSON."""
    invites: list[Invite]


def first_position(rules: AnyRules, setup: object, game_id: bytes, seed: bytes) -> AnyPlaythrough:
    return begin(rules, *rules.start(msgspec.convert(setup, rules.SHAPES.setup)), game_id, seed)


def check_dice(first: AnyPlaythrough) -> None:
    if first.dice is None and any(issubclass(x, BaseRoll) for x in first.rules.NOTATION.forms):
        detail = "In a match the referee throws: nobody else sees a table's dice."
        raise Invalid("invalid_request", [Fault("/setup/dice", detail)])


def create(
    game: Registration[Any],
    request: dict[str, Any],
    time: int,
    entropy: Callable[[int], bytes] = secrets.token_bytes,
) -> NewMatch:
    # What a set-up asks of its answer is no part of the game.
    rules = game.rules(request["setup"].get("rules_version", 1))
    own = rules.SHAPES.setup.__struct_fields__
    setup = {field: value for field, value in request["setup"].items() if field in own}
    with faults_under("/setup"):
        reject("invalid_request", new_name_faults(setup["players"]))
        first = first_position(rules, setup, entropy(ID_BYTES), entropy(SEED_BYTES))
    check_dice(first)
    seats, invites = seated(first.position.names, request.get("computers", ())), []
    for number, seat in enumerate(seats):
        if seat.level is None:
            invites.append(Invite(seat.player, entropy(ID_BYTES).hex()))
            seats[number] = replace(seat, invite_hash=hashed(invites[-1].invite))
    id, clock = entropy(ID_BYTES).hex(), request.get("seconds_per_move")
    kept = first.keep()
    match = Match(id, kept, Run.after(kept), tuple(seats), clock, changed_at=time)
    return NewMatch(Draft(game, match, time).close().after, msgspec.json.encode(setup), invites)
