"""What players agree on: a take-back, a pause, going on, a seat's return, or calling it off."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from referee.core.errors import Fault, Invalid, RefereeError, reject
from referee.core.language.words import matches as words
from referee.core.language.words.play import over
from referee.core.rules.outcome import Outcome
from referee.core.rules.registration import Registration
from referee.matches.rules.draft import Draft
from referee.matches.rules.match import Change, Match, Proposal, Run
from referee.matches.rules.seats import named_seat, own_seats, seats_held
from referee.service.requests import Data

MOST_PROPOSALS = 100

_NEEDS = {"take_back": "ply", "reinstate": "player"}
_SUBJECT = ("kind", "ply", "player")


def propose(
    game: Registration[Any],
    match: Match,
    time: int,
    key: str,
    request: Data,
    run_to: Callable[[Match, int], Run],
) -> Change | None:
    """Open a proposal, or agree to the open one. `run_to` reads the moves up to a ply."""
    held = seats_held(match, key) if match.is_hosted_by(key) else own_seats(match, key)
    wanted, players = _read(match, request), [match.seats[number].player for number in held]
    voting = [each for each in players if each in match.voters]
    by = next(iter(voting or [each for each in players if each == wanted.player]), None)
    decides = match.is_managed_by(key) or _host_may_cancel(match, key, wanted)
    if match.outcome:
        if (wanted.kind, match.outcome.reason) == ("cancel", "cancelled"):
            return None
        raise RefereeError("game_over", over())
    if _is_as_good_as_carried(match, wanted, request):
        return None
    if by is None and not decides:
        raise RefereeError("forbidden", words.no_vote())
    if wanted.ply is not None:
        check_take_backs(match, request)
        if wanted.ply > match.ply:
            raise Invalid("invalid_request", [Fault("/ply", words.ply_to_come(match.ply))])
        wanted = replace(wanted, back_to=run_to(match, wanted.ply))

    draft, wanted = Draft(game, match, time), replace(wanted, by=by, agreed=tuple(voting))
    if (proposal := match.proposal) and not decides:
        if any(getattr(proposal, each) != getattr(wanted, each) for each in _SUBJECT):
            raise RefereeError("proposal_open", words.proposal_open())
        if not (more := [each for each in voting if each not in proposal.agreed]):
            return None
        draft.change(proposal=replace(proposal, agreed=(*proposal.agreed, *more)))
    elif decides or wanted.kind == "resume":
        _carry(draft, wanted)
    else:
        _open(draft, wanted)
    settle(draft)
    return draft.close()


def decline(game: Registration[Any], match: Match, time: int, key: str) -> Change | None:
    players = {match.seats[number].player for number in seats_held(match, key)}
    if players.isdisjoint(match.voters) and not match.is_managed_by(key):
        raise RefereeError("forbidden", words.no_vote())
    if match.proposal is None:
        return None
    draft = Draft(game, match, time)
    draft.change(proposal=None)
    return draft.close()


def check_take_backs(match: Match, request: Data) -> None:
    """A ply means the same only to those who have seen the same take-backs."""
    if request.get("take_backs", 0) != match.take_backs:
        raise RefereeError("stale_ply", words.other_take_backs(), current_ply=match.ply)


def settle(draft: Draft) -> None:
    """Carry the proposal if it waits for nobody, as after a voter has agreed or has left."""
    if (proposal := draft.match.proposal) and not draft.match.waiting_for and not draft.ending:
        _carry(draft, proposal)


def withdraw_vote(draft: Draft, player: str) -> None:
    """For a seat that has lost its keys. They do not speak for whoever comes next."""
    if proposal := draft.match.proposal:
        rest = replace(proposal, agreed=tuple(each for each in proposal.agreed if each != player))
        draft.change(proposal=None if proposal.by == player else rest)


def answer_by_moving(draft: Draft, player: str | None) -> None:
    """Whoever plays on declines a take-back."""
    proposal = draft.match.proposal
    if proposal and proposal.kind == "take_back" and player in draft.match.waiting_for:
        draft.change(proposal=None)


def _read(match: Match, request: Data) -> Proposal:
    kind = request["kind"]
    faults = (
        Fault(f"/{field}", f"Give this if, and only if, the kind is {its_kind}.")
        for its_kind, field in _NEEDS.items()
        if (field in request) != (kind == its_kind)
    )
    reject("invalid_request", faults)
    player = request.get("player") and match.seats[named_seat(match, request["player"])].player
    return Proposal(kind, request.get("ply"), player)


def _host_may_cancel(match: Match, key: str, wanted: Proposal) -> bool:
    all_joined = all(seat.level or seat.was_joined for seat in match.seats)
    return wanted.kind == "cancel" and match.is_hosted_by(key) and not all_joined


def _is_as_good_as_carried(match: Match, wanted: Proposal, request: Data) -> bool:
    match wanted.kind:
        case "take_back":  # A retry has not yet seen its own take-back.
            unseen = match.take_backs - request.get("take_backs", 0)
            return wanted.ply == match.ply and unseen in (0, 1)
        case "pause" | "resume":
            return match.paused == (wanted.kind == "pause")
        case "reinstate":
            return not match.seats[named_seat(match, wanted.player or "")].forfeit
        case "cancel":
            return False


def _open(draft: Draft, proposal: Proposal) -> None:
    seat = draft.seats[number := named_seat(draft.match, proposal.by or "")]
    if seat.proposals >= MOST_PROPOSALS:
        raise RefereeError("too_many_proposals", words.too_many_proposals(MOST_PROPOSALS))
    draft.change_seat(number, proposals=seat.proposals + 1)
    draft.change(proposal=proposal)


def _carry(draft: Draft, proposal: Proposal) -> None:
    draft.change(proposal=None)
    match proposal.kind:
        case "take_back":
            assert proposal.back_to is not None
            draft.take_back(proposal.back_to)
            draft.give_notice("taken_back", proposal.by)
        case "pause" | "resume":
            draft.change(paused=proposal.kind == "pause")
            draft.give_notice("paused" if draft.match.paused else "resumed", proposal.by)
        case "reinstate":
            draft.change_seat(named_seat(draft.match, proposal.player or ""), forfeit=None)
            draft.give_notice("reinstated", proposal.player)
        case "cancel":
            draft.change(outcome=Outcome("cancelled", []))
            draft.give_notice("cancelled", proposal.by)
