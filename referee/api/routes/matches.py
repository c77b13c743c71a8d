"""The routes of matches: what each takes, does and answers."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Response

from referee.api.operation import JSON, PNG, SVG, Data, KeyUse, Operation, PathPart
from referee.api.routes.match_access import Access, admit
from referee.api.rule_faults import with_rule_faults
from referee.api.way_in import Request, current_request
from referee.core.errors import RefereeError
from referee.matches import answers
from referee.matches.answers import Look
from referee.matches.creating import create
from referee.matches.following import follow_list, follow_match
from referee.matches.history import History
from referee.matches.keeper import Keeper
from referee.matches.match import Match, now
from referee.matches.requests import MatchRequests, Shown
from referee.registry import ServedGame
from referee.service import looks
from referee.service.effort import is_much_play
from referee.service.encoding import encoded
from referee.service.pool import in_pool_if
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
    game: ServedGame[Any], access: Access, count_new: Callable[[Request], None]
) -> list[Operation]:
    contract, title, routes = MatchContract(game.contract), game.contract.title, _Routes(game)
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

    def post(name: str, act: Callable[..., Shown], *errors: int, **more: Any) -> Operation:
        run = partial(routes.act, act)
        return route("POST", f"/<id>/{name}", "required", 403, 404, *errors, run=run, **more)

    def look(name: str, at: Look, **more: Any) -> Operation:
        run = partial(routes.look, at, drawn=more["answer"] in (SVG, PNG))
        return route("GET", f"/<id>/{name}", None, 404, run=run, **more)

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
            MatchRequests.join,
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
            MatchRequests.play,
            409,
            id=f"play{title}MatchMoves",
            summary="Move in a match",
            description="The moves are on disk when the answer comes. It is safe to ask again.",
            body=contract.moves_request(),
        ),
        post(
            "resign",
            MatchRequests.resign,
            id=f"resign{title}Match",
            summary="Resign",
            description="The easy computer plays the seat on, and it cannot win.",
            body=contract.resign_request(),
        ),
        post(
            "orders",
            MatchRequests.give_orders,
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
            None,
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
            partial(answers.drawn, looks.picture),
            id=f"draw{title}MatchPicture",
            summary="Draw a match",
            query=contract.picture_query(),
            answer=SVG,
        ),
        look(
            "picture.png",
            partial(answers.drawn, looks.picture_png),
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
    def __init__(self, game: ServedGame[Any]) -> None:
        self._game = game

    def create(
        self, base: str, count_new: Callable[[Request], None], data: Data, keeper: Keeper
    ) -> Response:
        new, request = create(self._game, data, now()), current_request()
        answer = encoded(answers.new_match, self._game, new, keeper.days, data)
        count_new(request)
        keeper.add(new)
        location = f"{request.prefix}{base}/{new.match.id}"
        return Response(answer, 201, {"Location": location}, content_type=JSON)

    def act(self, act: Callable[..., Shown], data: Data, keeper: Keeper, key: str, id: str) -> Any:
        shown = act(MatchRequests(keeper, self._game, id), key, data)
        return self._match(shown, keeper, key, data)

    def follow(self, query: Data, keeper: Keeper, key: str | None, id: str) -> Response:
        after, seconds = query.get("after"), query.get("wait", 0)
        match, cut_short = follow_match(keeper, self._game.id, id, after, seconds)
        history = (
            keeper.history(match, query["since"], match.ply) if "since" in query else History()
        )
        return _waited(self._match(Shown(match, history), keeper, key, query), cut_short)

    def record(self, _: Data, keeper: Keeper, id: str) -> Data:
        return answers.record(*MatchRequests(keeper, self._game, id).whole())

    def position(self, query: Data, keeper: Keeper, id: str, ply: str) -> object:
        if not re.fullmatch("[0-9]{1,18}", ply):
            raise RefereeError("not_found", "A ply is a whole number from 0.")
        return self.look(answers.position, query | {"ply": int(ply)}, keeper, id)

    def look(self, at: Look, query: Data, keeper: Keeper, id: str, drawn: bool = False) -> object:
        match, history = MatchRequests(keeper, self._game, id).at_ply(query.get("ply"))
        view = partial(answers.look, self._game, match, history, at, query)
        return _rendered(match, view, slow=drawn or match.kept.custom)

    def _match(self, shown: Shown, keeper: Keeper, key: str | None, data: Data) -> Any:
        view = partial(answers.match_view, self._game, *shown, key, keeper.days, data)
        told = {"moves": shown.history.moves, "include": data.get("include", ())}
        slow = is_much_play(told, lambda _: shown.match.kept.custom)
        return _rendered(shown.match, view, slow=slow)


def _rendered(match: Match, view: Callable[[], object], *, slow: bool) -> Any:
    """A player whose clock runs should not wait behind other people's suggestions."""
    return in_pool_if(slow, partial(encoded, view), urgent=match.deadline is not None)


def _waited(answer: Any, cut_short: bool) -> Response:
    return Response(answer, headers=_SOON if cut_short else None, content_type=JSON)
