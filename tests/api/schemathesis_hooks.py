"""Puts real tokens, matches, moves and states into most requests that schemathesis makes up."""

import gc
import json
import zlib
from pathlib import Path

import schemathesis

gc.set_threshold(100_000)  # Its strategies are very many objects, which all stay.

POSITIONS = json.loads(Path("positions.json").read_text(encoding="utf-8"))
MATCHES = json.loads(Path("matches.json").read_text(encoding="utf-8"))


def _use_a_real_match(case, matches):
    luck = zlib.crc32(ascii([case.body, case.path_parameters]).encode())
    if luck % 8:
        # Resigning spoils a match for the other routes.
        match = (
            matches[0] if case.path.endswith("resign") else matches[1 + luck % (len(matches) - 1)]
        )
        case.path_parameters["id"] = match["id"]
        if isinstance(case.body, dict) and luck % 3:
            real = {"invite": match["invite"], "ply": 0, "moves": [match["move"]], "player": "Ann"}
            case.body.update({field: real[field] for field in real.keys() & case.body.keys()})


@schemathesis.hook
def before_call(context, case, kwargs):
    body, game = case.body, [*case.path.split("/"), "", ""][3]
    if case.query and isinstance(case.query.get("wait"), int | float) and case.query["wait"] > 0:
        case.query["wait"] = 0.01
    if "{id}" in case.path:
        _use_a_real_match(case, MATCHES[game])
    if not isinstance(body, dict) or game not in POSITIONS:
        return
    luck = zlib.crc32(ascii(body).encode())
    position = POSITIONS[game][luck % len(POSITIONS[game])]
    if isinstance(body.get("token"), str):
        body["token"] = position["token"]
    if "state" in body and luck % 3 == 0:
        body["state"] = position["state"]
        body.pop("custom_board", None)
    if isinstance(body.get("moves"), list) and not body.keys() & {"setup", "ply"} and luck % 5 < 3:
        body["moves"] = position["legal_moves"][:1] + body["moves"][: luck % 2]
