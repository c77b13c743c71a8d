"""How keys gain and lose seats: invites, joins, and the seats of a rematch."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from referee.core.errors import Fault, Invalid, RefereeError
from referee.core.language.words import matches as words
from referee.core.language.words.play import over
from referee.core.rules.registration import Registration
from referee.matches.rules import proposals
from referee.matches.rules.draft import Draft
from referee.matches.rules.match import MOST_KEYS, Change, Match, SeatInvite
from referee.matches.rules.seats import hashed, named_seat, own_seat, seats_held
from referee.service.requests import Data


def join(game: Registration[Any], match: Match, time: int, key: str, invite: str) -> Change | None:
    given = hashed(invite.strip())
    found = [(n, x) for n, seat in enumerate(match.seats) for x in seat.invites if x.hash == given]
    if not found:
        raise RefereeError("forbidden", words.wrong_invite())
    number, stored = found[0]
    seat = match.seats[number]
    if stored.used_by == key:
        return None
    if stored.used_by:
        raise RefereeError("seat_taken", words.seat_taken(seat.player))
    draft, others = Draft(game, match, time), [each for each in seat.invites if each != stored]
    _seat(draft, number, key, [*others, SeatInvite(given, key)])
    return draft.close()


def join_rematch(
    game: Registration[Any], match: Match, time: int, key: str, earlier: Match
) -> Change | None:
    """Give a key the players that it had in the `earlier` match."""
    draft, refused = Draft(game, match, time), False
    for old in (earlier.seats[number] for number in seats_held(earlier, key)):
        seat = match.seats[number := named_seat(match, old.player)]
        if key in seat.keys:
            continue
        # Neither a key that was revoked here, nor one that has ousted its holders there.
        is_intruder = old.was_emptied and seat.keys and set(seat.keys).isdisjoint(old.keys)
        if seat.carried_over and not is_intruder:
            _seat(draft, number, key, seat.invites)
        else:
            refused = True
    if refused and not seats_held(draft.match, key):
        raise RefereeError("forbidden", words.seat_given_away())
    return None if draft.match is match else draft.close()


def invite(
    game: Registration[Any], match: Match, time: int, key: str, request: Data, secret: str
) -> Change:
    """A new invite, for the seat that `invited_seat` gives."""
    number = invited_seat(match, key, request)
    seat, draft, new = match.seats[number], Draft(game, match, time), SeatInvite(hashed(secret))
    is_trusted = key in seat.keys or match.is_managed_by(key)
    if draft.playthrough.rules.SECRETS and not (is_trusted or match.unstarted):
        raise RefereeError("forbidden", words.would_show_a_hand(seat.player))
    if is_trusted and not request.get("revoke"):
        draft.change_seat(number, invites=_kept([*seat.invites, new], seat.keys))
        return draft.close()
    keys = (key,) if key in seat.keys else ()
    invites = (*(each for each in seat.invites if each.used_by == key), new)
    draft.change_seat(number, keys=keys, invites=invites, carried_over=False)
    draft.give_notice("seat_changed", seat.player)
    if not keys:
        draft.change_seat(number, orders={}, was_emptied=True)  # Orders are private.
        proposals.withdraw_vote(draft, seat.player)
        if (
            match.unstarted and not seat.forfeit
        ):  # It must not start while the host has this invite.
            draft.change_seat(number, was_joined=False)
    return draft.close()


def invited_seat(match: Match, key: str, request: Data) -> int:
    """The seat that a request for an invite is about, if the key may ask for it."""
    player = request.get("player")
    if not match.is_hosted_by(key) or (player is None and seats_held(match, key)):
        return own_seat(match, key, player)
    if player is None:
        raise Invalid("invalid_request", [Fault("/player", "Say whose seat the invite is for.")])
    seat = match.seats[number := named_seat(match, player)]
    if seat.level:
        raise RefereeError("forbidden", words.computers_seat(seat.player))
    if seat.forfeit or key in seat.keys or match.is_managed:
        return number
    if seat.has_moved:
        raise RefereeError("forbidden", words.seat_has_moved(seat.player))
    if seat.joined and match.outcome:  # It may have won, and has a rematch to come.
        raise RefereeError("forbidden", over())
    return number


def check_deletion(match: Match, key: str) -> None:
    host = match.host
    if host is None or host.key != key or (host.others_joined and not host.is_manager):
        raise RefereeError("forbidden", words.cannot_delete())


def _seat(draft: Draft, number: int, key: str, invites: Sequence[SeatInvite]) -> None:
    before, host = draft.seats[number].keys, draft.match.host
    keys = before if key in before else (*before, key)[-MOST_KEYS:]
    draft.change_seat(number, keys=keys, invites=_kept(invites, keys), was_joined=True)
    if keys != before:
        draft.change(host=replace(host, others_joined=True) if host and key != host.key else host)


def _kept(invites: Sequence[SeatInvite], keys: Sequence[str]) -> tuple[SeatInvite, ...]:
    """A used invite stays while its key does, so that a join can be sent again."""
    used = [each for each in invites if each.used_by in keys]
    unused = [each for each in invites if each.used_by is None]
    return (*used[-2 * MOST_KEYS :], *unused[-MOST_KEYS:])
