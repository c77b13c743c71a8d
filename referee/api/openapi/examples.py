"""Real examples for the OpenAPI document: each answer is made by running its request."""

import json
from collections.abc import Iterator
from typing import Any

import msgspec

from referee.api.operation import PNG, SVG, Data
from referee.api.routes import stateless
from referee.registry import ServedGame
from referee.service.token_games import TokenGames

TOKEN = "PASTE_A_TOKEN_HERE"
PICTURES = {SVG: '<svg xmlns="http://www.w3.org/2000/svg" …>…</svg>', PNG: "…"}

Example = tuple[str, Data | None, object]
"""An operation's id, a body or a query for it, and its answer."""


def examples(game: ServedGame[Any]) -> Iterator[Example]:
    contract = game.contract
    # No key and no chance, so the document is the same everywhere. No token of these is shown.
    by_name = stateless.by_name(game, tokens := TokenGames(game, [""], entropy=bytes))

    def run(name: str, request: Data) -> Any:
        answer = by_name[name].run(by_name[name].read(json.dumps(request).encode()))
        return json.loads(msgspec.json.encode(answer))

    record = {"game": game.id, **contract.example_record}
    first, later = run("start", record["setup"]), run("replay", record)
    labelled = run("moves", {"token": first["token"], "include": ["labels"]})
    spots = labelled["labels"][0]["spots"][-2:]
    if not spots and "layout" in by_name:
        spots = [run("layout", {})["spots"][0]["id"]]
    # The token has a deal of its own, and `import` takes no view.
    moves = first["legal_moves"][:1] if contract.uses_chance else record["moves"]
    state = later["state"]
    if contract.has_secrets:
        state = msgspec.to_builtins(game.newest.describe(tokens.open(later["token"]).position))
    requests = {
        "start": record["setup"],
        "moves": {"token": TOKEN, "moves": moves},
        "replay": record,
        "import": {"state": state},
        "picture": {"token": TOKEN},
        "picture.png": {"token": TOKEN, "marks": spots, "width": 600},
        "layout": {"board": game.newest.BOARDS.default} if contract.board else {},
        "explain": {"token": TOKEN, "spots": spots},
        "review": record,
        "suggest": {"token": TOKEN, "level": "easy", "count": 2},
        **{f"score/{kind}": route.example for kind, route in contract.table_routes.items()},
    }
    for name in by_name:
        request = requests[name]
        real = request | ({"token": first["token"]} if "token" in request else {})
        answer = PICTURES.get(by_name[name].media_type) or shortened(run(name, real))
        yield by_name[name].id, request, answer


def shortened(answer: object) -> Any:
    """As plain data, without its token, and with only a few legal moves or spots."""

    def shorten(part: Data) -> Data:
        if "spots" in part and "width" in part:
            return part | {"spots": part["spots"][:3]}
        if "legal_moves" not in part or "standings" not in part:
            return part
        return (
            part
            | {"legal_moves": part["legal_moves"][:3]}
            | ({"token": "…"} if "token" in part else {})
        )

    return json.loads(msgspec.json.encode(answer), object_hook=shorten)
