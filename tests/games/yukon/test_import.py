"""Boards and states that people write, and get wrong."""

import pytest

from tests.games.yukon.scene import board, new_game, roll, scene, start, step
from tests.support.api import YUKON, Api, pointers
from tests.support.edits import edited

api = Api(YUKON)
MID_TURN = scene("ab", "mno", claims=("X", "")).play(roll(3), step("a", "c")).state
RESTING = {"/pips": 0, "/stepped": False}


@pytest.mark.parametrize(
    ("edits", "at"),
    [
        ({"/players/0/chain": ["a", "c"]}, "/players/0/chain/1"),
        ({"/players/0/chain": ["a", "q"]}, "/players/0/chain/1"),
        ({"/players/1/chain": ["c", "g", "h"]}, "/players/1/chain/0"),
        ({"/players/1/reserve": 1}, "/players/1"),
        ({"/players/0/chain": ["b"], "/players/0/reserve": 1}, "/players/0/reserve"),
        ({"/players/1/claims": ["X"], "/players/1/chain": ["m", "n"]}, "/players/1/claims/0"),
        ({"/players/1/claims": ["R"]}, "/players/1/chain"),
        ({"/players/1/claims": ["R", "Y"], "/players/1/chain": []}, "/players/1/claims/0"),
        ({"/players/0/nuggets": 5}, "/players/0/nuggets"),
        ({"/active_player": None}, "/active_player"),
        ({"/pips": 0}, "/pips"),
        ({"/may_roll": True}, "/may_roll"),
        ({"/came_from": "a"}, "/came_from"),
        ({"/phase": "roll"}, "/pips"),
        ({"/idle_turns": 61}, "/idle_turns"),
        ({"/idle_turns": 60}, "/phase"),
        (RESTING | {"/phase": "start"}, "/players/0/chain"),
        (RESTING | {"/phase": "over", "/active_player": None}, "/phase"),
        (
            RESTING | {"/phase": "roll", "/players/1/chain": [], "/players/1/reserve": 3},
            "/players/1/chain",
        ),
    ],
)
def test_a_fault_in_a_state_is_named_by_pointer(edits, at):
    problem = api.refused("import", {"state": edited(MID_TURN, edits), "custom_board": board()})
    assert problem["code"] == "invalid_state"
    assert f"/state{at}" in pointers(problem)


def test_a_state_with_a_long_run_of_1s_comes_back():
    table = scene("abc", "x").play(*[roll(1)] * 1200)
    assert (
        api.ok("import", {"state": table.state, "custom_board": board()})["state"]["pips"] == 1200
    )


def test_all_faults_of_a_board_come_at_once():
    edits = {
        "/starts/0": "q",
        "/claims/1/id": "p",
        "/claims/3/ring": ["x", "y"],
        "/claims/4/ring": ["u", "v", "w", "U"],
        "/claims/0/nuggets": -1,
    }
    problem = api.refused(
        "replay", {"setup": {"players": ["Ann", "Bob"], "custom_board": edited(board(), edits)}}
    )
    assert problem["code"] == "invalid_board"
    assert {at.removeprefix("/setup/custom_board") for at in pointers(problem)} == {
        "/starts/0", "/claims/1/id", "/claims/3/ring", "/claims/4/ring/3",
        "/claims/0/nuggets", "/fields/17",
    }  # fmt: skip


def test_every_player_needs_a_start_field():
    problem = api.refused(
        "start", {"players": ["Ann", "Bob", "Cas"], "custom_board": board(starts="ao")}
    )
    assert (problem["code"], pointers(problem)) == ("invalid_board", ["/custom_board/starts"])


def test_a_cramped_board_can_end_with_the_last_start_stone():
    table = new_game(["Ann", "Bob", "Cas"], custom_board=board(rings={"X": "xyz"}, starts="xyz"))
    assert (
        table.play(start("x"), start("y"), start("z")).position["result"]["reason"]
        == "one_team_left"
    )
