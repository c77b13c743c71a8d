"""What a host may do with `create_app()`: add hooks and routes, pick games, and use a prefix."""

import re

import pytest
from flask import abort, request
from werkzeug.datastructures import WWWAuthenticate

from referee.api.app import create_app
from referee.registry import YUKON as YUKON_GAME
from referee.service.settings import Settings
from tests.support.api import ROCKET, YUKON, Api, new_client, shared_client
from tests.support.processes import KEY

MOVES = f"/v1/games/{ROCKET}/moves"
PREFLIGHT = {"Access-Control-Request-Method": "POST"}


def test_a_hook_sees_every_request_and_can_refuse_it():
    client, seen = new_client(REFEREE_RATE_LIMIT="3/hour"), []

    @client.application.before_request
    def password():
        seen.append(request.path)
        if "X-Stranger" in request.headers:
            abort(401, www_authenticate=WWWAuthenticate("basic", {"realm": "club"}))

    body = {"token": Api(ROCKET).start()["token"]}
    answers = [client.post(MOVES, json=body) for _ in range(2)]
    assert answers[1].headers["Cache-Status"] == "referee; hit"
    answers += [
        client.post(MOVES, json=body, headers={"X-Stranger": "1"}),
        client.post(MOVES, data=bytes(3_000_000)),
        client.post(MOVES, json=body),
        client.options(MOVES, headers=PREFLIGHT),
        client.get("/nothing"),
    ]
    assert [each.status_code for each in answers] == [200, 200, 401, 413, 429, 204, 404]
    assert len(seen) == len(answers)
    assert answers[2].headers["WWW-Authenticate"].startswith("Basic")
    assert {each.headers["Access-Control-Allow-Origin"] for each in answers} == {"*"}


@pytest.mark.parametrize("size", [0, 200_000])
@pytest.mark.parametrize("look", ["form", "stream"])
def test_a_hook_may_read_the_body(look, size):
    client, seen = new_client(), []
    client.application.before_request(lambda: seen.extend(getattr(request, look)))
    answer = client.post(
        f"/v1/games/{ROCKET}/start",
        data=b'{"players": ["Ann", "Bob"]}'.ljust(size),
        content_type="application/x-www-form-urlencoded",
    )
    assert seen
    assert answer.json["to_act"] == "Ann"


def test_limits_and_errors_hold_for_any_route():
    client = new_client()
    client.application.add_url_rule("/rooms/<id>", "room", lambda id: id, methods=["POST"])
    assert client.post("/rooms/7", data=bytes(2 * 1024 * 1024)).text == "7"
    assert client.post("/rooms/7", data=bytes(2 * 1024 * 1024 + 1)).json["code"] == "too_large"
    assert client.get("/rooms/7").json["code"] == "method_not_allowed"
    preflight = client.options("/rooms/7", headers=PREFLIGHT).headers
    assert "Authorization" in preflight["Access-Control-Allow-Headers"]
    assert "Location" in preflight["Access-Control-Expose-Headers"]


def test_the_app_offers_the_games_that_it_is_handed():
    client = create_app(
        Settings.read({"REFEREE_SECRET_KEY": KEY}), {YUKON: YUKON_GAME}
    ).test_client()
    assert [game["id"] for game in client.get("/v1/games").json["games"]] == [YUKON]
    assert client.get(f"/v1/games/{ROCKET}/rules").status_code == 404
    assert not [path for path in client.get("/openapi.json").json["paths"] if ROCKET in path]


def links(client, **how):
    """Every link of the pages, of a refusal and of the document."""
    pages = "".join(
        client.get(page, **how).text for page in ("/", "/table", "/play/", "/boards", "/docs")
    )
    record = {"setup": {"players": ["Ann", "Bob"]}, "moves": [{"type": "pass"}]}
    refusal = client.post(f"/v1/games/{ROCKET}/replay", json=record, **how).json
    servers = client.get("/openapi.json", **how).json.get("servers", [{"url": ""}])
    return [*re.findall('(?:href|src)="([^"]*)"', pages), refusal["type"], servers[0]["url"]]


@pytest.mark.parametrize(
    ("how", "prefix"),
    [
        ({"environ_overrides": {"SCRIPT_NAME": "/games/referee"}}, "/games/referee"),
        ({"headers": {"X-Forwarded-Prefix": "/club/"}}, "/club"),
        ({"headers": {"X-Forwarded-Prefix": "/forged, /caf%C3%A9"}}, "/caf%C3%A9"),
        ({"headers": {"X-Forwarded-Prefix": '//host\\"><b>'}}, "/host%5C%22%3E%3Cb%3E"),
    ],
)
def test_every_link_has_the_prefix(how, prefix):
    plain = links(shared_client())
    assert links(new_client(REFEREE_PROXY_COUNT="1"), **how) == [prefix + link for link in plain]


def test_only_a_trusted_proxy_sets_the_prefix():
    assert links(shared_client(), headers={"X-Forwarded-Prefix": "/x"}) == links(shared_client())
