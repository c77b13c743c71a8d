"""The GET routes, and what holds for every answer."""

import gzip
import json

import pytest

from referee.games import GAMES
from schemas.server import GameList, Health, Problem, RuleList
from tests.support.api import ROCKET, YUKON, Api, new_client, shared_client
from tests.support.processes import KEY

client = shared_client()
GETS = ["/v1/games", f"/v1/games/{ROCKET}/rules", f"/v1/games/{YUKON}/boards/yukon"]


def test_the_list_of_games():
    assert GameList().load(client.get("/v1/games").json)["games"] == [
        {
            "id": ROCKET,
            "name": "Stephenson's Rocket",
            "min_players": 2,
            "max_players": 4,
            "rules_version": 1,
            "boards": ["england"],
            "secrets": False,
        },
        {
            "id": YUKON,
            "name": "Gold am Yukon",
            "min_players": 2,
            "max_players": 6,
            "rules_version": 1,
            "boards": ["yukon"],
            "secrets": False,
        },
    ]


def test_the_rules_are_served_whole():
    rules = {
        rule["id"]: rule["text"] for rule in RuleList().load(client.get(GETS[1]).json)["rules"]
    }
    assert rules["SR-10.5"] == "The most money wins. *Ruling:* players who tie share the rank."
    assert rules["SR-5.5"].endswith("\n8. The game may end (SR-10.1).")


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_a_bundled_board_is_served_as_its_file_has_it(game):
    for file in (game.FACTS.folder / "boards").glob("*.json"):
        assert client.get(f"/v1/games/{game.FACTS.id}/boards/{file.stem}").json == json.loads(
            file.read_bytes()
        )


@pytest.mark.parametrize("path", GETS)
def test_an_unchanged_answer_is_not_sent_again(path):
    answer = client.get(path, headers={"Accept-Encoding": "gzip"})
    assert "max-age" in answer.headers["Cache-Control"]
    again = client.get(path, headers={"If-None-Match": answer.headers["ETag"]})
    assert (again.status_code, again.data) == (304, b"")
    assert client.get(path, headers={"If-None-Match": '"other"'}).status_code == 200


@pytest.mark.parametrize(
    ("accepted", "zipped"), [("gzip, br", True), ("*", True), ("gzip;q=0", False), ("br", False)]
)
def test_large_answers_are_gzipped_for_those_who_ask(accepted, zipped):
    plain, answer = client.get(GETS[1]), client.get(GETS[1], headers={"Accept-Encoding": accepted})
    assert (gzip.decompress(answer.data) if zipped else answer.data) == plain.data
    assert ("Content-Encoding" in answer.headers, answer.headers["Vary"]) == (
        zipped,
        "Accept-Encoding",
    )
    assert answer.content_length == len(answer.data)


@pytest.mark.parametrize(
    "path",
    [
        "/nothing",
        "/v1/games/chess/rules",
        f"/v1/games/{ROCKET}/boards/yukon",
        "/v1//games",
        "/static/../cli.py",
    ],
)
def test_not_found(path):
    answer = client.get(path)
    assert (answer.status_code, answer.content_type) == (404, "application/problem+json")
    assert Problem().load(answer.json)["code"] == "not_found"


@pytest.mark.parametrize(
    "header",
    [
        {"If-Modified-Since": "Mon, 01 Jan 2024 00:00:00 +9999999999999"},
        {"If-Match": '"x"'},
        {"Range": "bytes=9-1"},
    ],
)
def test_other_conditions_are_ignored(header):
    assert client.get(GETS[1], headers=header).data == client.get(GETS[1]).data


@pytest.mark.parametrize("path", [GETS[1], "/healthz", "/openapi.json", "/nothing"])
@pytest.mark.parametrize("accepted", ["gzip", "identity"])
def test_head_has_the_headers_of_get(path, accepted):
    headers = {"Accept-Encoding": accepted, "X-Request-Id": "7"}
    got, asked = client.get(path, headers=headers), client.head(path, headers=headers)
    assert (asked.headers, asked.data) == (got.headers, b"")


