"""`language`, and the routes for layouts, pictures and reviews."""

import json
import struct

import pytest
from click.testing import CliRunner

from referee import cli
from referee.api.openapi.examples import TOKEN
from referee.api.routes.stateless import by_name
from referee.registry import BUILT_IN
from referee.service.token_games import TokenGames
from tests.core.notation.support import VETO, rocket
from tests.games.rocket.scene import board
from tests.support.api import ROCKET, YUKON, Api, pointers, shared_client
from tests.support.processes import KEY, ROOT

SETUP = {"players": ["Ann", "Bob"]}
PAYS = {"game": ROCKET, "setup": SETUP, "notation": "derby steel, G6"}
api = Api(ROCKET)


def examples():
    for path, item in shared_client().get("/openapi.json").json["paths"].items():
        if "post" in item and "/matches" not in path:
            _, _, _, game, route = path.split("/", 4)
            body = item["post"]["requestBody"]["content"]["application/json"]["example"]
            if body.get("token") == TOKEN:
                dice = {"dice": "table"} if game == YUKON else {}
                body["token"] = Api(game).start(**dice)["token"]
            yield Api(game), route, body


def test_every_body_takes_a_language_and_names_those_that_there_are():
    for each, route, body in examples():
        assert each.send(route, body | {"language": "NL-be"}).status_code == 200, route
        problem = each.refused(route, body | {"language": "fr"})
        assert (problem["code"], pointers(problem)) == ("invalid_request", ["/language"])
        assert "en, nl" in problem["detail"]


@pytest.mark.parametrize(
    "language", ["", "dutch", "nl-", 5, ["nl"], "nl" + "-a" * 100_000], ids=range(6)
)
def test_what_is_no_language_is_told_so(language):
    problem = api.refused("start", SETUP | {"language": language})
    assert (problem["code"], pointers(problem)) == ("invalid_request", ["/language"])


def test_the_language_holds_in_the_pool_and_for_its_request_only():
    token = api.ok("replay", PAYS)["token"]
    dutch = api.send("picture", {"token": token, "language": "nl"}).text
    english = api.send("picture", {"token": token}).text
    assert ("2.000" in dutch, "2,000" in dutch, "2,000" in english) == (True, False, True)
    many = {"setup": SETUP, "notation": "place H7," * 500}
    assert " locomotief " in api.refused("replay", many | {"language": "nl"})["detail"]
    assert " next to " in api.refused("replay", many)["detail"]


def test_a_records_setup_may_be_the_body_that_started_it():
    asked = {"language": "nl", "include": ["played"]}
    record = PAYS | {"setup": SETUP | asked}
    assert api.ok("replay", record) == api.ok("replay", PAYS | asked)
    assert api.ok("replay", record | {"language": "en", "include": []}) == api.ok("replay", PAYS)


def test_a_table_is_scored_in_dutch():
    counts = {"places": 5, "players": [{"name": "Ann", "shares": 3}], "language": "nl"}
    assert "5.000" in api.ok("score/merger", counts)["payouts"][0]["text"]


def test_accept_language_is_ignored():
    path, headers = f"/v1/games/{ROCKET}/start", {"Accept-Language": "nl"}
    assert (
        api.client.post(path, json=SETUP, headers=headers).json["prompt"] == api.start()["prompt"]
    )


def test_a_boards_faults_are_in_dutch_and_those_of_a_request_are_not():
    faulty = board()
    faulty["lines"][0]["start"] = "nowhere"
    for route, body in [("start", SETUP), ("layout", {})]:
        body = body | {"language": "nl"}
        problem = api.refused(route, body | {"custom_board": faulty})
        assert problem["code"] == "invalid_board"
        assert "Het bord heeft geen plaats" in problem["detail"]
        problem = api.refused(route, body | {"custom_board": faulty | {"supply": {"tracks": "x"}}})
        form, rules = (each["detail"] for each in problem["errors"])
        assert form == "Moet een geheel getal zijn."
        assert rules.startswith("Het bord heeft geen plaats")
    assert api.refused("start", {"language": "nl"})["detail"] == api.refused("start", {})["detail"]


