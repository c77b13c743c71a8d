"""Creating a match, keys, invites, and the order of the checks."""

import json

import pytest

from schemas.server import Problem
from tests.matches.moves import MIDLAND, PASS, ROLL, STARTS, STEEL, computer, place
from tests.support.api import ROCKET, YUKON, new_client, pointers
from tests.support.matches import Table, checked, listing, new_key

PLAYERS = {"players": ["Ann", "Bob"]}


def test_a_new_match(host):
    table = Table(host, ROCKET, ["Ann", "Bob", "Cas"], keys={}, computers=[computer(" BOB")])
    match = table.created["match"]
    assert table.path == f"/v1/games/{ROCKET}/matches/{table.id}"
    assert list(table.invites) == ["Ann", "Cas"]
    assert [(seat["level"], seat["joined"]) for seat in match["seats"]] == [
        (None, False),
        ("easy", True),
        (None, False),
    ]
    assert [event["type"] for event in match["position"]["events"]] == ["turn_started"]
    assert (match["you"], match["deadline"], match["outcome"]) == ([], None, None)
    assert table.get("?since=-1") == match
    assert table.get()["position"]["events"] == []


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"setup": PLAYERS | {"dice": "table"}}, "/setup/dice"),
        ({"setup": {"players": ["Ann", "ann"]}}, "/setup/players/1"),
        ({"computers": [computer("Cas")]}, "/computers/0/player"),
        ({"computers": [computer("Ann"), computer("ann")]}, "/computers/1/player"),
        ({"computers": [computer("Ann"), computer("Bob")]}, "/computers"),
        ({"computers": [computer("Ann", "hard")]}, "/computers/0/level"),
        ({"seconds_per_move": 1}, "/seconds_per_move"),
        ({"seconds_per_move": 2_592_001}, "/seconds_per_move"),
    ],
)
def test_a_match_that_cannot_be(host, body, pointer):
    response = host.post(f"/v1/games/{YUKON}/matches", json={"setup": PLAYERS} | body)
    problem = checked(response, 422, Problem())
    assert (problem["code"], pointers(problem)) == ("invalid_request", [pointer])


def test_the_first_key_gets_the_seat(host):
    table, key = Table(host, ROCKET, keys={}), new_key()
    invite = {"invite": table.invites["Bob"]}
    joined = table.post("join", key, invite)
    assert joined["revision"] > table.created["match"]["revision"]
    assert joined["you"] == [{"player": "Bob", "orders": {"play_forced": False, "pass_on": []}}]
    assert table.post("join", key, {"invite": f" {invite['invite']}\n"}) == joined
    assert table.post("join", new_key(), invite, 409)["code"] == "seat_taken"
    for stranger in (Table(host, ROCKET).invites["Bob"], "", "\ud800"):
        assert table.post("join", key, {"invite": stranger}, 403)["code"] == "forbidden"
    assert table.get(who=new_key()) == joined | {"you": []}


def test_a_match_can_be_played_before_all_have_joined(host):
    table = Table(host, ROCKET, keys={"Ann": new_key()}, seconds_per_move=60)
    assert table.play("Ann", STEEL, MIDLAND)["deadline"] is None
    assert table.play("Ann", STEEL, status=422)["code"] == "not_your_turn"


@pytest.mark.parametrize(
    "header",
    [None, "Bearer", "Bearer " + "k" * 21, "Bearer " + "k" * 201, "Bearer é" * 22, "k" * 30],
)
def test_a_missing_or_malformed_key_comes_before_all_else(host, header):
    headers = {"Authorization": header} if header else {}
    for response in (
        host.post(f"/v1/games/{ROCKET}/matches/nothing/moves", data="?", headers=headers),
        host.get("/v1/matches?wait=x", headers=headers),
    ):
        assert checked(response, 401, None)["code"] == "unauthorized"
        assert response.headers["WWW-Authenticate"].startswith("Bearer")


@pytest.mark.parametrize("key", ["k" * 22, "A-z0._~+/=" * 20])
def test_the_shortest_key_and_the_longest(host, key):
    assert Table(host, YUKON, keys={"Bob": key}).get(who=key)["you"][0]["player"] == "Bob"


def test_the_order_of_the_checks(host):
    table = Table(host, YUKON)
    table.play("Ann", STARTS[0])
    bad = {"ply": 7, "moves": [ROLL, ROLL]}
    for path in (table.path.replace(YUKON, ROCKET), table.path[:-1], table.path + "%00"):
        assert checked(host.get(path), 404, None)["code"] == "not_found"
    assert table.post("moves", new_key(), bad, 403)["code"] == "forbidden"
    stale = table.post("moves", "Ann", bad, 409)
    assert (stale["code"], stale["current_ply"]) == ("stale_ply", 1)
    early = table.play("Ann", ROLL, ROLL, status=422)
    assert (early["code"], early["move_index"]) == ("roll_must_be_last", 1)
    assert table.play("Ann", STARTS[1], status=422)["code"] == "not_your_turn"
    assert table.play("Bob", STARTS[0], status=422)["code"] == "field_occupied"
    table.post("resign", "Bob", {})
    assert table.post("moves", "Ann", bad, 409)["code"] == "stale_ply"
    assert table.play("Ann", ROLL, ROLL, status=422)["code"] == "game_over"
    assert table.play("Ann", STARTS[0], ply=0)["outcome"]["winners"] == ["Ann"]


