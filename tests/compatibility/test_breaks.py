"""Each kind of break is caught, and additions pass. The edits are to the released document."""

import json
from copy import copy

import pytest

from openapi.compatibility.operations import breaks
from tests.support.processes import ROOT

RELEASED = (ROOT / "openapi" / "released.json").read_bytes()
DOCUMENT = json.loads(RELEASED)
GONE = object()

START = ("paths", "/v1/games/gold-am-yukon/start", "post")
BOARD = ("paths", "/v1/games/gold-am-yukon/boards/{board}", "get")
LIMITED = ("components", "responses", "RateLimited")
TEXT = {"type": "string"}
QUERY = {"name": "lang", "in": "query", "schema": TEXT}


def schema(name, *keys):
    return ("components", "schemas", name, *keys)


def field(name, property, *keys):
    return schema(name, "properties", property, *keys)


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def plus(item):
    return lambda items: [*items, item]


def all_but_first(items):
    return items[1:]


def breaks_after(path, change):
    """Set, delete or transform the value at a path."""
    node = document = copy(DOCUMENT)
    *parents, last = path
    for key in parents:
        node[key] = node = copy(node[key])
    if change is GONE:
        del node[last]
    else:
        node[last] = change(node[last]) if callable(change) else change
    return breaks(DOCUMENT, document)


BREAKS = [
    (START[:2], GONE, "start: operation removed"),
    ((*START, "operationId"), "begin", "operationId changed"),
    ((*START, "tags"), ["Yukon"], "tags changed"),
    (("security",), [{"key": []}], "security changed"),
    ((*START, "responses", "422"), GONE, "422: status removed"),
    ((*START, "responses", "202"), {"description": ""}, "new status of success"),
    ((*START, "responses", "200", "content"), {}, "200 application/json: removed"),
    ((*START, "requestBody"), GONE, "body application/json: removed"),
    ((*LIMITED, "headers"), GONE, "Retry-After: removed"),
    ((*LIMITED, "headers", "Retry-After", "schema"), TEXT, "Retry-After: retyped"),
    ((*BOARD, "requestBody"), {"required": True}, "body: newly required"),
    ((*BOARD, "parameters"), [], "path board: removed"),
    ((*BOARD, "parameters"), plus(QUERY | {"required": True}), "query lang: newly required"),
    # Requests
    (field("YukonSetup", "dice"), GONE, "YukonSetup.dice: property removed"),
    (schema("YukonSetup", "required"), plus("dice"), "YukonSetup.dice: newly required"),
    (field("YukonSetup", "players", "maxItems"), 5, "players: maxItems tightened"),
    (field("YukonSetup", "players", "minItems"), 3, "players: minItems tightened"),
    (field("YukonSetup", "players", "items", "maxLength"), 9, "players[]: maxLength tightened"),
    (field("YukonSetup", "rules_version", "maximum"), 1, "rules_version: maximum tightened"),
    (field("YukonSetup", "board", "pattern"), "^a", "board: pattern changed"),
    (field("YukonSetup", "board", "enum"), ["yukon"], "board: newly limited"),
    (field("YukonSetup", "dice", "enum"), all_but_first, "enum value 'referee' removed"),
    (field("YukonSetup", "dice", "default"), "table", "dice: default changed"),
    (field("YukonSetup", "board", "type"), "integer", "board: retyped"),
    (field("YukonDiceInput", "seed", "type"), "string", "seed: no longer takes null"),
    (field("RocketStateInput", "veto"), ref("RocketVetoInput"), "veto: no longer takes null"),
    (field("RocketFinalHolder", "shares", "additionalProperties", "maximum"), 1, "[]: maximum"),
    (schema("YukonMove", "oneOf"), all_but_first, "union member YukonStartMove removed"),
    (schema("YukonRollMove", "required"), plus("die"), "YukonRollMove.die: newly required"),
    (schema("YukonRollMove", "additionalProperties"), False, "additionalProperties forbidden"),
    # Answers
    (field("Problem", "rule"), GONE, "Problem.rule: property removed"),
    (schema("YukonPosition", "required"), all_but_first, "events: no longer required"),
    (field("YukonPosition", "ply", "type"), ["integer", "null"], "ply: newly nullable"),
    (field("YukonPosition", "state"), lambda old: {"anyOf": [old, {"type": "null"}]}, "nullable"),
    (field("YukonPosition", "ply", "type"), "number", "ply: retyped"),
    (field("YukonPosition", "ply", "type"), GONE, "ply: retyped"),
    (field("YukonPosition", "state"), ref("RocketState"), "state: retyped"),
    (field("YukonPosition", "standings", "items"), TEXT, "standings[]: retyped"),
    (field("RocketVeto", "line"), GONE, "RocketVeto.line: property removed"),
    (field("YukonState", "phase", "enum"), plus("rest"), "enum value 'rest' added"),
    (field("YukonState", "phase", "enum"), GONE, "phase: no longer limited"),
    (schema("YukonEvent", "oneOf"), plus(ref("RocketPassedEvent")), "RocketPassedEvent added"),
    (schema("YukonMove", "oneOf"), plus(ref("RocketPassMove")), "RocketPassMove added"),
    (schema("YukonEvent", "discriminator", "mapping", "rolled"), GONE, "discriminator changed"),
    (schema("YukonState", "additionalProperties"), False, "additionalProperties forbidden"),
]

ADDITIONS = [
    (("paths", "/v1/news"), {"get": {"operationId": "getNews", "responses": {}}}),
    ((*START, "summary"), "Begin"),
    ((*START, "security"), [{}, {"key": []}]),
    ((*START, "responses", "409"), {"description": ""}),
    ((*LIMITED, "headers", "RateLimit"), {"schema": TEXT}),
    ((*BOARD, "parameters"), plus(QUERY)),
    (schema("Novelty"), TEXT),
    (field("YukonSetup", "novelty"), TEXT),
    (schema("YukonSetup", "required"), []),
    (field("YukonSetup", "players", "maxItems"), 99),
    (field("YukonSetup", "players", "minItems"), GONE),
    (field("YukonSetup", "dice", "enum"), plus("coin")),
    (field("YukonSetup", "board", "type"), ["string", "null"]),
    (field("YukonSetup", "rules_version", "type"), "number"),
    (schema("RocketEntry", "oneOf"), plus(ref("RocketFinalCounts"))),
    (field("YukonPosition", "novelty"), TEXT),
    (field("YukonPosition", "token", "description"), "Sealed."),
    (field("YukonPosition", "to_act", "type"), "string"),
    (schema("Problem", "required"), plus("errors")),
]


@pytest.mark.parametrize(("path", "change", "expected"), BREAKS, ids=[each[2] for each in BREAKS])
def test_a_break_is_named(path, change, expected):
    assert expected in "\n".join(breaks_after(path, change))


@pytest.mark.parametrize(("path", "change"), ADDITIONS)
def test_an_addition_passes(path, change):
    assert breaks_after(path, change) == []


@pytest.mark.parametrize(
    ("name", "expected"),
    [(b'YukonDice"', "YukonDice: schema removed"), (b'to_act"', ".to_act: property removed")],
)
def test_a_thorough_renaming_is_a_break(name, expected):
    renamed = RELEASED.replace(name, b"New" + name)
    assert expected in "\n".join(breaks(json.loads(RELEASED), json.loads(renamed)))
