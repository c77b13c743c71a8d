"""Calling the app in this process. Every answer is held against its marshmallow schema."""

import json
from functools import cache

from referee.api.app import create_app
from referee.conformance.clients import Routes
from referee.registry import BUILT_IN
from referee.service.settings import Settings
from tests.support.processes import KEY, ROOT

ROCKET, YUKON = "stephensons-rocket", "gold-am-yukon"


def new_client(**settings):
    return create_app(Settings.read({"REFEREE_SECRET_KEY": KEY} | settings), BUILT_IN).test_client()


@cache
def shared_client():
    return new_client(REFEREE_CACHE_MB="0")


class Api(Routes):
    def __init__(self, game_id, client=None):
        super().__init__(BUILT_IN[game_id], client or shared_client())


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
