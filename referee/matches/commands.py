"""What each request that changes a match does, from checked input to the new match."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from referee.core.errors import Fault, Invalid, RefereeError
from referee.core.language.words import matches as words
from referee.core.notation.syntax import split
from referee.core.rules.registration import Registration
from referee.matches import answers
from referee.matches.keeper import Act, Keeper, not_found
from referee.matches.rules import acts, creating, joining, proposals
from referee.matches.rules.creating import Invite, NewMatch
from referee.matches.rules.history import History
from referee.matches.rules.match import ID_BYTES, Change, Match, Run
from referee.matches.rules.seats import own_seats
from referee.runtime.encoding import encoded
from referee.runtime.pool import in_pool_if
from referee.runtime.queue import Priority
from referee.service.requests import Data
from referee.service.slow_requests import is_much_play


class Done(NamedTuple):
    match: Match
    since: int
    """The ply after which the answer tells the events."""
    history: History | None = None
    """Those plies, if they are at hand."""


def create(keeper: Keeper, new: NewMatch, count_new: Callable[[], None]) -> Done:
    """A request that may be sent again gets the match that it first made, as that now stands."""
    host = new.match.host
    if host is None or host.request is None:
        count_new()
        keeper.add(new)
        return Done(new.match, -1, History(new.match.recent, -1, new.setup))
    if (stored := keeper.find(new.match.id)) is None:
        count_new()
        keeper.add(new)
        stored = keeper.find(new.match.id)  # Its twin may have come first, with other dice.
    if stored is None:
        raise not_found()
    if stored.host is None or stored.host.request != host.request:
        fault = Fault("", "This Idempotency-Key has been used for another request.")
        raise Invalid("invalid_request", [fault])
    return Done(stored, -1)


class Commands:
    """For one match. `key` is always a key's hash, and `count_new` may refuse a new match."""

    def __init__(
        self, keeper: Keeper, game: Registration[Any], id: str, count_new: Callable[[], None]
    ) -> None:
        self._keeper, self._game, self._id, self._count_new = keeper, game, id, count_new

    def join(self, key: str, data: Data) -> Done:
        return self._act(partial(joining.join, self._game, key=key, invite=data["invite"]))

    def resign(self, key: str, data: Data) -> Done:
        return self._act(partial(acts.resign, self._game, key=key, player=data.get("player")))

    def give_orders(self, key: str, data: Data) -> Done:
        return self._act(partial(acts.give_orders, self._game, key=key, request=data))

    def propose(self, key: str, data: Data) -> Done:
        act = partial(proposals.propose, self._game, run_to=self._keeper.run_to)
        return self._act(partial(act, key=key, request=data))

    def decline(self, key: str, _: Data) -> Done:
        return self._act(partial(proposals.decline, self._game, key=key))

    def invite(self, key: str, data: Data) -> Invite:
        secret = secrets.token_hex(ID_BYTES)
        act = partial(joining.invite, self._game, key=key, request=data, secret=secret)
        before = self._change(act).before
        return Invite(before.seats[joining.invited_seat(before, key, data)].player, secret)

    def delete(self, key: str) -> None:
        self._keeper.delete(self._game.id, self._id, partial(joining.check_deletion, key=key))

    def rematch(self, key: str, _: Data) -> Done:
        def act(match: Match, time: int) -> Change | None:
            change = creating.rematch(self._game, match, time, key, self._keeper.setup_of)
            if change:
                self._count_new()
            return change

        earlier = self._change(act).after
        join = partial(joining.join_rematch, self._game, key=key, earlier=earlier)
        match = self._keeper.change(self._game.id, earlier.rematch_id or "", join).after
        return Done(match, match.ply)

    def play(self, key: str, data: Data) -> Done:
        game, ply, count = self._game, data["ply"], _count_moves(data)

        def act(match: Match, time: int) -> Change | None:
            held = own_seats(match, key)
            proposals.check_take_backs(match, data)
            slow = is_much_play(data | {"include": ()}, lambda _: match.kept.custom)
            if ply == match.ply:
                play = partial(acts.play, game, match, time, held, data)
                return in_pool_if(slow, play, Priority.PLAYER)
            made = self._keeper.history(match, ply, min(ply + count, match.ply))
            # A typed move may have a comma in it, so there may be fewer than were counted.
            if made and 0 < (listed := made.moves[0].listed) <= count:
                made = History(made.run.up_to(ply + listed), ply)
                is_repeat = partial(acts.is_repeat, game, match, held, data, made)
                if in_pool_if(slow, is_repeat, Priority.PLAYER):
                    return None
            raise _stale(match, ply)

        change = self._change(act)
        made = History(Run.after(change.before.kept, change.moves), ply) if change.moves else None
        return Done(change.after, ply, made)

    def preview(self, key: str, data: Data) -> object:
        _count_moves(data)
        held = own_seats(match := self._keeper.current(self._game.id, self._id), key)
        proposals.check_take_backs(match, data)
        if data["ply"] != match.ply:
            raise _stale(match, data["ply"])
        request = answers.for_key(self._game, match, key, data)
        work = partial(encoded, answers.preview, self._game, match, held, request)
        return in_pool_if(is_much_play(data, lambda _: match.kept.custom), work, Priority.PLAYER)

    def _act(self, act: Act) -> Done:
        match = self._change(act).after
        return Done(match, match.ply)

    def _change(self, act: Act) -> Change:
        change = self._keeper.change(self._game.id, self._id, act)
        self._keeper.advance(change.after)
        return change


def _count_moves(data: Data) -> int:
    if data.keys().isdisjoint(("moves", "notation")):
        raise Invalid("invalid_request", [Fault("/moves", "Give moves or notation.")])
    return len(data.get("moves") or split(data.get("notation", "")))


def _stale(match: Match, ply: int) -> RefereeError:
    return RefereeError("stale_ply", words.stale_ply(match.ply, ply), current_ply=match.ply)