def test_a_list_is_all_or_nothing_and_only_for_the_keys_seats(host):
    table = Table(host, ROCKET)
    before = table.get()
    refusal = table.play("Ann", STEEL, MIDLAND, place("C4"), status=422)
    assert (refusal["code"], refusal["move_index"], refusal["rule"]) == (
        "not_your_turn",
        2,
        "SR-2.1",
    )
    assert table.play("Bob", STEEL | {"player": "Ann"}, status=422)["code"] == "not_your_turn"
    assert table.play("Ann", STEEL, PASS, status=422)["type"].endswith(f"{ROCKET}/rules#SR-2.1")
    assert table.play("Ann")["revision"] == before["revision"]
    assert table.get() == before


def test_one_key_may_hold_several_seats(host):
    key = new_key()
    table = Table(host, ROCKET, ["Ann", "Bob", "Cas"], keys={"Ann": key, "Bob": key})
    assert table.play(key, STEEL, MIDLAND, place("C4"))["position"]["ply"] == 3
    for route in ("resign", "orders"):
        assert pointers(table.post(route, key, {}, 422)) == ["/player"]
        for other in ("Cas", "Nobody"):
            assert table.post(route, key, {"player": other}, 403)["code"] == "forbidden"
    assert table.post("resign", key, {"player": "ann"})["seats"][0]["forfeit"] == "resigned"
    assert len(listing(host, key)["matches"]) == 1


def test_only_the_very_request_is_a_repeat(host):
    table = Table(host, ROCKET)
    table.play("Ann", STEEL, MIDLAND)
    table.play("Bob", place("C4"))
    again = table.play("Ann", STEEL | {"player": "Ann"}, MIDLAND, ply=0)
    assert again == table.get("?since=0", "Ann")
    assert again["position"]["ply"] == 3
    for who, ply, moves in [
        ("Bob", 0, [STEEL, MIDLAND]),
        ("Ann", 0, [STEEL]),
        ("Ann", 1, [MIDLAND]),
        ("Ann", 0, [STEEL, STEEL]),
        ("Ann", 0, [STEEL, PASS]),
        ("Ann", 0, []),
    ]:
        assert table.play(who, *moves, ply=ply, status=409)["current_ply"] == 3


def test_nothing_gives_away_a_secret(host, capsys):
    table = Table(host, YUKON, ["Ann", "Bob"])
    table.post("orders", "Ann", {"play_forced": True})
    answers = [table.play("Ann", STARTS[0]), table.play("Bob", STARTS[1])]
    table.until(lambda match: match["position"]["ply"] == 3)
    answers += [table.get(more, "Bob") for more in ("?since=-1", "/record", "/positions/3")]
    answers += [table.play("Bob", ROLL, status=422), listing(host, table.keys["Bob"])]
    said = json.dumps(answers[1:]) + host.get(table.path + "/picture").text
    seed = table.post("resign", "Ann", {})["position"]["state"]["dice"]["seed"]
    log = capsys.readouterr().err
    assert "status=200" in log
    for secret in (seed, *table.keys.values(), *table.invites.values()):
        assert secret not in said + log
    assert table.id not in log
    assert '"token"' not in said
    assert '"play_forced": true' not in said


def test_the_limit_on_new_matches_counts_only_those_made(new_database):
    client = new_client(DATABASE_URL=new_database(), REFEREE_NEW_MATCH_LIMIT="2/hour")
    bodies = [{"setup": PLAYERS}, {}, {"setup": PLAYERS}, {"setup": PLAYERS}]
    answers = [client.post(f"/v1/games/{ROCKET}/matches", json=body) for body in bodies]
    assert [each.status_code for each in answers] == [201, 422, 201, 429]
    assert int(answers[3].headers["Retry-After"]) > 3000
    assert client.get(answers[0].headers["Location"]).status_code == 200
    assert f'referee_matches_created_total{{game="{ROCKET}"}} 2.0' in client.get("/metrics").text


def test_location_has_the_prefix(host):
    response = host.post(
        f"/v1/games/{ROCKET}/matches", json={"setup": PLAYERS}, base_url="http://test/club"
    )
    assert response.headers["Location"].startswith(f"/club/v1/games/{ROCKET}/matches/")
