"""The routes under /v1. They come from the registry, and name no game."""

import threading
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from functools import wraps
from typing import Any

import msgspec
from flask import Response, request
from flask_smorest import Blueprint

from referee.api.documenting import board_doc, games_doc, operation_doc, rules_doc
from referee.api.front.reply import BODY
from referee.api.operations import Data, Operation
from referee.api.responses import Fixed
from referee.core.errors import RefereeError
from referee.core.game import Game
from referee.core.words import listed

# Each search holds memory while it runs, and more of them at once would finish no sooner.
_SEARCHES_AT_ONCE = threading.BoundedSemaphore(2)


class _BodyParser:
    """Stands in for webargs, which goes by Content-Type and takes repeated keys."""

    DEFAULT_VALIDATION_STATUS = 422

    def use_args(self, schema: Any, *, location: str, operation: Operation) -> Callable[..., Any]:
        def decorate(view: Callable[[Data], Response]) -> Callable[[], Response]:
            return wraps(view)(lambda: view(operation.read(request.environ[BODY])))

        return decorate


def games_blueprint(games: Iterable[Game]) -> Blueprint:
    blueprint = Blueprint("Games", __name__, description="What this server referees")
    listing = {
        "games": [
            {
                "id": game.FACTS.id,
                "name": game.FACTS.name,
                "min_players": game.FACTS.min_players,
                "max_players": game.FACTS.max_players,
                "rules_version": game.FACTS.rules_version,
                "boards": list(game.BOARDS.bundled),
            }
            for game in games
        ]
    }
    _add_get(blueprint, "/v1/games", _fixed(listing).response, games_doc(listing))
    return blueprint


def game_blueprint(game: Game, operations: Iterable[Operation]) -> Blueprint:
    facts, base = game.FACTS, f"/v1/games/{game.FACTS.id}"
    blueprint = Blueprint(facts.id, __name__, description=f"{facts.name}, by {facts.designer}")
    blueprint.ARGUMENTS_PARSER = _BodyParser()
    for operation in operations:
        _add_post(blueprint, operation)

    rules = _fixed({"rules_version": facts.rules_version, "rules": facts.rules})
    boards = {id: _fixed(board.data) for id, board in game.BOARDS.bundled.items()}

    def get_board(board: str) -> Response:
        found = game.BOARDS.find(board)
        if found is None:
            detail = f"{facts.name} has no such board. Choose {listed(list(boards), 'or')}."
            raise RefereeError("not_found", detail)
        return boards[found.id].response()

    _add_get(blueprint, f"{base}/rules", rules.response, rules_doc(game))
    _add_get(blueprint, f"{base}/boards/<board>", get_board, board_doc(game))
    return blueprint


def _fixed(answer: object) -> Fixed:
    return Fixed(msgspec.json.encode(answer))


def _add_get(blueprint: Blueprint, path: str, view: Callable[..., Response], doc: Data) -> None:
    blueprint.route(path, endpoint=doc["operationId"])(
        blueprint.doc(**doc)(lambda **parts: view(**parts))
    )


def _add_post(blueprint: Blueprint, operation: Operation) -> None:
    gate = _SEARCHES_AT_ONCE if operation.slow else nullcontext()
    media_type = operation.media_type

    @blueprint.route(operation.path, methods=["POST"], endpoint=operation.id)  # type: ignore[untyped-decorator]
    @blueprint.doc(**operation_doc(operation))  # type: ignore[untyped-decorator]
    @blueprint.arguments(operation.request, operation=operation)  # type: ignore[untyped-decorator]
    def view(data: Data) -> Response:
        with gate:
            return Response(operation.respond(data), content_type=media_type)
