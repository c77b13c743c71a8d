"""Real examples for the OpenAPI document: each answer is made by running its request."""

import json
from collections.abc import Iterator
from typing import Any

import msgspec

from referee.api.operation import SVG, Data, Operation
from referee.api.routes import tokens
from referee.registry import ServedGame
from referee.service.play import TokenGames

TOKEN = "PASTE_A_TOKEN_HERE"


def examples(game: ServedGame[Any]) -> Iterator[tuple[Operation, Data, object]]:
    """Each operation with a request and its answer."""
    contract = game.contract
    # No key and no chance, so the document is the same everywhere. No token of these is shown.
    by_name = tokens.by_name(game, TokenGames(game, [""], entropy=bytes))

    def run(name: str, request: Data) -> Any:
        answer = by_name[name].run(by_name[name].read(json.dumps(request).encode()))
        return json.loads(msgspec.json.encode(answer))

    record = {"game": game.id, **contract.example_record}
    first, later = run("start", record["setup"]), run("replay", record)
    requests = {
        "start": record["setup"],
        "moves": {"token": TOKEN, "moves": record["moves"]},
        "replay": record,
        "import": {"state": later["state"]},
        "picture": {"token": TOKEN},
        "suggest": {"token": TOKEN, "level": "easy", "count": 2},
        **{f"score/{kind}": route.example for kind, route in contract.table_routes.items()},
    }
    for name, request in requests.items():
        if by_name[name].answer == SVG:
            yield by_name[name], request, '<svg xmlns="http://www.w3.org/2000/svg" …>…</svg>'
            continue
        answer = run(name, request | ({"token": first["token"]} if "token" in request else {}))
        if "token" in answer:
            answer |= {"token": "…", "legal_moves": answer["legal_moves"][:3]}
        yield by_name[name], request, answer
