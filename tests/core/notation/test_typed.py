"""Typed moves."""

import json

import pytest

from tests.core.notation.support import STARTED, VETO, rocket, yukon
from tests.games.rocket import scene as rocket_scene
from tests.games.yukon import scene as yukon_scene
from tests.support.api import ROCKET, YUKON, Api, pointers
from tests.support.processes import ROOT


@pytest.mark.parametrize(
    ("typed", "full"),
    [
        ("G6", "extend mr G6"),
        ("H9", "place H9"),
        ("  EXTEND \t Mr   g6 ", "extend mr G6"),
        ("Great Western C14", "extend gwr C14"),
        ('extend "great western" C14', "extend gwr C14"),
        ("london & north western A5", "extend lnwr A5"),
        ("London&North  Western A5", "extend lnwr A5"),
        ("Derby steel", "take derby steel"),
        ("ann:G6", "extend mr G6"),
        ('"Ann" : place h9', "place H9"),
        ("H9, H9 H11", "place H9, move H9 H11"),
        ("H9, move H11", "place H9, move H9 H11"),
        ("H9, H11", "place H9, place H11"),
        (",;\r\nH9 ;; ,\n\nG6\u2028", "place H9, extend mr G6"),
    ],
)
def test_what_people_type_in_stephensons_rocket(typed, full):
    assert rocket().reads(typed) == full


def test_three_fields_are_three_pips():
    assert yukon(f"{STARTED}, 3").reads("C1.1, C1.2, C1.3") == (
        "enter C1.12 C1.1, enter C1.1 C1.2, enter C1.2 C1.3"
    )


def test_dutch_verbs_and_goods_are_read_only_in_dutch():
    typed = "verleng Midland G6, pak Derby staal, plaats H9, verplaats H11, take london bier"
    assert rocket().reads(typed, language="nl") == (
        "extend mr G6, take derby steel, place H9, move H9 H11, take london brewing"
    )
    assert rocket(VETO).reads("pas, veto, bied 1 J4", language="nl") == "pass, veto, bid 1 J4"
    assert yukon().reads("begin C1.12, E7.6, gooi 1, zet C1.1", language="nl") == (
        f"{STARTED}, roll 1, enter C1.12 C1.1"
    )
    for typed in ("verleng mr G6", "derby staal", "take derby staal"):
        assert rocket().problem(typed)["code"] == "unreadable_move"


def test_a_move_in_a_veto_needs_its_verb():
    bidding = rocket(f"{VETO}, Bob: veto")
    assert bidding.reads("bid K6") == "bid 1 K6"
    assert bidding.problem("bid 1")["code"] == "ambiguous_move"
    for typed in ("K6", "1 K6", "1"):
        problem = bidding.problem(typed)
        assert problem["code"] == "unreadable_move"
        assert "bid 1 K6" in problem["candidates"]


def test_a_move_of_a_piece_needs_its_last_word():
    assert rocket("H9").problem("move H9")["code"] == "unreadable_move"
    assert rocket("H9").problem("move")["code"] == "unreadable_move"
    for typed in ("enter", "enter C1.12", "C1.12"):
        assert yukon(f"{STARTED}, 3").problem(typed)["code"] == "unreadable_move"


def test_an_ambiguous_move_names_the_first_twenty():
    problem = rocket().problem(",H9,,derby")
    assert (problem["code"], problem["move_index"]) == ("ambiguous_move", 1)
    assert problem["candidates"] == ["take derby steel", "take derby textiles"]
    assert "rule" not in problem
    places = [full for full in rocket().labels() if full.startswith("place")]
    assert rocket().problem("place")["candidates"] == places[:20] != places


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("place H7", "next_to_locomotive"),
        ("F6", "hex_occupied"),
        ("Midland H9", "out_of_reach"),
        ("derby leather", "token_unavailable"),
        ("H9 H11", "not_your_station"),
        ("place Z99", "unknown_hex"),
        ("extend Great Western Z99", "unknown_hex"),
        ("extend Midlands G6", "unknown_line"),
        ("take paris steel", "unknown_city"),
        ("veto", "wrong_phase"),
        ("bid 1 G6", "wrong_phase"),
        ("Bob: G6", "not_your_turn"),
        ("Bob: derby", "not_your_turn"),
        ("Nobody: place H9", "not_your_turn"),
    ],
)
def test_a_whole_move_gets_its_own_refusal(typed, code):
    problem = rocket().problem(f"take london steel, {typed}")
    assert (problem["code"], problem["move_index"]) == (code, 1)
    assert problem["rule"].startswith("SR-")


