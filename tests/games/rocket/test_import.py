"""Boards and states that people write, and get wrong."""

import copy

import pytest

from tests.games.rocket.scene import CALL, bid, board, extend, scene
from tests.support.api import ROCKET, Api, pointers
from tests.support.edits import edited

api = Api(ROCKET)
BOARD = board({"A1": ["steel", "leather"], "E3": None})
IN_A_VETO = (
    scene(
        BOARD,
        paths={"red": "C9 C8 C7"},
        shares={"red": (2, 1, 3)},
        stations=["A5", "H3", ""],
        tokens=["A1:steel", "", ""],
    )
    .play(extend("red", "C6"), CALL, bid(1, "B6"))
    .state
)


@pytest.mark.parametrize(
    ("edits", "at"),
    [
        ({"/lines/0/track": ["C9", "C7"]}, "/lines/0/track/1"),
        ({"/lines/0/track": ["C9", "D9"]}, "/lines/0/track/1"),
        ({"/lines/0/track": ["C9", "Z9"]}, "/lines/0/track/1"),
        ({"/lines/1/track": ["C9"]}, "/lines/1/track/0"),
        ({"/lines/0/locomotive": None}, "/lines/0/locomotive"),
        ({"/lines/0/heading": "s"}, "/lines/0/heading"),
        ({"/lines/0/places": ["C10", "E3"]}, "/lines/0/places"),
        ({"/lines/0/pile": 3}, "/lines/0/pile"),
        ({"/lines/1/pile": 17}, "/lines/1/pile"),
        ({"/lines/1/id": "red"}, "/lines/1/id"),
        ({"/lines/1/merged_into": "red"}, "/lines/1/merged_into"),
        ({"/lines/1/track": ["F10", "E10"], "/lines/1/locomotive": "D9"}, "/lines/1/locomotive"),
        ({"/tracks_left": 60}, "/tracks_left"),
        ({"/passengers_left": 3}, "/passengers_left"),
        ({"/cities/0/tokens": ["steel"]}, "/cities/0/tokens"),
        ({"/players/1/name": " ANN"}, "/players/1/name"),
        ({"/players/1/money": -1}, "/players/1/money"),
        ({"/players/1/passengers": 10}, "/players/1/passengers"),
        ({"/players/1/stations": ["A5"]}, "/players/1/stations/0"),
        ({"/players/1/stations": ["A6"]}, "/players/1/stations/0"),
        ({"/players/1/stations": ["E3"]}, "/players/1/stations/0"),
        ({"/players/1/tokens": [{"city": "A1", "good": "steel"}]}, "/players/1/tokens/0"),
        ({"/players/1/shares": {"a/b": 1}}, "/players/1/shares/a~1b"),
        ({"/active_player": "Dee"}, "/active_player"),
        ({"/actions_left": 0}, "/actions_left"),
        ({"/extended_line": "red"}, "/extended_line"),
        ({"/actions_left": 1, "/extended_line": "blue"}, "/extended_line"),
        ({"/actions_left": 1, "/extended_line": "red"}, "/veto/line"),
        ({"/phase": "action"}, "/veto"),
        ({"/phase": "over"}, "/phase"),
        ({"/phase": "veto_call"}, "/veto/bid"),
        ({"/veto/hex": "C5"}, "/veto/hex"),
        ({"/veto/waiting_for": "Bob"}, "/veto/waiting_for"),
        ({"/veto/bid/shares": 2}, "/veto/bid/shares"),
        ({"/veto/bid/hex": "A1"}, "/veto/bid/hex"),
        ({"/veto/bid/player": "Ann"}, "/veto/bid/player"),
        ({"/lines/1/status": "isolated", "/lines/2/status": "isolated"}, "/phase"),
    ],
)
def test_a_fault_in_a_state_is_named_by_pointer(edits, at):
    problem = api.refused("import", {"state": edited(IN_A_VETO, edits), "custom_board": BOARD})
    assert problem["code"] == "invalid_state"
    assert f"/state{at}" in pointers(problem)


def test_all_faults_of_a_state_come_at_once():
    edits = {
        "/players/0/money": -5,
        "/players/1/stations": ["E3"],
        "/lines/0/track": ["C9", "C7"],
        "/lines/2/pile": 99,
    }
    problem = api.refused("import", {"state": edited(IN_A_VETO, edits), "custom_board": BOARD})
    wanted = ["/players/0/money", "/players/1/stations/0", "/lines/0/track/1", "/lines/2/pile"]
    assert {f"/state{at}" for at in wanted} <= set(pointers(problem))


