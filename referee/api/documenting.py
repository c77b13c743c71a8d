"""What the OpenAPI document says about each operation."""

from typing import Any

import msgspec

from referee.api.operations import JSON, SVG, Data, Operation
from referee.api.problems import PROBLEM, problem
from referee.api.reading import too_large
from referee.core.errors import Fault, Invalid, RefereeError
from referee.core.game import Game
from referee.registry import BUILT_IN
from schemas.base import Shape
from schemas.server import GameList, Health, Problem, RuleList

_DESCRIPTIONS = {
    "start": "The answer's `token` holds the whole game, and the server keeps nothing.",
    "moves": "The moves are applied in order, all or nothing. With none, the position stands.",
    "replay": "An illegal move is named by `move_index` and `rule`. Each roll has its `die`.",
    "import": "Takes a `state` from any answer, or one written by hand, and lists all its faults.",
    "picture": "A self-contained SVG. Its parts have `data-` ids, so that they can take clicks.",
    "suggest": "A level is a fixed amount of work, so equal requests get equal answers.",
}
_AT_A_TABLE = "For a physical table: it needs no token and no board. Counts left out are 0."


def _header(description: str, type: str = "string") -> Data:
    return {"description": description, "schema": {"type": type}}


def _error(description: str, example: RefereeError, **more: Any) -> Data:
    content = {"schema": Problem, "example": msgspec.to_builtins(problem(example))}
    return {"description": description, "content": {PROBLEM: content}, **more}


def error_responses() -> dict[str, Data]:
    """The error answers that operations refer to by name."""
    missing = Fault("/players", "This field is required.")
    return {
        "BadJson": _error(
            "The body is not JSON.",
            RefereeError("invalid_json", "Not valid JSON. Expecting value at line 1, column 1."),
        ),
        "NotFound": _error(
            "There is no such thing.", RefereeError("not_found", "Nothing is here.")
        ),
        "TooLarge": _error("The body is over 2 MiB.", too_large()),
        "Refused": _error(
            "A move breaks a rule, or the request, board, state or token is at fault.",
            Invalid("invalid_request", [missing]),
        ),
        "RateLimited": _error(
            "This address has asked too often.",
            RefereeError("rate_limited", "The limit is 600 per 1 minute. Ask again in 12 s."),
            headers={"Retry-After": _header("The seconds to wait.", "integer")},
        ),
        "OtherError": _error(
            "Any other error.",
            RefereeError("request_timeout", "The body did not arrive in full, or not in time."),
        ),
    }


def _json(schema: type[Shape], example: object = None, **more: Any) -> Data:
    content = {"schema": schema} | ({"example": msgspec.to_builtins(example)} if example else {})
    return {"description": schema.__doc__, "content": {JSON: content}, **more}


def _get_doc(id: str, summary: str, schema: type[Shape], example: object, **errors: str) -> Data:
    headers = {
        "ETag": _header("Send it as `If-None-Match` to get a 304 while nothing has changed."),
        "Cache-Control": _header("How long the answer may be kept."),
    }
    responses = {
        "200": _json(schema, example, headers=headers),
        "304": {"description": "Nothing has changed."},
        **errors,
        "429": "RateLimited",
        "default": "OtherError",
    }
    return {"operationId": id, "summary": summary, "responses": responses}


def games_doc(listing: object) -> Data:
    return _get_doc("listGames", "List the games", GameList, listing)


def rules_doc(game: Game) -> Data:
    example = {"rules_version": game.FACTS.rules_version, "rules": game.FACTS.rules[:2]}
    return _get_doc(
        f"get{BUILT_IN[game.FACTS.id].contract.title}Rules",
        "Get the numbered rules",
        RuleList,
        example,
    )


def board_doc(game: Game) -> Data:
    contract, default = BUILT_IN[game.FACTS.id].contract, game.BOARDS.default
    example = game.BOARDS.bundled[default].data
    doc = _get_doc(
        f"get{contract.title}Board",
        "Get a bundled board",
        contract.board,
        example,
        **{"404": "NotFound"},
    )
    board = {"name": "board", "in": "path", "required": True, "example": default}
    return doc | {"parameters": [board | _header("A board's id, from `listGames`.")]}


def health_doc() -> Data:
    example = {"status": "ok", "cache": {"backend": "memory", "state": "up"}}
    responses = {"200": _json(Health, example), "default": "OtherError"}
    return {"operationId": "getHealth", "summary": "Check the server", "responses": responses}


def operation_doc(operation: Operation) -> Data:
    success: Data = {
        "description": "The picture.",
        "content": {SVG: {"schema": {"type": "string"}}},
    }
    if operation.answer:
        success = _json(operation.answer)
    if operation.pure:
        success["headers"] = {"Cache-Status": _header("`referee; hit` or `referee; fwd=miss`.")}
    description = _DESCRIPTIONS.get(operation.name, _AT_A_TABLE)
    if "token" in operation.request.fields:
        start = f"start{operation.game.contract.title}Game"
        description += f"\n\nTo try the example, paste in the `token` that `{start}` answers."
    return {
        "operationId": operation.id,
        "summary": operation.summary,
        "description": description,
        "responses": {
            "200": success,
            "400": "BadJson",
            "413": "TooLarge",
            "422": "Refused",
            "429": "RateLimited",
            "default": "OtherError",
        },
    }
