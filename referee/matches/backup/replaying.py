"""From a line of an export to a match. A file may have been edited, so nothing in it is trusted."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from referee.core.errors import faults_under
from referee.core.rules.outcome import (
    MATCH_NOTICES,
    PLAYER_NOTICES,
    Outcome,
    forfeited_by,
    winners_among,
)
from referee.core.rules.registration import Registration
from referee.matches.backup.lines import SAME_IN_A_MATCH, Exported
from referee.matches.rules.creating import check_dice
from referee.matches.rules.draft import Draft, orders_of
from referee.matches.rules.history import first_position, recorded, unthrown
from referee.matches.rules.match import Match, Run, Seat, now

CheckSetup = Callable[[Any, bytes], None]
"""Raises `Invalid` unless a request could have brought this set-up of this game."""

_COMPUTER = "A computer's seat has no `keys`, `invites`, `forfeit` or `orders`."


class Replayed(NamedTuple):
    match: Match
    setup: bytes
    full_runs: Sequence[Run]
    untold: Sequence[str]


def _require(condition: object, problem: str) -> None:
    if not condition:
        raise ValueError(problem)


def check_without_game(given: Exported) -> None:
    """What can be told of a match whose game is not there. Raises `ValueError`."""
    players = [seat.player for seat in given.seats]
    for seat in given.seats:
        is_bare = not (seat.keys or seat.invites or seat.forfeit or seat.orders)
        _require(seat.level is None or is_bare, _COMPUTER)
        _require(seat.was_joined or not seat.keys, "A seat with `keys` must have `was_joined`.")
        _require(all(map(_is_order, seat.orders.values())), "The `orders` are no standing orders.")
    _require(any(seat.level is None for seat in given.seats), "No seat is a person's.")
    for each in given.notices:
        is_known = each.kind in PLAYER_NOTICES + MATCH_NOTICES and each.player in players
        is_known |= each.kind in MATCH_NOTICES and each.player is None
        _require(is_known, "One of the `notices` has an unknown kind or player.")
    out = {seat.player for seat in given.seats if seat.forfeit}
    told = forfeited_by(given.notices, len(given.moves))
    _require(told == out, "The `notices` are not those of the seats' forfeits.")
    if proposal := given.proposal:
        fits = {proposal.by, *proposal.agreed} <= set(players) and proposal.kind != "resume"
        fits &= proposal.player in (players if proposal.kind == "reinstate" else [None])
        fits &= proposal.ply in (
            range(len(given.moves)) if proposal.kind == "take_back" else [None]
        )
        _require(fits and not given.outcome, "The `proposal` does not suit the match.")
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
    check_dice(fields := msgspec.json.decode(setup))
    with faults_under("/setup"):
        first = first_position(rules, fields, given.game_id, given.seed or b"")
    _require((first.dice is None) == (given.seed is None), "The `seed` does not suit the game.")
    names = tuple(seat.player for seat in given.seats)
    _require(first.position.names == names, "The seats are not those of the set-up.")
    for seat in given.seats:
        _check_orders(game, seat, first.position)

    kept, moves = first.keep(), recorded(rules, given.stored_moves)
    same = {name: getattr(given, name) for name in (*SAME_IN_A_MATCH, "seconds_per_move")}
    draft = Draft(game, Match(given.id, kept, Run.after(kept), **same), 0)
    for move, (_, listed) in zip(moves, given.moves, strict=True):
        draft.apply(unthrown(move), listed)
    if given.outcome:
        _check_outcome(draft, given.outcome, {move.player for move in moves})
        draft.change(outcome=given.outcome)
    _, match, made, full_runs, _ = draft.close()
    _require(moves == recorded(rules, made), "The throws are not those of the seed.")
    if (proposal := given.proposal) and not match.outcome:
        back_to = (
            None if proposal.ply is None else _run_to([*full_runs, match.recent], proposal.ply)
        )
        match = replace(match, proposal=replace(proposal, back_to=back_to))
    match = replace(match, revision=given.revision, changed_at=min(given.changed_at, now()))
    return Replayed(match, setup, full_runs, given.untold)


def _run_to(runs: Sequence[Run], ply: int) -> Run:
    return next(each for each in runs if each.last_ply >= ply).up_to(ply)


def _check_orders(game: Registration[Any], seat: Seat, position: object) -> None:
    known = game.orders.__struct_fields__
    _require(seat.orders.keys() <= set(known), f"The `orders` may have only {', '.join(known)}.")
    with faults_under("/orders"):
        orders_of(game, seat).checked(position)


def _check_outcome(draft: Draft, outcome: Outcome, movers: set[str | None]) -> None:
    """It cannot be worked out again, since seats may have changed hands after the end."""
    match, last = draft.match, draft.playthrough
    left = {seat.player for seat in match.seats if not seat.forfeit}
    if outcome.reason == "cancelled":
        was_called_off = any(each.kind == "cancelled" for each in match.notices)
        fits = (was_called_off or len(left) < len(match.seats)) and not outcome.winners
    else:
        all_in = tuple(replace(seat, was_joined=True) for seat in match.seats)
        reason = Draft(draft.game, replace(match, kept=last.keep(), seats=all_in), 0).ending
        able = left & (movers | set(outcome.winners))
        winners = winners_among(last.rules, last.position, able)
        fits = bool(able) and outcome == Outcome(reason or "", winners)
    _require(fits, "The `outcome` is not that of the moves and the forfeits.")