def test_a_whole_move_without_its_verb_is_of_the_type_that_fits_the_phase():
    assert yukon().problem("C1.2")["code"] == "not_a_start_field"
    problem = yukon(f"{STARTED}, 3").problem("C1.12 C1.3")
    assert (problem["code"], problem["rule"]) == ("not_adjacent", "GY-3.1")
    assert yukon(STARTED).problem("C1.12 C1.1")["code"] == "unreadable_move"


@pytest.mark.parametrize(
    "typed",
    [
        *("hello", "G6 mr", "1 G6", "place H9 H11", "take derby gold", "Ann:", ":", '"place" H9'),
        *('place "H9', 'place "\\x"', 'place "\\ud800"', "place \ud800", "place \x00", 'place ""'),
        pytest.param("place " + "x" * 41, id="a long id"),
        pytest.param("G6 " * 300_000, id="many words"),
        pytest.param('\\"' * 200_000, id="many quotes"),
        pytest.param("a" + "\u0301\u0316" * 100_000, id="many accents"),
        pytest.param(("\u0301\u0316" * 50 + " ") * 60, id="many words of accents"),
    ],
)
def test_what_is_no_move_is_unreadable(typed):
    problem = rocket().problem(f"take london steel; {typed}")
    assert (problem["code"], problem["move_index"]) == ("unreadable_move", 1)
    assert set(problem["candidates"]) <= set(rocket().labels())
    assert "You could type" in problem["detail"]
    assert problem["detail"].isprintable()
    assert len(problem["detail"]) < 300


def test_an_unreadable_move_is_told_what_comes_nearest():
    assert rocket().problem("G6 mr")["candidates"] == ["extend mr G6"]
    assert rocket().problem("hello")["candidates"] == []
    assert rocket(VETO).problem("hallo", language="nl")["detail"] == (
        '"hallo" is geen zet die nu kan. Typ bijvoorbeeld pass of veto.'
    )


def test_after_the_end_a_move_is_game_over():
    file = ROOT / "tests/fixtures/records/stephensons-rocket-tracks-used.json"
    token = Api(ROCKET).ok("replay", json.loads(file.read_bytes()))["token"]
    for typed, code in [("pass", "game_over"), ("take", "game_over"), ("hi", "unreadable_move")]:
        problem = Api(ROCKET).refused("moves", {"token": token, "notation": typed})
        assert problem["code"] == code
        assert "The game is over." in problem["detail"]


def test_roll_is_always_a_full_form():
    table, referee = yukon(STARTED), yukon(STARTED, dice="referee")
    assert table.reads("roll 3") == table.reads("3") == "roll 3"
    assert table.problem("roll")["code"] == "die_required"
    assert table.problem("gooi", language="nl")["code"] == "die_required"
    assert table.problem("roll 7")["code"] == "unreadable_move"
    assert referee.problem("roll 3")["code"] == referee.problem("3")["code"] == "die_not_allowed"
    thrown = referee.answer("roll", include=["played"])
    die = thrown["events"][0]["die"]
    assert thrown["played"] == [
        {"ply": 3, "player": "Ann", "move": {"type": "roll", "die": die}, "notation": f"roll {die}"}
    ]
    record = {"setup": {"players": ["Ann", "Bob"]}, "notation": f"{STARTED}, 4"}
    assert Api(YUKON).ok("replay", record)["state"]["pips"] == 4


