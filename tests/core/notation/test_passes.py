"""`assume_passes`."""

import random

import pytest

from referee.games import rocket as rules
from tests.conformance.kit import random_record, random_setup
from tests.core.notation.support import SHAREHOLDERS, VETO, rocket, yukon
from tests.support.api import ROCKET, Api, pointers


@pytest.mark.parametrize(
    ("typed", "applied"),
    [
        ("place H12", "pass, pass, place H12"),
        ("H12", "pass, pass, place H12"),
        ("Ann: H12", "pass, pass, place H12"),
        ("veto", "veto"),
        ("Bob: veto", "veto"),
        ("cas: veto", "pass, veto"),
        ("veto, Cas: bid K6", "veto, pass, bid 1 K6"),
        ("veto, bid K6, H12", "veto, bid 1 K6, pass, place H12"),
        ("veto, bid K6, Ann: bid", "veto, bid 1 K6, bid 1 J4"),
        ("Cas: pass", ""),
        ("Cas: pass, Bob: pass", "pass"),
        ("pass, pass, pass, pass, H12", "pass, pass, place H12"),
        ("", ""),
    ],
)
def test_who_passes_unasked(typed, applied):
    game = rocket(VETO)
    assert game.reads(typed, assume_passes=True) == applied
    assert game.answer(typed, assume_passes=True) == game.answer(applied)


def test_a_dutch_pass_is_skipped_too():
    assert rocket().reads("pas, G6", assume_passes=True, language="nl") == "extend mr G6"


def test_a_veto_that_is_open_after_the_last_move_stays_open():
    answer = rocket(SHAREHOLDERS).answer("mr J4", assume_passes=True)
    assert (answer["state"]["phase"], answer["to_act"]) == ("veto_call", "Bob")


def test_move_index_counts_what_was_sent():
    game = rocket(VETO)
    for typed, code in [
        ("F6", "hex_occupied"),
        ("manchester", "ambiguous_move"),
        ("veto", "wrong_phase"),
    ]:
        problem = game.problem(f"Cas: pass, H12, pass, {typed}", assume_passes=True)
        assert (problem["code"], problem["move_index"]) == (code, 3)


def test_nothing_is_assumed_unless_it_is_asked_for():
    assert rocket(VETO).problem("place H12", assume_passes=False)["code"] == "wrong_phase"
    assert pointers(yukon().problem("C1.12", assume_passes=True)) == ["/assume_passes"]


def test_a_game_without_its_passes_is_the_same_game():
    api = Api(ROCKET)
    for rng in map(random.Random, range(6)):
        record = random_record(rules, rng, random_setup(rules, rng, bundled=True))
        whole = api.ok("replay", record | {"include": ["played"]})
        said = [each for each in whole["played"] if each["notation"] != "pass"]
        moves = [each["move"] | {"player": each["player"]} for each in said]
        body = record | {"moves": moves, "assume_passes": True, "include": ["played"]}
        assert len(moves) < whole["ply"]
        assert api.ok("replay", body)["played"] == whole["played"][: said[-1]["ply"]]


def test_a_record_without_passes_can_be_corrected_in_the_middle():
    api, setup = Api(ROCKET), {"players": ["Ann", "Bob", "Cas"]}

    def replay(notation, **more):
        body = {"setup": setup, "notation": notation, "include": ["played"], **more}
        return api.send("replay", body).json

    noted = replay("H9, london steel, gwr C14, H12, mr I6, K12, mr J5, B7", assume_passes=True)
    with_passes = ", ".join(each["notation"] for each in noted["played"])
    # Ann did not take a token, but a share, so there is one more player to ask in each veto.
    corrected = (
        with_passes.replace("take london steel", "extend mr H5")
        .replace("I6", "H4")
        .replace("J5", "I4")
    )
    assert replay(corrected)["code"] == "wrong_phase"
    for notation in (corrected, corrected.replace("pass, ", "")):
        played = replay(notation, assume_passes=True)["played"]
        assert [each["player"] for each in played if each["notation"] == "pass"] == ["Ann", "Cas"]


def test_the_longest_list_of_passes_is_skipped():
    moves = [{"type": "pass"}] * 19_999 + [{"type": "place_station", "hex": "H9"}]
    assert rocket().reads("", moves=moves, assume_passes=True) == "place H9"
