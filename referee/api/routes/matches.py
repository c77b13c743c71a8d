"""The routes of matches: what each takes and answers."""

from collections.abc import Callable
from functools import partial
from typing import Any

from referee.api.operation import PNG, SVG, KeyUse, Operation, PathPart, always
from referee.api.routes.match_access import Access, admit
from referee.api.routes.match_handlers import Handlers, list_matches
from referee.api.rule_faults import with_rule_faults
from referee.matches import answers
from referee.matches.answers import Look
from referee.matches.commands import Commands, Done
from referee.matches.rules.match import Match
from referee.registry import ServedGame
from referee.runtime.cache import Cache
from referee.service import queries
from schemas.matches import Invite, InviteRequest, MatchContract, MatchList, MatchListQuery

EXAMPLE_ID = "PASTE_A_MATCH_ID_HERE"
_ID = {"id": PathPart("The `match_id`.", EXAMPLE_ID)}
_WAITS = (
    "With `after` and `wait` it answers at the next change, or when the time is up. A server that "
    "is busy or stopping answers early, with `Retry-After`."
)


def listing(access: Access) -> Operation:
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
        run=list_matches,
        errors=(501, 503),
        headers=["Retry-After"],
    )


def operations(
    game: ServedGame[Any], access: Access, cache: Cache, count_new: Callable[[], None]
) -> list[Operation]:
    contract, title = MatchContract(game.contract), game.contract.title
    routes, creation = Handlers(game, cache, count_new), contract.create_request()
    has_secrets = game.contract.has_secrets
    looking: KeyUse = "optional" if has_secrets else "for_priority"

    def route(method: Any, path: str, key: KeyUse, *errors: int, **more: Any) -> Operation:
        return Operation(
            method=method,
            path=routes.path + path,
            key=key,
            admit=partial(admit, access, key),
            parts=more.pop("parts", _ID),
            answer=more.pop("answer", contract.match),
            errors=(*errors, 501, 503),
            **more,
        )

    def post(name: str, *errors: int, **more: Any) -> Operation:
        return route("POST", f"/<id>/{name}", "required", 403, 404, *errors, **more)

    def act(name: str, command: Callable[..., Done], *errors: int, **more: Any) -> Operation:
        """One that answers with the Match."""
        return post(name, *errors, run=partial(routes.act, command), **more)

    def look(name: str, at: Look, **more: Any) -> Operation:
        is_slow = always if more["answer"] in (SVG, PNG) else _has_custom_board
        run = partial(routes.look, routes.view(name, at, is_slow))
        return route("GET", f"/<id>/{name}", looking, 404, run=run, **more)

    every = [
        route(
            "POST",
            "",
            "optional",
            id=f"create{title}Match",
            summary="Create a match",
            description="The referee keeps the game, and gives out no token. Send each invite to "
            "its player. The caller's key, if there is one, becomes the match's host.",
            request_headers={
                "Idempotency-Key": "With a key: any text that is new for each match. The same "
                "request then gives the same match and invites, so it is safe to ask again."
            },
            parts={},
            body=creation,
            diagnose=partial(with_rule_faults, game.newest, creation),
            status=201,
            answer=contract.new_match,
            headers=["Location"],
            run=routes.create,
        ),
        act(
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
        act(
            "moves",
            Commands.play,
            409,
            id=f"play{title}MatchMoves",
            summary="Move in a match",
            description="The moves are on disk when the answer comes. It is safe to ask again.",
            body=contract.moves_request(),
        ),
        act(
            "resign",
            Commands.resign,
            id=f"resign{title}Match",
            summary="Resign",
            description="The easy computer plays the seat on, and it cannot win.",
            body=contract.resign_request(),
        ),
        act(
            "orders",
            Commands.give_orders,
            id=f"set{title}MatchOrders",
            summary="Leave some moves to the referee",
            description="Replaces the seat's standing orders, which only its key can see.",
            body=contract.orders_request(),
        ),
        post(
            "preview",
            409,
            id=f"preview{title}MatchMoves",
            summary="See where moves would lead",
            description="It changes nothing, and refuses a move with chance in it.",
            body=contract.moves_request(),
            answer=contract.position,
            run=routes.preview,
        ),
        act(
            "proposals",
            Commands.propose,
            409,
            id=f"proposeIn{title}Match",
            summary="Propose a take-back, a pause, going on, a seat's return or calling it off",
            description="Or agree to the same one, if it is open. It is carried once every person "
            "who has joined and not forfeited has agreed. A manager's is carried at once.",
            body=contract.proposal_request(),
        ),
        act(
            "decline",
            Commands.decline,
            id=f"declineIn{title}Match",
            summary="Drop the open proposal",
            body=contract.view_request(),
            needs_body=False,
        ),
        post(
            "invites",
            id=f"inviteTo{title}Match",
            summary="Make another invite to a seat",
            description="For a second device, a spare or a substitute. A seat's key may ask for "
            "that seat, and a manager for any. A host may ask for one that has not moved or has "
            "forfeited, which always revokes.",
            body=InviteRequest(),
            needs_body=False,
            status=201,
            answer=Invite,
            run=routes.invite,
        ),
        act(
            "rematch",
            Commands.rematch,
            409,
            id=f"rematch{title}Match",
            summary="Take the key's seats in the rematch",
            description="The first call makes it, with the first player moved to the end. The "
            "answer is the new match.",
            body=contract.view_request(),
            needs_body=False,
        ),
        route(
            "DELETE",
            "/<id>",
            "required",
            403,
            404,
            id=f"delete{title}Match",
            summary="Delete a match",
            description="A manager always may, and a host until another key has joined.",
            status=204,
            answer=None,
            run=routes.delete,
        ),
        route(
            "GET",
            "/<id>/record",
            None,
            *[403] * has_secrets,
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
            looking,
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


def _has_custom_board(match: Match) -> bool:
    return match.kept.custom