def test_lines_cannot_merge_in_a_circle():
    state = scene(paths={"red": "D10 E10"}).play(extend("red", "F9")).state
    state["lines"][1] = state["lines"][0] | {"id": "blue", "merged_into": "red", "track": ["G9"]}
    problem = api.refused("import", {"state": state, "custom_board": board()})
    assert pointers(problem) == ["/state/lines/0/merged_into", "/state/lines/1/merged_into"]


def test_a_line_that_is_shut_in_cannot_be_called_active():
    on = board(
        starts={"red": "A1", "blue": "E1", "green": "E4"}, hexes=["A1", "E1", "E2", "E3", "E4"]
    )
    state = edited(api.start(custom_board=on)["state"], {"/lines/0/status": "active"})
    assert pointers(api.refused("import", {"state": state, "custom_board": on})) == [
        "/state/lines/0/status"
    ]


def test_money_extra_shares_and_isolation_are_taken_on_trust():
    edits = {"/players/0/money": 123, "/players/2/shares/blue": 9, "/lines/1/status": "isolated"}
    state = edited(IN_A_VETO, edits)
    assert api.ok("import", {"state": state, "custom_board": BOARD})["state"] == state


def test_a_custom_board_goes_with_a_custom_state_only():
    assert pointers(api.refused("import", {"state": IN_A_VETO})) == ["/custom_board"]
    body = {"state": api.start()["state"], "custom_board": BOARD}
    assert pointers(api.refused("import", body)) == ["/custom_board"]


def test_all_faults_of_a_board_come_at_once():
    edits = {
        "/lines/0/colour": "red",
        "/lines/1/start": "C10",
        "/lines/2/id": "RED",
        "/lines/2/start": "E3",
        "/places/3/tokens": ["gold"],
        "/places/4/hex": "A1",
        "/places/0/hex": "Z40",
        "/hexes/1": "A41",
        "/hexes/2": "a1",
        "/supply/tracks": 501,
    }
    problem = api.refused(
        "start", {"players": ["Ann", "Bob"], "custom_board": edited(BOARD, edits)}
    )
    assert problem["code"] == "invalid_board"
    wanted = {f"/custom_board{at}".replace("tokens", "tokens/0") for at in edits}
    assert set(pointers(problem)) == wanted


def test_a_board_is_spelled_as_first_given():
    on = copy.deepcopy(BOARD)
    on["hexes"] = [hex.lower() for hex in on["hexes"]]
    on["lines"][0]["id"] = "Röd"
    position = api.play(api.start(custom_board=on), extend(" RO\u0308D ", "C9"))
    assert [position["state"]["lines"][0][field] for field in ("id", "locomotive")] == ["Röd", "c9"]


@pytest.mark.parametrize(
    "slip",
    [
        {"/lines/1/name": None},
        {"/places/3/tokens": ["steel"] * 10},
        {"/supply/tracks": 1.5, "/supply/shares": None},
        {"/lines/0/color": "#000000"},
        {"/hexes/0": 7},
    ],
    ids=str,
)
def test_a_slip_of_form_hides_no_other_fault_of_a_board(slip):
    on = edited(BOARD, slip | {"/places/4/hex": "Z1"})
    found = pointers(api.refused("start", {"players": ["Ann", "Bob"], "custom_board": on}))
    assert found[0] == f"/custom_board{next(iter(slip))}"
    assert "/custom_board/places/4/hex" in found


@pytest.mark.parametrize(
    "slip",
    [
        {"/players/1/money": 2.5, "/options": None},
        {"/lines/2/pile": "16"},
        {"/lines/1/track": ["A9"]},
    ],
    ids=str,
)
def test_one_slip_hides_no_other_fault_of_a_state(slip):
    state = edited(IN_A_VETO, slip | {"/players/1/stations": ["E3"], "/passengers_left": 3})
    found = pointers(api.refused("import", {"state": state, "custom_board": BOARD}))
    assert any(at.startswith(f"/state{next(iter(slip))}") for at in found)
    assert {"/state/players/1/stations/0", "/state/passengers_left"} <= set(found)
