"""Typed moves, languages, labels, reasons and pictures, in a match."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from referee.matches import rendering
from referee.runtime.queue import Priority
from tests.matches.moves import MIDLAND, STEEL
from tests.support.api import ROCKET, YUKON, Api, pointers
from tests.support.matches import Table, bearer, checked, new_key
from tests.support.processes import ROOT

ALL = {"language": "nl-BE", "include": ["played", "labels"], "list_moves": ["extend", "take_token"]}
QUERY = "language=nl-BE&include=played,labels&list_moves=extend,take_token"


def test_a_position_is_as_a_token_would_give_it(host):
    table, api = Table(host, ROCKET, **ALL), Api(ROCKET)

    def same(position, expected):
        assert position | {"token": "", "game_id": ""} == expected | {"token": "", "game_id": ""}

    first = api.start(**ALL)
    same(table.created["match"]["position"], first)
    typed = ALL | {"notation": "Derby staal; g6"}
    expected = api.ok("moves", {"token": first["token"]} | typed)
    same(table.post("moves", "Ann", {"ply": 0} | typed)["position"], expected)
    same(table.get(f"?since=0&{QUERY}")["position"], expected)
    assert table.get(f"/positions/2?{QUERY}")["played"] == expected["played"][1:]
    assert table.get("/record")["moves"] == [move | {"player": "Ann"} for move in (STEEL, MIDLAND)]
    assert table.get("/record")["setup"] == {"players": ["Ann", "Bob"]}
    assert table.play("Ann", STEEL, MIDLAND, ply=0)["position"]["ply"] == 2, "the same request"
    unmoved = api.ok("moves", {"token": expected["token"]} | ALL)
    same(table.post("join", "Bob", {"invite": table.invites["Bob"]} | ALL)["position"], unmoved)
    same(table.post("orders", "Bob", ALL)["position"], unmoved)
    assert table.post("resign", "Bob", ALL)["position"]["prompt"] == "Het spel is afgelopen."


def test_refusals_of_typed_moves(host):
    key = new_key()
    table = Table(host, YUKON, keys={"Ann": key, "Bob": key})

    def refused(**body):
        return table.post("moves", key, {"ply": 0} | body, 422)

    early = refused(notation="C1.12, E7.6,, gooi, C1.1", language="nl")
    assert (early["code"], early["move_index"]) == ("roll_must_be_last", 3)
    assert early["detail"].startswith("Een worp")
    unclear = refused(notation="C1.12, start")
    assert (unclear["code"], unclear["move_index"]) == ("ambiguous_move", 1)
    assert "start E7.6" in unclear["candidates"]
    assert pointers(refused()) == ["/moves"]
    assert pointers(refused(notation="roll", assume_passes=True)) == ["/assume_passes"]
    assert pointers(refused(notation="roll", language="fr")) == ["/language"]
    long = refused(notation="C1.12, " + "enter C1.1 C1.2, " * 200, language="nl")
    assert long["detail"] == refused(notation="C1.12, enter C1.1 C1.2", language="nl")["detail"]


@pytest.mark.parametrize(
    ("route", "query", "body"),
    [
        ("layout", "", {}),
        ("explain", "spots=H7&language=nl", {"spots": ["H7"], "language": "nl"}),
        ("explain", "spots=H6&spots=g6", {"spots": ["H6", "G6"]}),
        ("picture", "panel=false&marks=G6&marks=H9", {"panel": False, "marks": ["G6", "H9"]}),
        ("picture.png", "width=200&language=nl", {"width": 200, "language": "nl"}),
    ],
)
def test_a_look_is_as_with_a_token(host, route, query, body):
    api = Api(ROCKET)
    expected = api.send(route, {"token": api.start()["token"]} | body)
    answer = host.get(f"{Table(host, ROCKET, keys={}).path}/{route}?{query}")
    assert (answer.status_code, answer.content_type) == (200, expected.content_type)
    assert answer.data == expected.data


def test_after_an_early_end_nothing_can_be_done_anywhere(host):
    table = Table(host, ROCKET)
    table.post("resign", "Ann", {})
    picture = host.get(f"{table.path}/picture").text
    assert ("The game is over. Bob wins." in picture, "first action" in picture) == (True, False)
    explanation = table.get("/explain?spots=G6")
    assert (explanation["moves"], explanation["refusals"][0]["code"]) == ([], "game_over")
    assert pointers(table.get("/explain", status=422)) == ["/spots"]


@pytest.mark.parametrize("sample", ["invisible-names", "name-override"])
def test_names_that_deceive_begin_no_match(host, sample):
    setup = (ROOT / "tests" / "fixtures" / "names" / f"{sample}.start.json").read_bytes()
    response = host.post(f"/v1/games/{ROCKET}/matches", data=b'{"setup": %s}' % setup)
    assert pointers(checked(response, 422, None))[0].startswith("/setup/players/")


def test_equal_pictures_are_drawn_once(host, monkeypatch):
    table, drawn, in_pool = Table(host, YUKON), [], rendering.prepared_in_pool
    monkeypatch.setattr(
        rendering, "prepared_in_pool", lambda *job: drawn.append(job[1]) or in_pool(*job)
    )
    with ThreadPoolExecutor(8) as threads:
        (first,) = set(threads.map(lambda _: host.get(f"{table.path}/picture").data, range(16)))
    table.type("Ann", "C1.12")
    assert host.get(f"{table.path}/picture", headers=bearer(table.keys["Bob"])).data != first
    assert drawn == [Priority.OTHER, Priority.PLAYER]


def test_a_typed_move_with_a_comma_in_it_can_be_sent_again(host):
    key = new_key()
    table = Table(host, YUKON, keys={"Ann": key, "Bob": key})
    now = table.type(key, "C1.12, E7.6, roll")["position"]
    label = table.get("?include=labels")["position"]["labels"][0]["text"]
    body = {"ply": now["ply"], "notation": label}
    assert "," in label
    assert table.post("moves", key, body) == table.post("moves", key, body)
