"""Puts real tokens, moves and states into most of the requests that schemathesis makes up."""

import json
import zlib
from pathlib import Path

import schemathesis

POSITIONS = json.loads(Path("positions.json").read_text(encoding="utf-8"))


@schemathesis.hook
def before_call(context, case, kwargs):
    body, game = case.body, [*case.path.split("/"), "", ""][3]
    if not isinstance(body, dict) or game not in POSITIONS:
        return
    luck = zlib.crc32(ascii(body).encode())
    position = POSITIONS[game][luck % len(POSITIONS[game])]
    if isinstance(body.get("token"), str):
        body["token"] = position["token"]
    if "state" in body and luck % 3 == 0:
        body["state"] = position["state"]
        body.pop("custom_board", None)
    if isinstance(body.get("moves"), list) and "setup" not in body and luck % 5 < 3:
        body["moves"] = position["legal_moves"][:1] + body["moves"][: luck % 2]
