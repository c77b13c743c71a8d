"""Scoring a physical table of Gold am Yukon."""

import pytest

from tests.support.api import YUKON, Api, cases, pointers

api = Api(YUKON)


def score(*claims):
    return {"players": [{"name": f"P{seat}", "claims": each} for seat, each in enumerate(claims)]}


def test_nuggets_add_up_and_ties_share_the_win():
    answer = api.ok("score/final", score([1, 2, 4], [6, 1], None))
    assert [(each["score"], each["rank"]) for each in answer["standings"]] == [
        (7, 1),
        (7, 1),
        (0, 3),
    ]
    assert (answer["winners"], answer["warnings"]) == (["P0", "P1"], [])


def test_claims_that_the_printed_game_lacks_are_scored_with_a_warning():
    answer = api.ok("score/final", score([6], [3, 6], [1] * 13))
    assert [each["score"] for each in answer["standings"]] == [6, 9, 13]
    assert {each["code"]: each["pointer"] for each in answer["warnings"]} == {
        "unlikely_claim": "/players/1/claims/0",
        "too_many_claims": "/players/1/claims/1",
        "too_many_guards": "/players/2/claims",
    }


@pytest.mark.parametrize("nuggets", [-1, 0.5, 1000])
def test_a_bad_count_is_refused_by_pointer(nuggets):
    assert pointers(api.refused("score/final", score([1, nuggets]))) == ["/players/0/claims/1"]


@pytest.mark.parametrize(
    "case", [c for c in cases(YUKON) if c["expect"].get("result")], ids=lambda c: c["name"]
)
def test_the_claims_of_a_refereed_game_give_its_totals(case):
    position = api.ok("replay", {"setup": case["setup"], "moves": case["moves"]})
    claimed = [event for event in position["events"] if event["type"] == "claimed"]
    players = [
        {"name": name, "claims": [event["nuggets"] for event in claimed if event["player"] == name]}
        for name in case["setup"]["players"]
    ]
    answer = api.ok("score/final", {"players": players})
    assert [each["score"] for each in answer["standings"]] == [
        each["score"] for each in position["standings"]
    ]
    assert answer["winners"] == position["result"]["winners"]
