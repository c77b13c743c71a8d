"""Labels, and what `explain` says."""

import json

import pytest

from tests.core.notation.support import STARTED, VETO, rocket, yukon
from tests.games.yukon import scene
from tests.support.api import YUKON, Api, pointers
from tests.support.processes import ROOT

# Ann's three stones stand on f, a and b, round the claim P, and she has thrown a 3.
CHAIN = "a, o, 2, b, enter a f, 2, n, p, 3"


def chained(more=""):
    return yukon(f"{CHAIN}, {more}", custom_board=scene.board())


@pytest.mark.parametrize(
    ("game", "notation", "spots", "text"),
    [
        (rocket, "extend mr G6", ["H6", "G6"], "Extend Midland to G6"),
        (rocket, "take derby steel", ["F6"], "Take steel from Derby"),
        (rocket, "place H9", ["H9"], "Place a station on H9"),
        (lambda: rocket("H9"), "move H9 H11", ["H9", "H11"], "Move the station from H9 to H11"),
        (lambda: rocket(VETO), "pass", [], "Pass"),
        (lambda: rocket(VETO), "veto", [], "Call a veto"),
        (lambda: rocket(f"{VETO}, veto"), "bid 1 K6", ["K6"], "Bid 1 share for K6"),
        (yukon, "start C1.12", ["C1.12"], "Start on C1.12"),
        (lambda: yukon(STARTED), "roll 3", [], "The die shows 3"),
        (lambda: yukon(STARTED, "referee"), "roll", [], "Roll the die"),
        (
            lambda: yukon(f"{STARTED}, 3"),
            "enter C1.12 C1.1",
            ["C1.12", "C1.1"],
            "Bring in a stone on C1.1, beside C1.12",
        ),
        (chained, "step f c", ["f", "c"], "Step from f to c"),
        (chained, "claim P f", ["P", "f"], "Claim P (1 nugget), guard from f"),
    ],
)
def test_the_label_of_each_type_of_move(game, notation, spots, text):
    game = game()
    assert game.labels()[notation] == {"notation": notation, "text": text, "spots": spots}
    dutch = game.labels(language="nl")[notation]
    assert dutch["text"] != text
    assert dutch["spots"] == spots


def test_labels_follow_list_moves():
    assert {full.split()[0] for full in rocket().labels(list_moves=["take_token"])} == {"take"}
    assert rocket().labels(list_moves=[]) == {}


def test_the_moves_at_a_spot():
    move = {"type": "extend", "line": "mr", "hex": "G6"}
    found = {"moves": [{"move": move, **rocket().labels()["extend mr G6"]}], "refusals": []}
    assert rocket().explain("g6") == rocket().explain("G6", "H6") == found
    assert len(rocket().explain("H6")["moves"]) == 6


@pytest.mark.parametrize(
    ("before", "spots", "reasons"),
    [
        ("", "E2", "place_station hex_occupied"),
        ("", "H6 H9", "extend out_of_reach"),
        ("", "H9 H6", "extend out_of_reach"),
        ("", "H9 H11", "move_station not_your_station"),
        ("H9", "H9 G6", "move_station next_to_locomotive"),
        ("H9, B7", "H8", "place_station next_to_station"),
        ("H9, B7", "H9", "place_station hex_occupied, move_station not_your_station"),
        ("I6", "J5", "extend line_already_extended, place_station next_to_locomotive"),
        ("I6", "I6", "extend line_already_extended, place_station hex_occupied"),
        ("I6, B7", "H5", "place_station next_to_locomotive, extend out_of_reach"),
        (
            "derby steel, derby steel, derby",
            "F6",
            "take_token token_unavailable, " * 2 + "place_station hex_occupied",
        ),
        (VETO, "H9", "place_station wrong_phase"),
        (f"{VETO}, veto", "H9", "bid out_of_reach"),
        (f"{VETO}, veto, bid K6", "K6", "bid must_defend_hex"),
    ],
)
def test_why_not_in_stephensons_rocket(before, spots, reasons):
    assert reasons_at(rocket(before), spots) == reasons


@pytest.mark.parametrize(
    ("game", "spots", "reasons"),
    [
        (yukon, "C1.2", "start not_a_start_field"),
        (lambda: yukon("C1.12"), "C1.12", "start field_occupied"),
        (lambda: yukon(STARTED), "C1.1", "enter wrong_phase"),
        (lambda: yukon(f"{STARTED}, 3"), "C1.3", "enter not_adjacent"),
        (lambda: yukon(f"{STARTED}, 3"), "C1", "claim wrong_phase"),
        (chained, "Q", "claim not_enclosed"),
        (chained, "a", "step not_an_end"),
        (chained, "h", "step not_adjacent"),
        (lambda: chained("c"), "f", "step wrong_direction"),
        (lambda: chained("c"), "f c", "step wrong_direction"),
        (lambda: chained("c"), "c P", "claim wrong_guard, step not_adjacent"),  # There is a p too.
    ],
)
def test_why_not_in_gold_am_yukon(game, spots, reasons):
    assert reasons_at(game(), spots) == reasons


def reasons_at(game, spots):
    """Each is also held against what `moves` says, in Dutch."""
    found = game.explain(*spots.split(), language="nl")
    assert found["moves"] == []
    for each in found["refusals"]:
        problem = game.problem("", moves=[each["move"]], language="nl")
        assert each == {"move": each["move"], **{k: problem[k] for k in ("code", "rule", "detail")}}
    return ", ".join(f"{each['move']['type']} {each['code']}" for each in found["refusals"])


def test_an_id_that_names_a_field_and_a_claim_means_both():
    board = scene.board()
    board["claims"][0]["id"] = "C"
    found = yukon(CHAIN, custom_board=board).explain("c")
    assert [each["notation"] for each in found["moves"]] == ["claim C f", "claim C b", "step f c"]


@pytest.mark.parametrize(
    ("spots", "pointer"),
    [([], "/spots"), (["G6"] * 3, "/spots"), (["G6", "Z99"], "/spots/1"), (["derby"], "/spots/0")],
)
def test_explain_takes_one_or_two_spots_of_the_board(spots, pointer):
    game = rocket()
    problem = game.api.refused("explain", {"token": game.position["token"], "spots": spots})
    assert (problem["code"], pointers(problem)) == ("invalid_request", [pointer])


def test_a_claim_that_takes_the_whole_team_says_so():
    record = json.loads(
        (ROOT / "tests/fixtures/play/before-the-claim-worth-6.record.json").read_bytes()
    )
    labels = Api(YUKON).ok("replay", record | {"include": ["labels"]})["labels"]
    texts = [label["text"] for label in labels if label["notation"].startswith("claim D4")]
    assert "Claim D4 (6 nuggets) from D4.4: the whole team stays" in texts


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "Step round the loop, so that x leads"), ("nl", "Stap de lus rond, met x voorop")],
)
def test_the_label_of_a_step_round_a_closed_loop_can_be_typed_back(language, text):
    game = chained()
    game.position = scene.scene("xyz", "a").play(scene.roll(3)).position
    labels = game.labels(language=language)
    assert labels["step x x"]["text"] == text
    for notation, label in labels.items():
        assert game.reads(label["text"], language=language) == notation
