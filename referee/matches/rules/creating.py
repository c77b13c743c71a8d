"""A new match, and a rematch."""

import hmac
import secrets
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from referee.core.errors import Fault, Invalid, RefereeError, faults_under, reject
from referee.core.language.words import matches as words
from referee.core.names.refusing import new_name_faults
from referee.core.playthrough import AnyPlaythrough
from referee.core.rules.registration import Registration
from referee.matches.rules.draft import Draft
from referee.matches.rules.history import first_position
from referee.matches.rules.match import ID_BYTES, Change, Host, Match, Run, Seat, SeatInvite
from referee.matches.rules.seats import hashed, own_seats, seated
from referee.service.requests import Data

SEED_BYTES = 32


class Invite(Struct, frozen=True):
    player: str
    invite: str


class NewMatch(NamedTuple):
    match: Match
    setup: bytes
    """In JSON."""
    invites: list[Invite]


def check_dice(setup: Data) -> None:
    detail = "In a match the referee throws: nobody else sees a table's dice."
    if setup.get("dice") == "table":
        raise Invalid("invalid_request", [Fault("/setup/dice", detail)])
    if setup.get("chance"):
        raise Invalid("invalid_request", [Fault("/setup/chance", detail)])


def create(
    game: Registration[Any],
    request: Data,
    time: int,
    key: str | None = None,
    retry_secret: bytes | None = None,
    entropy: Callable[[int], bytes] = secrets.token_bytes,
) -> NewMatch:
    """The id and the invites follow from a `retry_secret`. The dice never do: the host knows it."""
    if request.get("managed") and key is None:
        raise RefereeError("unauthorized", "A managed match needs its manager's key.")
    # What a set-up asks of its answer is no part of the game.
    rules = game.rules(request["setup"].get("rules_version", 1))
    own = rules.SHAPES.setup.__struct_fields__
    setup = {field: value for field, value in request["setup"].items() if field in own}
    if "title" in request:
        reject("invalid_request", new_name_faults([request["title"]], "/title"))
    check_dice(request["setup"])
    with faults_under("/setup"):
        reject("invalid_request", new_name_faults(setup["players"]))
        first = first_position(rules, setup, entropy(ID_BYTES), entropy(SEED_BYTES))

    def secret(use: str) -> str:
        source = retry_secret or entropy(SEED_BYTES)
        return hmac.digest(source, use.encode(), "sha256")[:ID_BYTES].hex()

    seats, invites = seated(first.position.names, request.get("computers", ())), []
    for number, seat in enumerate(seats):
        if seat.level is None:
            invites.append(Invite(seat.player, secret(f"invite {number}")))
            seats[number] = replace(seat, invites=(SeatInvite(hashed(invites[-1].invite)),))
    asked = None
    if retry_secret:
        asked = hashed(msgspec.json.encode([game.id, request], order="sorted").decode())
    host = None if key is None else Host(key, request.get("managed", False), asked)
    terms = {name: request.get(name) for name in ("seconds_per_move", "title")}
    match = _begun(game, secret("id"), first, seats, time, host=host, **terms)
    return NewMatch(match, msgspec.json.encode(setup), invites)


def rematch(
    game: Registration[Any],
    match: Match,
    time: int,
    key: str,
    setup_of: Callable[[Match], bytes],
    entropy: Callable[[int], bytes] = secrets.token_bytes,
) -> Change | None:
    """Make the one rematch, whose seats are still empty. `setup_of` reads a match's set-up."""
    if not match.is_managed_by(key):
        own_seats(match, key)
    if match.outcome is None:
        raise RefereeError("not_over", words.not_over())
    if match.rematch_id:
        return None
    setup, rules = msgspec.json.decode(setup_of(match)), game.rules(match.kept.rules_version)
    setup["players"].append(setup["players"].pop(0))
    first = first_position(rules, setup, entropy(ID_BYTES), entropy(SEED_BYTES))
    levels = {seat.player: seat.level for seat in match.seats}
    seats = [Seat(x, levels[x], carried_over=not levels[x]) for x in first.position.names]
    host = match.host and Host(match.host.key, match.host.is_manager)
    terms = {"seconds_per_move": match.seconds_per_move, "title": match.title, "host": host}
    new = _begun(game, entropy(ID_BYTES).hex(), first, seats, time, **terms)
    draft = Draft(game, match, time)
    draft.change(rematch_id=new.id)
    return draft.close()._replace(rematch=(new, msgspec.json.encode(setup)))


def _begun(
    game: Registration[Any],
    id: str,
    first: AnyPlaythrough,
    seats: Sequence[Seat],
    time: int,
    **terms: Any,
) -> Match:
    kept = first.keep()
    match = Match(id, kept, Run.after(kept), tuple(seats), changed_at=time, **terms)
    return Draft(game, match, time).close().after