@pytest.mark.parametrize("id", ["q+/Zm9v_-8=", "Root=1-5f;Parent=2", "f81d4fae-7dec-11d0"])
def test_a_request_id_is_sent_back(id):
    assert client.get("/healthz", headers={"X-Request-Id": id}).headers["X-Request-Id"] == id


def test_a_page_may_be_typed_with_a_slash():
    assert client.get("/table/").data == client.get("/table").data


def test_method_not_allowed():
    answer = client.get(f"/v1/games/{ROCKET}/moves")
    assert (answer.status_code, answer.json["code"], answer.headers["Allow"]) == (
        405,
        "method_not_allowed",
        "OPTIONS, POST",
    )
    assert "GET" in client.post("/v1/games").headers["Allow"]


def test_every_spelling_of_a_route_has_its_body_read_and_its_rate_limited():
    limited, odd = (
        new_client(REFEREE_RATE_LIMIT="1/hour"),
        {"PATH_INFO": f"//v1/games/{ROCKET}/start"},
    )
    answers = [
        limited.open(method="post", json={"players": ["A", "B"]}, environ_overrides=odd)
        for _ in range(2)
    ]
    assert [answer.status_code for answer in answers] == [200, 429]


def test_another_origin_may_call_and_read_the_headers():
    origin = {"Origin": "https://app.example"}
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type",
    }
    preflight = client.options(f"/v1/games/{ROCKET}/moves", headers=origin | asking)
    assert preflight.status_code == 204
    assert "Content-Type" in preflight.headers["Access-Control-Allow-Headers"]
    for answer in (preflight, client.get("/nothing", headers=origin)):
        assert answer.headers["Access-Control-Allow-Origin"] == "*"
        assert {"ETag", "Retry-After", "Cache-Status"} <= set(
            answer.headers["Access-Control-Expose-Headers"].split(", ")
        )


def test_health():
    assert Health().load(new_client().get("/healthz").json) == {
        "status": "ok",
        "cache": {"backend": "memory", "state": "up"},
        "matches": {"backend": "off", "state": "off"},
    }
    assert client.get("/healthz").json["cache"]["state"] == "off"


def test_one_log_line_for_a_request_and_no_secret_in_it(capsys):
    api = Api(ROCKET)
    token = api.start()["token"]
    api.refusal({"token": token}, {"type": "pass"})
    client.get(
        f"/v1/games/{ROCKET}/boards/{token}?token={token}",
        headers={"X-Request-Id": "trace-7"},
        buffered=True,
    )
    answer = client.get(f"/{token}%0Aforged", headers={"X-Request-Id": token}, buffered=True)
    lines = capsys.readouterr().err.splitlines()
    assert len(lines) == 4
    assert "status=422" in lines[1]
    assert "code=wrong_phase" in lines[1]
    assert "request_id=trace-7" in lines[2]
    assert f"request_id={answer.headers['X-Request-Id']}" in lines[3]
    assert not any(token[:30] in line or KEY in line for line in lines)


def test_a_fault_of_the_referees_own_is_a_problem_too(monkeypatch):
    monkeypatch.setattr(GAMES[ROCKET], "prompt", lambda position: 1 / 0)
    answer = client.post(f"/v1/games/{ROCKET}/start", json={"players": ["Ann", "Bob"]})
    assert (answer.status_code, answer.json["code"]) == (500, "internal_error")
    assert "division" not in answer.text


def test_suggestions_have_their_count_and_end_with_the_game():
    api = Api(ROCKET)
    position = api.start()
    answer = api.ok("suggest", {"token": position["token"], "level": "easy", "count": 3})
    assert (answer["to_act"], len(answer["suggestions"])) == ("Ann", 3)
    assert len(api.ok("suggest", {"token": position["token"]})["suggestions"]) == 1
    assert (
        api.refused("suggest", {"token": position["token"], "count": 11})["code"]
        == "invalid_request"
    )
    while position["legal_moves"]:
        position = api.play(position, position["legal_moves"][0])
    assert api.ok("suggest", {"token": position["token"]}) == {"to_act": None, "suggestions": []}
