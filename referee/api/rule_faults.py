"""A wrong value in a board or a state should not hide the faults that the rules would find."""

from contextlib import suppress
from typing import Any

import msgspec

from referee.api.reading import Malformed
from referee.core.errors import Fault, Invalid
from referee.core.rules.protocol import AnyRules
from schemas.base import Shape
from schemas.containers import Part
from schemas.salvage import salvage


def with_rule_faults(game: AnyRules, request: Shape, data: Any, malformed: Malformed) -> Invalid:
    if malformed.oversized or malformed.code == "invalid_request":
        return malformed
    prefix, setup = "", request.fields.get("setup")
    if isinstance(setup, Part):
        prefix, schema, data = "/setup", setup.schema, data["setup"]
    else:
        schema = request
    parts = {
        key: salvage(schema.fields[key], data[key])
        for key in ("custom_board", "state")
        if data.get(key) is not None
    }
    # What stands in for a wrong value may be wrong too, and that is no news.
    known = tuple(f"{fault.pointer}/" for fault in malformed.faults)
    of_rules = [
        Fault(prefix + f.pointer, f.detail) for f in _rule_faults(game, parts, malformed.code)
    ]
    news = [fault for fault in of_rules if not f"{fault.pointer}/".startswith(known)]
    return Invalid(malformed.code, malformed.faults + news)


def _rule_faults(game: AnyRules, parts: dict[str, Any], code: str) -> list[Fault]:
    try:
        with suppress(msgspec.ValidationError, UnicodeError):
            board = msgspec.convert(parts.get("custom_board"), game.BOARDS.shape | None)
            if code == "invalid_board":
                game.BOARDS.check(board)
            else:
                game.restore(msgspec.convert(parts["state"], game.SHAPES.state), board)
    except Invalid as invalid:
        return invalid.faults if invalid.code == code else []
    return []
