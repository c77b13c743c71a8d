"""What each request that changes a match does, from checked input to the new match."""

from functools import partial
from typing import Any, NamedTuple

from referee.core.errors import Fault, Invalid, RefereeError
from referee.core.language.words import matches as words
from referee.core.notation.syntax import split
from referee.core.rules.registration import Registration
from referee.matches.keeper import Act, Keeper
from referee.matches.rules import acts
from referee.matches.rules.history import History
from referee.matches.rules.match import Change, Match, Run
from referee.matches.rules.seats import own_seats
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


class Commands:
    """For one match. `key` is always a key's hash."""

    def __init__(self, keeper: Keeper, game: Registration[Any], id: str) -> None:
        self._keeper, self._game, self._id = keeper, game, id

    def join(self, key: str, data: Data) -> Done:
        return self._act(partial(acts.join, self._game, key=key, invite=data["invite"]))

    def resign(self, key: str, data: Data) -> Done:
        return self._act(partial(acts.resign, self._game, key=key, player=data.get("player")))

    def give_orders(self, key: str, data: Data) -> Done:
        return self._act(partial(acts.give_orders, self._game, key=key, request=data))

    def play(self, key: str, data: Data) -> Done:
        if data.keys().isdisjoint(("moves", "notation")):
            raise Invalid("invalid_request", [Fault("/moves", "Give moves or notation.")])
        game, ply = self._game, data["ply"]
        count = len(data.get("moves") or split(data.get("notation", "")))

        def act(match: Match, time: int) -> Change | None:
            held = own_seats(match, key)
            slow = is_much_play(data | {"include": ()}, lambda _: match.kept.custom)
            if ply == match.ply:
                play = partial(acts.play, game, match, time, held, data)
                return in_pool_if(slow, play, Priority.PLAYER)
            made = self._keeper.history(match, ply, min(ply + count, match.ply))
            if made and made.moves[0].listed == count:
                is_repeat = partial(acts.is_repeat, game, match, held, data, made)
                if in_pool_if(slow, is_repeat, Priority.PLAYER):
                    return None
            raise RefereeError("stale_ply", words.stale_ply(match.ply, ply), current_ply=match.ply)

        before, after, moves, _ = self._change(act)
        return Done(after, ply, History(Run.after(before.kept, moves), ply) if moves else None)

    def _act(self, act: Act) -> Done:
        match = self._change(act).after
        return Done(match, match.ply)

    def _change(self, act: Act) -> Change:
        change = self._keeper.change(self._game.id, self._id, act)
        self._keeper.advance(change.after)
        return change
