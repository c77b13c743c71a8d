"""`include: ["breakdown"]`. The expected values are model-labelled."""

import json

import pytest

from tests.support.api import ROCKET, YUKON, Api
from tests.support.processes import ROOT

ASKED = {"include": ["breakdown"]}
PAYS = {"setup": {"players": ["Ann", "Bob"]}, "notation": "derby steel, G6"}


def amounts(position):
    return {
        each["player"]: {part["id"]: part["amount"] for part in each["parts"]}
        for each in position["breakdown"]
    }


def record(name):
    return json.loads((ROOT / f"tests/fixtures/records/{name}.json").read_text())


def test_in_a_game_that_goes_on_the_parts_are_what_the_end_would_pay():
    assert amounts(Api(ROCKET).ok("replay", PAYS | ASKED)) == {
        "Ann": {"cash": 2000, "final_tokens": 6000, "final_stations": 0, "final_shares": 2000},
        "Bob": {"cash": 0, "final_tokens": 0, "final_stations": 0, "final_shares": 0},
    }


@pytest.mark.parametrize("ending", ["tracks-used", "one-line-left"])
def test_at_the_end_the_parts_are_what_was_paid(ending):
    last = Api(ROCKET).ok("replay", record(f"{ROCKET}-{ending}") | ASKED)
    paid = {player: dict.fromkeys(parts, 0) for player, parts in amounts(last).items()}
    for event in last["events"]:
        for award in event.get("awards", ()):
            part = event["reason"] if event["reason"].startswith("final_") else "cash"
            paid[award["player"]][part] += award["amount"]
    assert last["result"]
    assert amounts(last) == paid


def test_in_gold_am_yukon_only_nuggets_count():
    last = Api(YUKON).ok("replay", record(f"{YUKON}-all-claimed") | ASKED)
    assert amounts(last) == {s["player"]: {"nuggets": s["final_score"]} for s in last["standings"]}


def test_the_labels_are_in_the_language_asked_for():
    parts = Api(ROCKET).ok("replay", PAYS | ASKED | {"language": "nl"})["breakdown"][0]["parts"]
    assert [(part["label"], part["note"]) for part in parts] == [
        ("Geld", None),
        ("Goederen", "Met passagiers"),
        ("Stations", None),
        ("Aandelen", None),
    ]
