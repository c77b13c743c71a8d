"""The routes of matches: what each takes, does and answers."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Response
from msgspec import Raw

from referee.api.middleware import Request, current_request
from referee.api.operation import JSON, PNG, SVG, Data, KeyUse, Operation, PathPart, always, never
from referee.api.routes.match_access import Access, admit
from referee.api.rule_faults import with_rule_faults
from referee.core.errors import RefereeError
from referee.core.language.words import matches as words
from referee.matches import answers
from referee.matches.answers import Look
from referee.matches.commands import Commands, Done
from referee.matches.following import follow_list, follow_match
from referee.matches.keeper import Keeper
from referee.matches.rendering import Asked, View, rendered, shared
from referee.matches.rules.creating import create
from referee.matches.rules.match import Match, now
from referee.registry import ServedGame
from referee.runtime.cache import Cache
from referee.runtime.encoding import encoded
from referee.service import queries
from schemas.matches import MatchContract, MatchList, MatchListQuery

EXAMPLE_ID = "PASTE_A_MATCH_ID_HERE"
_ID = {"id": PathPart("The `match_id`.", EXAMPLE_ID)}
_SOON = {"Retry-After": "1"}
_WAITS = (
    "With `after` and `wait` it answers at the next change, or when the time is up. A server that "
    "is busy or stopping answers early, with `Retry-After`."
)


def listing(access: Access) -> Operation:
    def run(query: Data, keeper: Keeper, key: str) -> Response:
        page, cut_short = follow_list(
            keeper, key, query.get("after"), query.get("wait", 0), query.get("cursor")
        )
        return _waited(encoded(answers.listing, page, key), cut_short)

    return Operation(
        id="listMatches",
        method="GET",
        path="/v1/matches",
        summary="List the key's matches, of all games",
        description=_WAITS,
        key="required",
        admit=partial(admit, access, "required"),
        query=MatchListQuery(),
        answer=MatchList,
        run=run,
        errors=(501, 503),
        headers=["Retry-After"],
    )


def operations(
    game: ServedGame[Any], access: Access, cache: Cache, count_new: Callable[[Request], None]
) -> list[Operation]:
    contract, title, routes = (
        MatchContract(game.contract),
        game.contract.title,
        _Routes(game, cache),
    )
    base, creation = f"/v1/games/{game.id}/matches", contract.create_request()

    def route(method: Any, path: str, key: KeyUse, *errors: int, **more: Any) -> Operation:
        return Operation(
            method=method,
            path=base + path,
            key=key,
            admit=partial(admit, access, key),
            parts=more.pop("parts", _ID),
            answer=more.pop("answer", contract.match),
            errors=(*errors, 501, 503),
            **more,
        )

    def post(name: str, act: Callable[..., Done], *errors: int, **more: Any) -> Operation:
        run = partial(routes.act, act)
        return route("POST", f"/<id>/{name}", "required", 403, 404, *errors, run=run, **more)

    def look(name: str, at: Look, **more: Any) -> Operation:
        is_slow = always if more["answer"] in (SVG, PNG) else _has_custom_board
        run = partial(routes.look, routes.view(name, at, is_slow))
        return route("GET", f"/<id>/{name}", "optional", 404, run=run, **more)

    every = [
        route(
            "POST",
            "",
            None,
            id=f"create{title}Match",
            summary="Create a match",
            description="The referee keeps the game, and gives out no token. Send each invite to "
            "its player. Asking twice makes two matches.",
            parts={},
            body=creation,
            diagnose=partial(with_rule_faults, game.newest, creation),
            status=201,
            answer=contract.new_match,
            headers=["Location"],
            run=partial(routes.create, base, count_new),
        ),
        post(
            "join",
            Commands.join,
            409,
            id=f"join{title}Match",
            summary="Take a seat",
            description="Binds the caller's key to the invite's seat. It is safe to ask again.",
            body=contract.join_request(),
        ),
        route(
            "GET",
            "/<id>",
            "optional",
            404,
            id=f"get{title}Match",
            summary="Look at a match, or wait for it to change",
            description=_WAITS,
            query=contract.match_query(),
            headers=["Retry-After"],
            run=routes.follow,
        ),
        post(
            "moves",
            Commands.play,
            409,
            id=f"play{title}MatchMoves",
            summary="Move in a match",
            description="The moves are on disk when the answer comes. It is safe to ask again.",
            body=contract.moves_request(),
        ),
        post(
            "resign",
            Commands.resign,
            id=f"resign{title}Match",
            summary="Resign",
            description="The easy computer plays the seat on, and it cannot win.",
            body=contract.resign_request(),
        ),
        post(
            "orders",
            Commands.give_orders,
            id=f"set{title}MatchOrders",
            summary="Leave some moves to the referee",
            description="Replaces the seat's standing orders, which only its key can see.",
            body=contract.orders_request(),
        ),
        route(
            "GET",
            "/<id>/record",
            None,
            404,
            id=f"get{title}MatchRecord",
            summary="Get a match's record so far",
            query=contract.position_query(),
            answer=contract.record,
            run=routes.record,
        ),
        route(
            "GET",
            "/<id>/positions/<ply>",
            "optional",
            404,
            id=f"get{title}MatchPosition",
            summary="Get the position after a ply, with that ply's events",
            parts=_ID | {"ply": PathPart("From 0, which is the set-up.", 0)},
            query=contract.position_query(),
            answer=contract.position,
            run=routes.position,
        ),
        look(
            "picture",
            partial(answers.drawn, queries.picture),
            id=f"draw{title}MatchPicture",
            summary="Draw a match",
            query=contract.picture_query(),
            answer=SVG,
        ),
        look(
            "picture.png",
            partial(answers.drawn, queries.picture_png),
            id=f"draw{title}MatchPng",
            summary="Draw a match as a PNG",
            query=contract.png_query(),
            answer=PNG,
        ),
        look(
            "layout",
            answers.layout,
            id=f"get{title}MatchLayout",
            summary="Get the layout of a match's board",
            query=contract.position_query(),
            answer=game.contract.layout,
        ),
        look(
            "explain",
            answers.explain,
            id=f"explain{title}MatchSpots",
            summary="Say what the player to act can do at a spot, or why not",
            query=contract.explain_query(),
            answer=game.contract.explanation,
        ),
    ]
    return [each for each in every if game.contract.offers(each.path)]


class _Routes:
    def __init__(self, game: ServedGame[Any], cache: Cache) -> None:
        self._game, self._cache = game, cache
        self._position = self.view("position", answers.position)

    def view(self, name: str, at: Look, is_slow: Callable[[Match], bool] = never) -> View:
        return View(name, partial(answers.look, self._game, at), is_slow)

    def create(
        self, base: str, count_new: Callable[[Request], None], data: Data, keeper: Keeper
    ) -> Response:
        new, request = create(self._game, data, now()), current_request()
        answer = encoded(answers.new_match, self._game, new, keeper.days, data)
        count_new(request)
        keeper.add(new)
        location = f"{request.prefix}{base}/{new.match.id}"
        return Response(answer, 201, {"Location": location}, content_type=JSON)

    def act(self, act: Callable[..., Done], data: Data, keeper: Keeper, key: str, id: str) -> Any:
        match, since, history = act(Commands(keeper, self._game, id), key, data)
        asked = Asked(match, since, match.ply, _shown(data), key)
        return self._match(keeper, asked, rendered(keeper, self._position, asked, history))

    def follow(self, query: Data, keeper: Keeper, key: str | None, id: str) -> Response:
        after, seconds = query.get("after"), query.get("wait", 0)
        match, cut_short = follow_match(keeper, self._game.id, id, after, seconds)
        since = min(query.get("since", match.ply), match.ply)
        asked = Asked(match, since, match.ply, _shown(query), key)
        position = shared(keeper, self._cache, self._position, asked)
        return _waited(self._match(keeper, asked, position), cut_short)

    def record(self, _: Data, keeper: Keeper, id: str) -> bytes:
        match = keeper.current(self._game.id, id)
        asked = Asked(match, -1, match.ply, {})
        return shared(keeper, self._cache, View("record", answers.record), asked)

    def position(self, query: Data, keeper: Keeper, key: str | None, id: str, ply: str) -> bytes:
        if not re.fullmatch("[0-9]{1,18}", ply):
            raise RefereeError("not_found", "A ply is a whole number from 0.")
        return self.look(self._position, query | {"ply": int(ply)}, keeper, key, id)

    def look(self, view: View, query: Data, keeper: Keeper, key: str | None, id: str) -> bytes:
        match = keeper.current(self._game.id, id)
        ply = query.get("ply", match.ply)
        if ply > match.ply:
            raise RefereeError("not_found", words.ply_to_come(match.ply))
        asked = Asked(match, ply - 1, ply, query | {"ply": ply}, key)
        return shared(keeper, self._cache, view, asked)

    def _match(self, keeper: Keeper, asked: Asked, position: bytes) -> Any:
        whole = (self._game, asked.match, Raw(position), asked.key, keeper.days)
        return encoded(answers.match_view, *whole)


def _shown(request: Data) -> Data:
    return {name: request[name] for name in ("list_moves", "include") if name in request}


def _has_custom_board(match: Match) -> bool:
    return match.kept.custom


def _waited(answer: Any, cut_short: bool) -> Response:
    return Response(answer, headers=_SOON if cut_short else None, content_type=JSON)
