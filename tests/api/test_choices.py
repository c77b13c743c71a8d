"""A choice of words is taken in any letter case, wherever it stands."""

import json

import pytest

from tests.support.api import ROCKET, YUKON, Api
from tests.support.processes import ROOT

CHOICES = {"kind", "phase", "status", "heading", "source", "dice", "type", "good"}


def shouted(data):
    if isinstance(data, list):
        return [shouted(each) for each in data]
    if not isinstance(data, dict):
        return data
    return {
        key: f" {value.upper()}" if key in CHOICES and type(value) is str else shouted(value)
        for key, value in data.items()
    }


def test_the_kind_of_a_place():
    text = (ROOT / "tests/fixtures/typed/board-kind.layout.json").read_text()
    plain = Api(ROCKET).ok("layout", json.loads(text.replace('"City"', '"city"')))
    assert Api(ROCKET).ok("layout", json.loads(text)) == plain


@pytest.mark.parametrize(
    ("game", "setup", "notation"),
    [(ROCKET, {}, "derby steel, G6"), (YUKON, {"dice": "table"}, "C1.12, E7.6, 3")],
)
def test_a_set_up_and_a_state(game, setup, notation):
    api, body = Api(game), {"setup": {"players": ["Ann", "Bob"], **setup}, "notation": notation}
    position = api.ok("replay", body)
    assert api.ok("replay", shouted(body)) == position
    assert api.ok("import", {"state": shouted(position["state"])})["state"] == position["state"]


def test_a_move_and_the_entry_of_a_sheet():
    api, move = Api(ROCKET), {"type": "place_station", "hex": "H9"}
    start = api.start()
    assert api.play(start, shouted(move)) == api.play(start, move)
    entry = {"type": "city", "players": [{"name": "Ann", "tokens": 2}]}
    sheet = {"players": ["Ann"], "entries": [entry]}
    assert api.ok("score/sheet", shouted(sheet)) == api.ok("score/sheet", sheet)
