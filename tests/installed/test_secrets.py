"""Secret hands on the token routes."""

import pytest

from referee.conformance.subject import routes_of
from tests.installed.cards import Guarded, HighCard
from tests.installed.liars_dice import LiarsDice, Unguessed
from tests.support.api import ROCKET, Api, pointers

PLAYERS = ["Ann", "Bob"]
ANN, BOB, BLANK = ["c1", "d2", "s4"], ["h1", "h2", "h3"], [None] * 3
PLAY = {"type": "play", "card": "c1"}


@pytest.fixture
def api():
    return routes_of(HighCard)


def dealt(api, **more):
    return api.start(dice="table", chance=ANN + BOB, **more)


def hands(position):
    return position["state"]["table"]["hands"]


def test_the_list_of_games_says_which_have_secrets(api):
    assert [game["secrets"] for game in api.client.get("/v1/games").json["games"]] == [True]
    assert not any(game["secrets"] for game in Api(ROCKET).client.get("/v1/games").json["games"])


def test_a_token_shows_one_view(api):
    own, rival, public = dealt(api), dealt(api, viewer=" bob"), dealt(api, public=True)
    assert [hands(x) for x in (own, rival, public)] == [[ANN, BLANK], [BLANK, BOB], [BLANK] * 2]
    assert [len(x["legal_moves"]) for x in (own, rival, public)] == [4, 0, 0]
    assert {x["to_act"] for x in (own, rival, public)} == {"Ann"}
    assert hands(dealt(api, public=False)) == hands(own)
    for body in ({"viewer": "Cy"}, {"viewer": "Bob", "public": True}):
        assert pointers(api.refused("moves", {"token": own["token"], **body})) == ["/viewer"]


def test_an_event_can_be_for_one_seat(api):
    body = {"token": dealt(api)["token"], "moves": [PLAY], "chance": ["s1"]}

    def told(**sight):
        return [(x["type"], x["ply"]) for x in api.ok("moves", body | sight)["events"]]

    assert told(viewer="Ann") == [("moved", 1), ("drew", 1), ("turn_started", 1)]
    assert told() == told(public=True) == [("moved", 1), ("turn_started", 1)]


def test_an_onlooker_gets_no_move_reason_or_advice(api):
    token = {"token": dealt(api)["token"]}
    assert "You have c1" in api.ok("explain", token | {"spots": ["h1"]})["refusals"][0]["detail"]
    assert api.ok("suggest", token)["suggestions"]
    for sight in ({"viewer": "Bob"}, {"public": True}):
        for spot in ("c1", "h1", "s1"):
            found = api.ok("explain", token | sight | {"spots": [spot]})
            assert (found["moves"], [x["code"] for x in found["refusals"]]) == (
                [],
                ["not_your_turn"],
            )
        assert api.ok("suggest", token | sight) == {"to_act": "Ann", "suggestions": []}
    sights = ({}, {"viewer": "Ann"}, {"viewer": "Bob"}, {"public": True})
    assert len({api.send("picture", token | sight).text for sight in sights}) == 3


def test_all_that_makes_an_answer_gets_only_a_view():
    api = routes_of(Guarded)
    token = {"token": dealt(api, include=["labels", "breakdown"])["token"]}
    api.ok(
        "moves", token | {"notation": "play c1", "chance": ["s1"], "include": ["played", "labels"]}
    )
    api.ok("explain", token | {"spots": ["h1"]})
    api.ok("suggest", token)
    assert api.send("picture", token).status_code == 200
    for notation in ("play h1", "nonsense"):
        api.refused("moves", token | {"notation": notation})


def test_all_is_shown_at_the_end():
    api = routes_of(LiarsDice)
    first = api.start(public=True)
    assert (first["state"]["dice"]["rolls"], first["state"]["dice"]["seed"]) == (None, None)
    last = api.ok("moves", {"token": first["token"], "notation": "bid 1 1, liar", "public": True})
    assert all(die for cup in last["state"]["table"]["dice"] for die in cup)
    assert last["state"]["dice"]["rolls"] == 4


def test_import_takes_only_a_whole_state(api):
    state = dealt(api)["state"]
    assert api.refused("import", {"state": state})["code"] == "invalid_state"
    state["table"]["hands"] = [ANN, BOB]
    assert hands(api.ok("import", {"state": state, "viewer": "Bob"})) == [BLANK, BOB]


def test_a_view_is_not_imported_though_the_game_lets_it_pass():
    class Careless(HighCard):
        def state_faults(self, state):
            return ()

    api = routes_of(Careless)
    for sight in ({}, {"viewer": "Bob"}, {"public": True}):
        problem = api.refused("import", {"state": dealt(api, **sight)["state"]})
        assert "Only a whole state" in problem["detail"]


def test_the_plain_bot_looks_ahead_only_if_it_can_guess():
    def best(game):
        api = routes_of(game)
        first = api.start(dice="table", chance=["1", "1", "2", "2"], options={"dice_each": 2})
        bid = api.ok("moves", {"token": first["token"], "notation": "bid 4 3"})
        return api.ok("suggest", {"token": bid["token"]})["suggestions"][0]["notation"]

    assert best(LiarsDice) == "liar"
    assert best(Unguessed) == "bid 4 4"