@pytest.mark.parametrize("name", ["invisible-names", "name-override"])
def test_only_a_new_game_refuses_a_name_that_cannot_be_read(name):
    setup = json.loads((ROOT / f"tests/fixtures/names/{name}.start.json").read_bytes())
    problem = api.refused("start", setup)
    assert problem["code"] == "invalid_request"
    assert "U+20" in problem["detail"]
    assert api.ok("replay", {"setup": setup})["to_act"] == setup["players"][0]


def test_start_has_played_nothing_and_include_knows_its_values():
    assert api.start(include=["played"])["played"] == []
    assert pointers(api.refused("start", SETUP | {"include": ["played", "x"]})) == ["/include/1"]


def test_a_suggestion_has_its_notation():
    game = rocket()
    body = {"token": game.position["token"], "level": "easy", "count": 3}
    for each in api.ok("suggest", body)["suggestions"]:
        assert game.answer(each["notation"]) == game.answer(moves=[each["move"]])


@pytest.mark.parametrize("game", [ROCKET, YUKON])
def test_a_layout_is_of_a_token_a_board_or_a_custom_board(game):
    each = Api(game)
    layout = each.ok("layout", {})
    custom = {"custom_board": layout["board"]}
    assert layout.keys() == {"board", "width", "height", "spots", "warnings"}
    for body in (
        {"board": layout["board"]["id"]},
        custom,
        {"token": each.start(**custom)["token"]},
    ):
        assert each.ok("layout", body) == layout
    for body in ({"board": "nowhere"}, custom | {"token": each.start()["token"]}):
        assert each.refused("layout", body)["code"] == "invalid_request"
    assert each.refused("layout", {"token": "x"})["code"] == "invalid_token"


def test_a_picture_takes_panel_marks_and_width():
    token = {"token": api.start()["token"]}
    alone = api.send("picture", token | {"panel": False}).text
    assert alone.count("<svg") == 1
    assert len(api.send("picture", token | {"panel": False, "marks": ["g6"]}).text) > len(alone)
    for body, width in [({}, 1200), ({"width": 200, "panel": False, "marks": ["G6"]}, 200)]:
        response = api.send("picture.png", token | body)
        assert response.content_type == "image/png"
        assert struct.unpack(">4s12xI", response.data[:20]) == (b"\x89PNG", width)
    for route, key, value, pointer in [
        ("picture", "marks", ["G6", "Z99"], "/marks/1"),
        ("picture", "marks", ["G6"] * 201, "/marks"),
        ("picture", "width", 600, "/width"),
        ("picture.png", "width", 199, "/width"),
        ("picture.png", "width", 2401, "/width"),
    ]:
        assert pointers(api.refused(route, token | {key: value})) == [pointer]


def test_a_review_counts_the_plies_that_were_applied():
    setup = {"players": ["Ann", "Bob", "Cas"]}
    record = {"setup": setup, "notation": f"{VETO}, H12", "assume_passes": True}
    last = api.ok("replay", record | {"include": ["played"]})
    review = api.ok("review", record | {"after": 8})
    assert review["next_after"] is None
    assert [(ply["ply"], ply["player"], ply["notation"]) for ply in review["plies"]] == [
        (each["ply"], each["player"], each["notation"]) for each in last["played"][8:]
    ]
    assert review["plies"][-1]["final_scores"] == [
        each["final_score"] for each in last["standings"]
    ]
    (best,) = api.ok("suggest", {"token": rocket(VETO).position["token"]})["suggestions"]
    assert review["plies"][0]["best"] == best["notation"]
    assert pointers(api.refused("review", record | {"after": 12})) == ["/after"]
    assert api.refused("review", record | {"notation": "G6, G6"})["move_index"] == 1


