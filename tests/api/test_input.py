"""Input as people send it, and the errors that it gets."""

import json
import tracemalloc
import unicodedata

import pytest

from tests.support.api import ROCKET, YUKON, Api, pointers, shared_client

api = Api(ROCKET)
START = f"/v1/games/{ROCKET}/start"
PLAYERS = {"players": ["Zoë", "李"]}
TAKE = {"type": "take_token", "city": "derby", "good": "steel"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize(
    "content_type", [None, "text/plain; charset=latin-1", "multipart/form-data"]
)
def test_a_body_is_json_whatever_it_is_called(encoding, mark, content_type):
    text = mark + json.dumps(PLAYERS, ensure_ascii=False)
    answer = shared_client().post(START, data=text.encode(encoding), content_type=content_type)
    assert answer.json["to_act"] == "Zoë"


@pytest.mark.parametrize(
    ("body", "where"),
    [
        (b"", "line 1, column 1"),
        (b'{\n  "players": [1 2]}', "line 2, column 17"),
        (b'{"a": "NaN",\n "b": NaN}', "line 2, column 7"),
        (b"[-Infinity]", "line 1, column 2"),
        ('{\n"players": ["Zoë"]}'.encode("cp1252"), "line 2, column 16"),
        ("{\n}".encode("utf-16")[:-1], "not UTF-16-LE at line 2, column 1"),
        (b'{"players": ["\xed\xa0\x80"]}', "not Unicode text at line 1, column 15"),
        (b"\x89PNG\r\n", "not UTF-8 at line 1, column 1"),
    ],
)
def test_what_is_not_json_gets_its_line_and_column(body, where):
    problem = api.refused("start", body, 400)
    assert problem["code"] == "invalid_json"
    assert where in problem["detail"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_lists_are_counted_in_the_text_whatever_its_encoding(encoding):
    lists = "[]," * 200_001
    too_many = api.refused("start", f'["\\"\u0122", {lists}0]'.encode(encoding))
    assert "lists and objects" in too_many["errors"][0]["detail"]
    in_a_string = api.refused("start", f'{{"players": "\\"\u0122{lists}"}}'.encode(encoding))
    assert pointers(in_a_string) == ["/players"]


def test_ids_and_players_match_in_any_spelling():
    zoe = unicodedata.normalize("NFD", " ZOË\t")
    moves = [
        {"type": "take_token", "city": "Derby ", "good": " STEEL", "player": zoe},
        {"type": "extend", "line": "MR", "hex": "ｇ６"},
    ]
    first = api.ok("start", PLAYERS | {"board": "England"})
    assert api.play(first, *moves) == api.play(
        first, TAKE, {"type": "extend", "line": "mr", "hex": "G6"}
    )


def test_a_long_name_can_be_referred_to_in_a_longer_normal_form():
    position = api.start(["é" * 40, "Bob"])
    assert api.play(position, TAKE | {"player": " " + "e\u0301" * 40})["ply"] == 1


@pytest.mark.parametrize(
    "name", ["", "  ", "x" * 41, "a\nb", "a\x00", "\x9b", "\ud800", 7, None, "ZOË", "zoe\u0308 "]
)
def test_bad_names(name):
    problem = api.refused("start", {"players": ["Zoë", name]})
    assert (problem["code"], pointers(problem)) == ("invalid_request", ["/players/1"])


@pytest.mark.parametrize("name", ["x" * 40, "<b>&\"'", "👩‍👩‍👧", "محمد", "{total}", "%s"])
def test_good_names_come_back_as_given(name):
    assert name in api.play(api.start([name, "Bob"]), TAKE)["events"][0]["text"]


def test_a_whole_float_is_a_number_and_null_is_leaving_out():
    setup = {
        "options": {"rounding": 500.0, "same_line_twice": None},
        "board": None,
        "rules_version": 1.0,
    }
    assert api.start(**setup)["state"]["options"]["rounding"] == 500


@pytest.mark.parametrize("value", ["1", 1.5, True, [1], 2, 10**400])
def test_other_values_are_no_rounding(value):
    assert pointers(api.refused("start", PLAYERS | {"options": {"rounding": value}})) == [
        "/options/rounding"
    ]


@pytest.mark.parametrize("value", ["true", 1, 0])
def test_other_values_are_no_flag(value):
    body = PLAYERS | {"options": {"same_line_twice": value}}
    assert pointers(api.refused("start", body)) == ["/options/same_line_twice"]


def test_an_unknown_field_gets_the_nearest_known_one():
    problem = api.refused("start", PLAYERS | {"optoins": {}, "state": None, "a/~\ud800": 1})
    assert (problem["code"], pointers(problem)) == (
        "invalid_request",
        ["/optoins", "/state", "/a~1~0?"],
    )
    assert '"options"' in problem["errors"][0]["detail"]


@pytest.mark.parametrize(
    ("route", "body", "pointer"),
    [
        ("start", '{"players": ["A", "B"], "players": ["A", "B"]}', "/players"),
        ("moves", '{"token": "", "moves": [{"type": "pass", "type": "pass"}]}', "/moves/0/type"),
        (
            "score/final",
            '{"players": [{"name": "A", "tokens": {"steel": 1, "steel": 2}}]}',
            "/players/0/tokens/steel",
        ),
    ],
)
def test_a_key_that_appears_twice(route, body, pointer):
    assert api.refused(route, body.encode())["errors"] == [
        {"pointer": pointer, "detail": "This key appears twice."}
    ]


@pytest.mark.parametrize(
    "body", [b"null", b"[]", b"7", b'"start"', b'{"rules_version": ' + b"9" * 5000 + b"}"]
)
def test_json_that_is_no_request(body):
    assert pointers(api.refused("start", body)) == [""]


@pytest.mark.parametrize("depth", [33, 500, 100_000, 1_000_000])
def test_deep_nesting(depth):
    body = b'{"players": ' + b"[" * (depth - 1) + b"]" * (depth - 1) + b"}"
    assert "32 levels" in api.refused("start", body)["detail"]


@pytest.mark.parametrize("item", [b"[" * 20 + b"]" * 20, b"{}", b'{"":{"":[]}}', b'"[",[]'])
def test_lists_and_objects_are_counted_before_they_are_built(item):
    body = b'{"players": [' + b",".join([item] * (2_000_000 // (len(item) + 1))) + b"]}"
    tracemalloc.start()
    problem = api.refused("start", body)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "200,000 lists and objects" in problem["detail"]
    assert peak < 20 * len(body)


def test_brackets_in_names_are_not_counted():
    record = {"setup": PLAYERS, "moves": [{"type": "pass", "player": '\\"' + "[" * 38}] * 10_000}
    assert api.refused("replay", record)["code"] == "not_your_turn"


def test_the_limit_on_a_body():
    body = json.dumps(PLAYERS).encode().ljust(2 * 1024 * 1024)
    assert api.ok("start", body)["ply"] == 0
    problem = api.refused("start", body + b" ", 413)
    assert (problem["code"], "2 MiB" in problem["detail"]) == ("too_large", True)


def test_the_limits_on_moves_and_on_errors():
    yukon = Api(YUKON)
    starts = [{"type": "start", "field": field} for field in ("C1.12", "E7.6")]
    board = shared_client().get(f"/v1/games/{YUKON}/boards/yukon").json | {"team_size": 1}
    record = {
        "setup": PLAYERS | {"custom_board": board},
        "moves": starts + [{"type": "roll", "die": 1}] * 19_998,
    }
    assert yukon.ok("replay", record)["ply"] == 20_000
    assert pointers(yukon.refused("replay", record | {"moves": [0] * 20_001})) == ["/moves"]
    assert pointers(yukon.refused("replay", record | {"moves": [0] * 20_000})) == [
        f"/moves/{n}" for n in range(100)
    ]
    assert len(pointers(yukon.refused("start", dict.fromkeys(map(str, range(5000)))))) == 100


def test_the_limit_on_a_sheet():
    sheet = {"players": ["Ann"], "entries": [{"type": "city", "players": []}] * 500}
    assert len(api.ok("score/sheet", sheet)["payouts"]) == 500
    assert pointers(api.refused("score/sheet", sheet | {"entries": sheet["entries"] * 2})) == [
        "/entries"
    ]


def test_set_ups_that_cannot_be_played():
    board = shared_client().get(f"/v1/games/{ROCKET}/boards/england").json
    assert api.start(custom_board=board)["state"]["board"] == "custom"
    for setup, pointer in [
        ({"players": ["Ann"]}, "/players"),
        ({"players": list("ABCDE")}, "/players"),
        (PLAYERS | {"board": "wales"}, "/board"),
        (PLAYERS | {"board": "england", "custom_board": board}, "/custom_board"),
    ]:
        problem = api.refused("replay", {"setup": setup})
        assert (problem["code"], pointers(problem)) == ("invalid_request", [f"/setup{pointer}"])


def test_another_version_and_another_games_record():
    assert api.refused("start", PLAYERS | {"rules_version": 2})["code"] == "unsupported_version"
    assert (
        api.refused("import", {"state": api.start()["state"], "rules_version": 2})["code"]
        == "unsupported_version"
    )
    record = {"game": YUKON, "setup": PLAYERS | {"dice": "table"}, "moves": [{"type": "roll"}]}
    assert api.refused("replay", record)["code"] == "wrong_game"


def test_a_fault_that_quotes_a_lone_surrogate_is_still_json():
    board = shared_client().get(f"/v1/games/{YUKON}/boards/yukon").json
    board["fields"][0]["id"] = "\ud800"
    assert "/custom_board/fields/0/id" in pointers(
        Api(YUKON).refused("start", PLAYERS | {"custom_board": board})
    )


def test_a_misspelt_type_is_named():
    problem = api.refusal(api.start(), {"tpye": "pass"})
    assert pointers(problem) == ["/moves/0/type", "/moves/0/tpye"]


def test_a_set_up_keeps_its_list_moves_in_a_record():
    assert api.ok("replay", {"setup": PLAYERS | {"list_moves": []}})["legal_moves"] == []
