"""From a line of an export to a match. A file may have been edited, so nothing in it is trusted."""

from collections.abc import Callable, Sequence
from random import getrandbits
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from referee.core.errors import faults_under
from referee.core.rules.outcome import Outcome, winners_among
from referee.core.rules.registration import Registration
from referee.matches.backup.lines import Exported
from referee.matches.rules.creating import check_dice, first_position
from referee.matches.rules.draft import Draft, orders_of
from referee.matches.rules.history import recorded, unthrown
from referee.matches.rules.match import Match, Run, Seat, now

CheckSetup = Callable[[Any, bytes], None]
"""Raises `Invalid` unless a request could have brought this set-up of this game."""

_INVITES = "A person's seat has an `invite_hash`, and a computer's has no hash."
_NOBODY = "A seat without a `key_hash` has no `forfeit` and no `orders`."


class Replayed(NamedTuple):
    match: Match
    setup: bytes
    full_runs: Sequence[Run]


def _require(condition: object, problem: str) -> None:
    if not condition:
        raise ValueError(problem)


def check_without_game(given: Exported) -> None:
    """What can be told of a match whose game is not there. Raises `ValueError`."""
    players = [seat.player for seat in given.seats]
    for seat in given.seats:
        secrets = seat.invite_hash or seat.key_hash
        _require(seat.invite_hash if seat.level is None else not secrets, _INVITES)
        _require(seat.key_hash or not (seat.forfeit or seat.orders), _NOBODY)
        _require(all(map(_is_order, seat.orders.values())), "The `orders` are no standing orders.")
    _require(any(seat.level is None for seat in given.seats), "No seat is a person's.")
    forfeits = sorted((seat.player, seat.forfeit) for seat in given.seats if seat.forfeit)
    told = sorted((each.player or "", each.kind) for each in given.notices)
    _require(told == forfeits, "The `notices` are not those of the seats' forfeits.")
    plies = [0, *(each.ply for each in given.notices), len(given.moves)]
    _require(plies == sorted(plies), "The `notices` are not in the order of the match's plies.")
    winners = given.outcome.winners if given.outcome else ()
    _require(set(winners) <= set(players), "The `outcome` has a winner who has no seat.")


def _is_order(value: object) -> bool:
    return all(type(x) is str for x in value) if isinstance(value, list) else type(value) is bool


def replayed(game: Registration[Any], check_setup: CheckSetup, given: Exported) -> Replayed:
    """Its clock is yet to be started. Any exception means that the line is at fault."""
    rules, setup = game.rules(given.rules_version), bytes(given.setup)
    with faults_under("/setup"):
        check_setup(game, setup)
        first = first_position(rules, msgspec.json.decode(setup), given.game_id, given.seed or b"")
    check_dice(first)
    _require((first.dice is None) == (given.seed is None), "The `seed` does not suit the game.")
    names = tuple(seat.player for seat in given.seats)
    _require(first.position.names == names, "The seats are not those of the set-up.")
    for seat in given.seats:
        _check_orders(game, seat, first.position)

    kept, moves = first.keep(), recorded(rules, given.stored_moves)
    begun = Match(given.id, kept, Run.after(kept), given.seats, given.seconds_per_move)
    draft = Draft(game, replace(begun, notices=given.notices), 0)
    for move, (_, listed) in zip(moves, given.moves, strict=True):
        draft.apply(unthrown(move), listed)
    _, match, made, full_runs = draft.close()
    _require(moves == recorded(rules, made), "The throws are not those of the seed.")
    if given.outcome:
        _check_outcome(draft, given.outcome, {move.player for move in moves})
        match = replace(match, outcome=given.outcome, to_act=None, automatic=False)
    changed_at, stamp = min(given.changed_at, now()), getrandbits(63)
    match = replace(match, revision=given.revision, changed_at=changed_at, stamp=stamp)
    return Replayed(match, setup, full_runs)


def _check_orders(game: Registration[Any], seat: Seat, position: object) -> None:
    known = game.orders.__struct_fields__
    _require(seat.orders.keys() <= set(known), f"The `orders` may have only {', '.join(known)}.")
    with faults_under("/orders"):
        orders_of(game, seat).checked(position)


def _check_outcome(draft: Draft, outcome: Outcome, movers: set[str | None]) -> None:
    """It cannot be worked out again, since somebody may have joined after the end."""
    left = {seat.player for seat in draft.seats if not seat.forfeit}
    if outcome.reason == "cancelled":
        fits = len(left) < len(draft.seats) and not outcome.winners
    else:
        able, last = left & (movers | set(outcome.winners)), draft.playthrough
        fits = outcome == Outcome(
            draft.ending or "", winners_among(last.rules, last.position, able)
        )
        fits = fits and bool(able)
    _require(fits, "The `outcome` is not that of the moves and the forfeits.")
