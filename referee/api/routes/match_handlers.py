"""From a checked request about matches to its answer. `key` is always a key's hash."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Response
from msgspec import Raw

from referee.api.middleware import current_request
from referee.api.operation import JSON, Data, never
from referee.api.routes.match_access import retry_secret
from referee.core.errors import RefereeError
from referee.core.language.words import matches as words
from referee.matches import answers, commands
from referee.matches.answers import Look
from referee.matches.commands import Commands, Done
from referee.matches.following import follow_list, follow_match
from referee.matches.keeper import Keeper, Overtaken, afresh
from referee.matches.rendering import Asked, View, listed, rendered, shared
from referee.matches.rules.creating import create
from referee.matches.rules.match import Match, now
from referee.matches.rules.seats import named_seat
from referee.registry import ServedGame
from referee.runtime.cache import Cache
from referee.runtime.encoding import encoded

_SOON = {"Retry-After": "1"}


def list_matches(query: Data, keeper: Keeper, key: str) -> Response:
    page, cut_short = follow_list(keeper, key, query)
    return _waited(listed(keeper, page, key), cut_short)


class Handlers:
    """For one game. `count_new` may refuse the caller a new match."""

    def __init__(self, game: ServedGame[Any], cache: Cache, count_new: Callable[[], None]) -> None:
        self._game, self._cache, self._count_new = game, cache, count_new
        self._position = self.view("position", answers.position)
        self.path = f"/v1/games/{game.id}/matches"

    def view(self, name: str, at: Look, is_slow: Callable[[Match], bool] = never) -> View:
        return View(name, partial(answers.look, self._game, at), is_slow)

    def create(self, data: Data, keeper: Keeper, key: str | None) -> Response:
        new = create(self._game, data, now(), key, retry_secret() if key else None)
        if "viewer" in (shown := data["setup"] | data):
            pointer = "/viewer" if "viewer" in data else "/setup/viewer"
            named_seat(new.match, shown["viewer"], pointer)  # Before the match is stored.
        done = commands.create(keeper, new, self._count_new)
        match = Raw(self._done(keeper, done, shown, key))
        location = {"Location": f"{current_request().prefix}{self.path}/{new.match.id}"}
        return _created(encoded(dict, match=match, invites=new.invites), location)

    def act(self, act: Callable[..., Done], data: Data, keeper: Keeper, key: str, id: str) -> Any:
        if "viewer" in data:  # Before the change, since a refused request must change nothing.
            named_seat(keeper.current(self._game.id, id), data["viewer"], "/viewer")
        return self._done(keeper, act(self._commands(keeper, id), key, data), data, key)

    def invite(self, data: Data, keeper: Keeper, key: str, id: str) -> Response:
        return _created(encoded(self._commands(keeper, id).invite, key, data))

    def preview(self, data: Data, keeper: Keeper, key: str, id: str) -> object:
        return self._commands(keeper, id).preview(key, data)

    def delete(self, _: Data, keeper: Keeper, key: str, id: str) -> Response:
        self._commands(keeper, id).delete(key)
        return Response(status=204)

    def follow(self, query: Data, keeper: Keeper, key: str | None, id: str) -> Response:
        def answer() -> Response:
            after, seconds = query.get("after"), query.get("wait", 0)
            match, cut_short = follow_match(keeper, self._game.id, id, after, seconds)
            since = min(query.get("since", match.ply), match.ply)
            asked = self._asked(match, since, match.ply, _shown(query), key)
            position = shared(keeper, self._cache, self._position, asked)
            return _waited(self._match(keeper, asked, position), cut_short)

        return afresh(answer)

    def record(self, _: Data, keeper: Keeper, id: str) -> bytes:
        def answer() -> bytes:
            match = keeper.current(self._game.id, id)
            if self._game.contract.has_secrets and not match.outcome:
                raise RefereeError("forbidden", words.no_record_yet())
            view = View("record", partial(answers.record, self._game))
            return shared(keeper, self._cache, view, Asked(match, -1, match.ply, {}))

        return afresh(answer)

    def position(self, query: Data, keeper: Keeper, key: str | None, id: str, ply: str) -> bytes:
        if not re.fullmatch("[0-9]{1,18}", ply):
            raise RefereeError("not_found", "A ply is a whole number from 0.")
        return self.look(self._position, query | {"ply": int(ply)}, keeper, key, id)

    def look(self, view: View, query: Data, keeper: Keeper, key: str | None, id: str) -> bytes:
        def answer() -> bytes:
            match = keeper.current(self._game.id, id)
            ply = query.get("ply", match.ply)
            if ply > match.ply:
                raise RefereeError("not_found", words.ply_to_come(match.ply))
            asked = self._asked(match, ply - 1, ply, query | {"ply": ply}, key)
            return shared(keeper, self._cache, view, asked)

        return afresh(answer)

    def _asked(self, match: Match, since: int, last: int, request: Data, key: str | None) -> Asked:
        return Asked(match, since, last, answers.for_key(self._game, match, key, request), key)

    def _commands(self, keeper: Keeper, id: str) -> Commands:
        return Commands(keeper, self._game, id, self._count_new)

    def _done(self, keeper: Keeper, done: Done, data: Data, key: str | None) -> Any:
        match, since, history = done
        asked = self._asked(match, since, match.ply, _shown(data), key)
        try:
            return self._match(keeper, asked, rendered(keeper, self._position, asked, history))
        except Overtaken:
            return self.follow(data | {"since": since}, keeper, key, match.id).get_data()

    def _match(self, keeper: Keeper, asked: Asked, position: bytes) -> Any:
        whole = (self._game, asked.match, Raw(position), asked.key, keeper.days)
        return encoded(answers.match_view, *whole)


def _shown(request: Data) -> Data:
    return {name: request[name] for name in ("list_moves", "include", "viewer") if name in request}


def _created(answer: bytes, headers: dict[str, str] | None = None) -> Response:
    return Response(answer, 201, headers, content_type=JSON)


def _waited(answer: Any, cut_short: bool) -> Response:
    return Response(answer, headers=_SOON if cut_short else None, content_type=JSON)
