"""Calling the app in this process. Every answer is held against its marshmallow schema."""

import json
from functools import cache

from referee.api.app import create_app
from referee.api.operation import JSON
from referee.api.routes.stateless import operations
from referee.registry import BUILT_IN
from referee.service.play import TokenGames
from referee.service.settings import Settings
from schemas.server import Problem
from tests.support.processes import KEY, ROOT

ROCKET, YUKON = "stephensons-rocket", "gold-am-yukon"

_PROBLEM = Problem()
_ANSWERS = {
    operation.path: operation.media_type == JSON and operation.answer()
    for game in BUILT_IN.values()
    for operation in operations(game, TokenGames(game, [KEY]))
}


def new_client(**settings):
    return create_app(Settings.read({"REFEREE_SECRET_KEY": KEY} | settings)).test_client()


@cache
def shared_client():
    return new_client(REFEREE_CACHE_MB="0")


class Api:
    """One game's routes. A body is data, or bytes that are sent as they are."""

    def __init__(self, game_id, client=None):
        self.game_id, self.client = game_id, client or shared_client()

    def send(self, route, body):
        path = f"/v1/games/{self.game_id}/{route}"
        data = body if isinstance(body, bytes) else json.dumps(body)
        response = self.client.post(path, data=data)
        assert response.status_code < 500, (route, body)
        if response.status_code != 200:
            assert response.content_type == "application/problem+json"
            assert _PROBLEM.load(response.json)["status"] == response.status_code
        elif schema := _ANSWERS[path]:
            schema.load(response.json)
        return response

    def ok(self, route, body):
        response = self.send(route, body)
        assert response.status_code == 200, response.json
        return response.json

    def refused(self, route, body, status=422):
        response = self.send(route, body)
        assert response.status_code == status, response.json
        return response.json

    def start(self, players=("Ann", "Bob"), **setup):
        return self.ok("start", {"players": list(players), **setup})

    def play(self, position, *moves):
        return self.ok("moves", {"token": position["token"], "moves": list(moves)})

    def refusal(self, position, *moves):
        return self.refused("moves", {"token": position["token"], "moves": list(moves)})


def pointers(problem):
    return [error["pointer"] for error in problem["errors"]]


@cache
def cases(game_id):
    """The worked cases, each with its custom board in place."""
    file = json.loads((ROOT / "tests" / "cases" / f"{game_id}.json").read_text(encoding="utf-8"))
    for case in file["cases"]:
        if name := case["setup"].get("custom_board"):
            case["setup"]["custom_board"] = file["boards"][name]
    return file["cases"]
