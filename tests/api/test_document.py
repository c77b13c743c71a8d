"""The OpenAPI document."""

import json
import os
import random
import subprocess

import httpx
import jsonschema
import pytest
from openapi_spec_validator import validate

from referee.api.openapi.examples import TOKEN
from referee.api.openapi.match_examples import INVITE
from referee.games import GAMES
from tests.conformance.kit import fuzz_seconds, random_record, random_setup
from tests.support.api import Api, new_client, shared_client
from tests.support.matches import Table, bearer, new_key
from tests.support.processes import BIN, ROOT, serving
from tests.support.receiver import SECRET

KEY = new_key()
SERVED = shared_client().get("/openapi.json")
DOCUMENT = SERVED.json
SCHEMAS = DOCUMENT["components"]["schemas"]
MATCH_ROUTES = [f"matches/<id>{end}" for end in ("", "/join", "/moves", "/orders", "/record")]
OPERATIONS = [
    pytest.param(path, method, operation, id=operation["operationId"])
    for path, item in DOCUMENT["paths"].items()
    for method, operation in item.items()
]


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('examples')}/matches"
    return new_client(DATABASE_URL=url, REFEREE_WEBHOOK_HOSTS="127.0.0.1")


def check(value, schema):
    jsonschema.Draft202012Validator(schema | {"components": DOCUMENT["components"]}).validate(value)


def test_the_committed_document_is_the_served_one():
    assert (ROOT / "openapi" / "openapi.json").read_bytes() == SERVED.data, "Run `make openapi`."


def test_it_is_valid_openapi_3_1():
    validate(DOCUMENT)
    assert DOCUMENT["openapi"].startswith("3.1.")


@pytest.mark.parametrize(("path", "method", "operation"), OPERATIONS)
def test_an_operation_is_described_and_its_example_works(client, path, method, operation):
    assert operation["summary"]
    assert "default" in operation["responses"]
    status, success = next(iter(operation["responses"].items()))
    assert ("content" in success) == (status != "204")
    body, game = None, [*path.split("/"), "", ""][3]
    parts = {each["name"]: each.get("example") for each in operation.get("parameters", [])}
    if method in ("post", "put"):
        assert {"400", "413", "422", "429"} <= set(operation["responses"])
        request = operation["requestBody"]["content"]["application/json"]
        check(body := request["example"], request["schema"])
        if body.get("token") == TOKEN:
            start = DOCUMENT["paths"][path.rpartition("/")[0] + "/start"]["post"]
            assert start["operationId"] in operation["description"]
            setup = start["requestBody"]["content"]["application/json"]["example"]
            body = body | {"token": Api(game).ok("start", setup)["token"]}
    key = new_key()
    if path == "/v1/webhook":
        own = {"url": "http://127.0.0.1:9/", "secret": SECRET}
        client.put(path, json=own, headers=bearer(key))
        body = body and own
    if "id" in parts:
        table = Table(client, game, keys={"Ann": key}, host=key)
        if path.endswith("rematch"):
            table.propose(key, "cancel")
        parts["id"] = table.id
        body = {"invite": table.invites["Bob"]} if body == {"invite": INVITE} else body
    query = {name: value for name, value in parts.items() if value and f"{{{name}}}" not in path}
    response = client.open(
        path.format(**parts), method=method, json=body, query_string=query, headers=bearer(key)
    )
    assert str(response.status_code) == status
    for media_type, answer in success.get("content", {}).items():
        assert response.mimetype == media_type
        check(answer["example"], answer["schema"])
        check(response.get_json(silent=True) or response.data.decode("latin-1"), answer["schema"])


def nodes(value):
    if isinstance(value, dict):
        yield value
    for inner in (
        value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    ):
        yield from nodes(inner)


def test_every_field_is_described_and_nothing_is_free_form():
    for name, schema in SCHEMAS.items():
        assert schema["description"], name
        for field, described in schema.get("properties", {}).items():
            assert described["description"], (name, field)
            assert described.keys() & {"type", "$ref", "anyOf"}, (name, field)
    for node in nodes(SCHEMAS):
        if node.get("type") == "object":
            assert node.get("properties") or node["additionalProperties"]["type"]
        if "oneOf" in node:
            for tag, ref in node["discriminator"]["mapping"].items():
                assert SCHEMAS[ref.rpartition("/")[2]]["properties"]["type"]["enum"] == [tag]


def test_answers_may_gain_fields():
    seen, waiting = (
        set(),
        [node["responses"] for node in nodes(DOCUMENT["paths"]) if "operationId" in node],
    )
    while waiting:
        for node in nodes(waiting.pop()):
            assert node.get("additionalProperties") is not False
            name = str(node.get("$ref")).rpartition("/")[2]
            if name in SCHEMAS and name not in seen:
                seen.add(name)
                waiting.append(SCHEMAS[name])
    assert {"RocketBidMove", "YukonDice", "Award"} <= seen


def real_parts():
    """Tokens, moves and states that get a made-up request past the first checks."""
    parts = {}
    for id, game in GAMES.items():
        for rng in map(random.Random, range(4)):
            record = random_record(
                game, rng, random_setup(game, rng, bundled=True), rng.randint(0, 120)
            )
            parts.setdefault(id, []).append(Api(id).ok("replay", record))
    return parts


@pytest.mark.fuzz
@pytest.mark.slow
def test_schemathesis_finds_no_500_and_no_answer_off_the_schema(tmp_path):
    (tmp_path / "positions.json").write_text(json.dumps(real_parts()))
    settings = {"DATABASE_URL": f"sqlite:///{tmp_path}/matches", "REFEREE_NEW_MATCH_LIMIT": "off"}
    settings["REFEREE_WEBHOOK_HOSTS"] = "127.0.0.1"
    budget = ["--max-examples=12", "--seed=1", "--phases=examples,fuzzing", "--request-timeout=60"]
    if seconds := fuzz_seconds():
        budget = [f"--max-time={round(seconds)}"]
    checks = "not_a_server_error," + ",".join(
        f"{part}_conformance"
        for part in ("status_code", "content_type", "response_headers", "response_schema")
    )
    hooks = {"SCHEMATHESIS_HOOKS": "tests.api.schemathesis_hooks", "PYTHONPATH": str(ROOT)}
    with (
        serving(tmp_path, **settings) as server,
        httpx.Client(base_url=server.url, trust_env=False) as http,
    ):
        tables = [Table(http, id, keys={"Ann": KEY}) for id in GAMES for _ in range(12)]
        matches = {
            id: [
                {
                    "id": each.id,
                    "invite": each.invites["Ann"],
                    "move": each.created["match"]["position"]["legal_moves"][0],
                }
                for each in tables
                if each.game == id
            ]
            for id in GAMES
        }
        (tmp_path / "matches.json").write_text(json.dumps(matches))
        command = [
            BIN / "schemathesis",
            "run",
            f"{server.url}/openapi.json",
            f"--checks={checks}",
            f"--header=Authorization: Bearer {KEY}",
            "--suppress-health-check=all",
            "--generation-database=none",
            *budget,
        ]
        run = subprocess.run(
            command,
            cwd=tmp_path,
            env=os.environ | hooks,
            capture_output=True,
            text=True,
            check=False,
        )
        assert run.returncode == 0, run.stdout + run.stderr
        log = server.log.read_text()
    for id in GAMES:
        for route in ("moves", "picture", "suggest", "import", *MATCH_ROUTES):
            assert f"route=/v1/games/{id}/{route} status=200" in log
