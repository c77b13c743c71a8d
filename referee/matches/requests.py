"""What each request about a match does, from checked input to the match and the plies to show."""

from functools import partial
from typing import Any, NamedTuple

from referee.core.errors import Fault, Invalid, RefereeError
from referee.core.notation.syntax import split
from referee.core.registration import Registration
from referee.core.words import matches as words
from referee.matches import acts
from referee.matches.history import History
from referee.matches.keeper import Act, Keeper
from referee.matches.match import Change, Match
from referee.matches.seats import own_seats
from referee.service.effort import is_much_play
from referee.service.pool import in_pool_if
from referee.service.requests import Data


class Shown(NamedTuple):
    match: Match
    history: History = History()


class MatchRequests:
    """For one match. `key` is always a key's hash."""

    def __init__(self, keeper: Keeper, game: Registration[Any], id: str) -> None:
        self._keeper, self._game, self._id = keeper, game, id

    def join(self, key: str, data: Data) -> Shown:
        return self._act(partial(acts.join, self._game, key=key, invite=data["invite"]))

    def resign(self, key: str, data: Data) -> Shown:
        return self._act(partial(acts.resign, self._game, key=key, player=data.get("player")))

    def give_orders(self, key: str, data: Data) -> Shown:
        return self._act(partial(acts.give_orders, self._game, key=key, request=data))

    def play(self, key: str, data: Data) -> Shown:
        if data.keys().isdisjoint(("moves", "notation")):
            raise Invalid("invalid_request", [Fault("/moves", "Give moves or notation.")])
        game, ply = self._game, data["ply"]
        count = len(data.get("moves") or split(data.get("notation", "")))

        def act(match: Match, time: int) -> Change | None:
            held = own_seats(match, key)
            slow = is_much_play(data | {"include": ()}, lambda _: match.kept.custom)
            if ply == match.ply:
                play = partial(acts.play, game, match, time, held, data)
                return in_pool_if(slow, play, urgent=match.deadline is not None)
            stored = self._keeper.reader.moves(match.id, ply + 1, min(ply + count, match.ply))
            is_repeat = partial(acts.is_repeat, game, match, held, data, stored)
            if stored and stored[0].listed == count and in_pool_if(slow, is_repeat):
                return None
            raise RefereeError("stale_ply", words.stale_ply(match.ply, ply), current_ply=match.ply)

        _, match, made = self._change(act)
        return Shown(match, History(made) if made else self._keeper.history(match, ply, match.ply))

    def whole(self) -> Shown:
        match = self._change(lambda *_: None).after
        return Shown(match, self._keeper.history(match, -1, match.ply))

    def at_ply(self, ply: int | None) -> Shown:
        match = self._change(lambda *_: None).after
        ply = match.ply if ply is None else ply
        if ply > match.ply:
            raise RefereeError("not_found", words.ply_to_come(match.ply))
        return Shown(match, self._keeper.history(match, ply - 1, ply))

    def _act(self, act: Act) -> Shown:
        return Shown(self._change(act).after)

    def _change(self, act: Act) -> Change:
        """Whatever comes of it, the computers and orders get going afterwards."""
        latest = None

        def noting(match: Match, time: int) -> Change | None:
            nonlocal latest
            latest = match
            return act(match, time)

        try:
            change = self._keeper.change(self._game.id, self._id, noting)
            latest = change.after
            return change
        finally:
            if latest:
                self._keeper.advance(latest)