def test_odd_ids_and_players_are_written_as_json_strings():
    board = rocket_scene.board({"A1": ["steel"], "A3": ["steel"]})
    board["lines"][0] |= {"id": 'a, "b"; c', "name": "Line: North"}
    board["places"][-2] |= {"id": "Zürich_1.a-b", "name": "Twin"}
    board["places"][-1] |= {"id": "pass", "name": "Twin"}
    game = rocket(players=["Mary Ann", "a: b, c"], custom_board=board)
    line = 'extend "a, \\"b\\"; c" C9'
    assert {line, "take Zürich_1.a-b steel", "take pass steel"} <= set(game.labels())
    assert game.reads(f'Mary Ann: {line}, pass steel, "a: b, c": zurich_1.A-B') == (
        f"{line}, take pass steel, take Zürich_1.a-b steel"
    )
    assert game.reads("Line: North C9") == game.reads("Mary Ann: Line: North C9") == line
    assert game.problem("pass")["code"] == "wrong_phase"
    assert game.problem("Twin")["candidates"] == ["take Zürich_1.a-b steel", "take pass steel"]


def test_a_full_form_goes_by_ids_whatever_the_names():
    board = rocket_scene.board()
    board["lines"][0]["name"] = "Blue"
    assert rocket(custom_board=board).problem("extend blue C9")["code"] == "out_of_reach"
    assert rocket(custom_board=board).reads("blue C9") == "extend red C9"


def test_fields_that_are_verbs_or_numbers():
    text = json.dumps(yukon_scene.board())
    for old, new in {"a": "start", "b": "roll", "f": "2", "e": "enter"}.items():
        text = text.replace(f'"{old}"', f'"{new}"')
    game = yukon("start start, o", custom_board=json.loads(text))
    assert game.reads("2, 2, enter") == "roll 2, enter start 2, enter 2 enter"
    assert game.reads('1, "roll"') == game.reads("1, enter roll") == "roll 1, enter start roll"
    assert game.problem("1, roll")["code"] == "wrong_phase"


def test_moves_and_notation_go_together_only_if_one_is_empty():
    game, moves = rocket(), [{"type": "place_station", "hex": "H9"}]
    assert game.reads("G6", moves=[]) == "extend mr G6"
    assert game.reads("", moves=moves) == game.reads(" ,\n", moves=moves) == "place H9"
    problem = game.problem("G6", moves=moves)
    assert (problem["code"], pointers(problem)) == ("invalid_request", ["/notation"])


def test_import_and_replay_take_notation():
    api, setup = Api(ROCKET), {"players": ["Ann", "Bob", "Cas"]}
    expected = rocket("G6, derby steel").position["state"]
    body = {"notation": "G6, derby steel"}
    assert api.ok("import", {"state": rocket().position["state"], **body})["state"] == expected
    english = api.ok("replay", {"setup": setup, **body})
    dutch = api.ok("replay", {"setup": setup, "notation": "G6, derby staal", "language": "nl"})
    assert english["state"] == expected
    assert english["token"] == dutch["token"]


def test_a_long_game_of_another_board_is_refused_at_its_first_strange_id():
    problem = rocket().problem("place H9" + ", place Z99" * 1999)
    assert (problem["code"], problem["move_index"]) == ("unknown_hex", 1)


def test_the_limits_are_checked_before_any_move():
    game = rocket("place H9, place B2, place H12, take derby steel, place K12, place E10")
    there = ["H9 H8", "B2 B7", "H12 H13", "H13 H12", "K12 K13", "K13 K12"]
    back = ["H8 H9", "B7 B2", *there[2:]]
    shuffles = (there + back) * 170
    full = [f"move {each}" for each in shuffles]
    assert game.answer(",,".join(shuffles[:100] + full[100:2000]))["ply"] == 2006
    for parts, limit in [(full[:2000], "2,000"), (shuffles[:100], "100")]:
        problem = game.problem(",".join(["hello", *parts]))
        assert (problem["code"], pointers(problem)) == ("invalid_request", ["/notation"])
        assert limit in problem["detail"]
