"""What there is to know before playing: the games, their rules and their boards."""

from typing import Any

import msgspec
from flask import Response

from referee.api.operation import Data, Operation, PathPart
from referee.api.static_answer import HEADERS, StaticAnswer
from referee.core.errors import RefereeError
from referee.core.language.words import listed
from referee.registry import Registry, ServedGame
from referee.server.problems import rules_path
from schemas.server import GameList, RuleList


def _static(answer: object) -> StaticAnswer:
    return StaticAnswer(msgspec.json.encode(answer))


def listing(registry: Registry) -> Operation:
    games = [
        {
            "id": rules.FACTS.id,
            "name": rules.FACTS.name,
            "min_players": rules.FACTS.min_players,
            "max_players": rules.FACTS.max_players,
            "rules_version": rules.FACTS.rules_version,
            "boards": list(rules.BOARDS.bundled) if game.contract.board else [],
            "secrets": game.contract.has_secrets,
        }
        for game in registry.values()
        for rules in [game.newest]
    ]
    answer = _static({"games": games})
    return Operation(
        id="listGames",
        method="GET",
        path="/v1/games",
        summary="List the games",
        answer=GameList,
        run=lambda _: answer.response(),
        headers=HEADERS,
        example={"games": games},
    )


def operations(game: ServedGame[Any]) -> list[Operation]:
    facts, boards, title = game.newest.FACTS, game.newest.BOARDS, game.contract.title
    rules = _static({"rules_version": facts.rules_version, "rules": facts.rules})
    bundled = {id: _static(board.data) for id, board in boards.bundled.items()}

    def get_board(_: Data, board: str) -> Response:
        found = boards.find(board)
        if found is None:
            detail = f"{facts.name} has no such board. Choose {listed(list(bundled), 'or')}."
            raise RefereeError("not_found", detail)
        return bundled[found.id].response()

    listed_rules = Operation(
        id=f"get{title}Rules",
        method="GET",
        path=rules_path(game.id),
        summary="Get the numbered rules",
        answer=RuleList,
        run=lambda _: rules.response(),
        headers=HEADERS,
        example={"rules_version": facts.rules_version, "rules": facts.rules[:2]},
    )
    if game.contract.board is None:
        return [listed_rules]
    return [
        listed_rules,
        Operation(
            id=f"get{title}Board",
            method="GET",
            path=f"/v1/games/{game.id}/boards/<board>",
            summary="Get a bundled board",
            parts={"board": PathPart("A board's id, from `listGames`.", boards.default)},
            answer=game.contract.board,
            run=get_board,
            errors=[404],
            headers=HEADERS,
            example=boards.bundled[boards.default].data,
        ),
    ]