def test_a_throw_is_no_choice():
    review = Api(YUKON).ok("review", {"setup": SETUP, "notation": "C1.12, E7.6, 3", "after": 2})
    assert review["plies"] == [
        {"ply": 3, "player": "Ann", "notation": "roll 3", "final_scores": [0, 0]}
        | {"best": None, "loss": None}
    ]


def command(name, record, *options):
    arguments = [name, "-", *options]
    return CliRunner().invoke(cli.main, arguments, json.dumps(record), catch_exceptions=False)


def test_the_review_command_prints_each_players_worst_moves():
    record = PAYS | {"notation": "B2, O11"}
    plies = api.ok("review", record)["plies"]
    worst = max(plies, key=lambda ply: ply["loss"])
    assert json.loads(command("review", record, "--json").stdout)["plies"] == plies
    assert command("review", record, "--count=1").stdout.splitlines() == [
        "Ann:",
        "  Move {ply}, {notation}, loses {loss:,.0f}. Best: {best}".format(**worst),
        "Bob: no move gave anything away.",
    ]


@pytest.mark.parametrize("name", ["replay", "review"])
def test_a_command_names_a_move_that_is_unclear(name):
    result = command(name, PAYS | {"notation": "G6, derby", "language": "nl"})
    assert result.exit_code == 1
    assert result.stdout.startswith(
        'Zet 2 (move_index 1) is onduidelijk, ambiguous_move: Met "derby"'
    )


def test_only_what_can_take_long_is_work_for_the_pool():
    game = BUILT_IN[ROCKET]
    operations = by_name(game, TokenGames(game, [KEY]))
    bundled, custom = ({"token": api.start(**x)["token"]} for x in ({}, {"custom_board": board()}))
    passes = {"moves": [{"type": "pass"}] * 600}
    for route, body, slow in [
        ("moves", bundled | {"notation": "G6, H9", "include": ["labels", "played"]}, False),
        ("moves", bundled | {"notation": "G6," * 20}, False),
        ("moves", bundled | {"notation": "G6," * 500}, True),
        ("moves", custom | {"notation": "G6," * 20}, True),
        ("moves", bundled | passes, False),
        ("moves", bundled | passes | {"assume_passes": True}, True),
        ("moves", custom, False),
        ("moves", custom | {"include": ["labels"]}, True),
        ("replay", {"setup": {"custom_board": {}, "include": ["labels"]}}, True),
        ("explain", bundled, False),
        ("explain", custom, True),
        ("layout", {}, False),
        ("layout", {"custom_board": {}}, True),
    ]:
        assert operations[route].slow(body) == slow, (route, body.keys())


def test_a_boards_faults_of_form_are_in_dutch_too_but_not_a_requests():
    api = Api(ROCKET)
    board = api.ok("layout", {})["board"] | {"supply": {"tracks": 9999}, "hexes": None, "naam": 1}
    body = {"players": ["Ann", "Bob"], "custom_board": board, "language": "nl"}
    details = [fault["detail"] for fault in api.refused("start", body)["errors"]]
    assert details[:3] == [
        "Moet van 0 tot en met 500 zijn.",
        "Mag niet null zijn.",
        'Onbekend veld "naam". Het meest gelijkende veld is "name".',
    ]
    assert (
        "Must be from 0 to 500." in api.refused("start", body | {"board": 7})["errors"][1].values()
    )


@pytest.mark.parametrize(
    ("game", "typed", "code"),
    [
        (ROCKET, "Z9", "unknown_hex"),
        (ROCKET, "mr Z9", "unknown_hex"),
        (ROCKET, "mr home", "unreadable_move"),
        (YUKON, "Z9.1", "unknown_field"),
        (YUKON, "hello", "unreadable_move"),
    ],
)
def test_a_whole_move_without_its_verb_may_name_a_spot_that_is_not_there(game, typed, code):
    record = {"setup": {"players": ["Ann", "Bob"]}, "notation": typed}
    assert Api(game).refused("replay", record)["code"] == code
