"""How a game object keeps its record."""

from collections.abc import Sequence
from typing import Any

from ._wire import Json


def recording(options: Json, *fields: str) -> dict[str, Any]:
    """The options of a request whose answer must have these fields, for the record."""
    return {**options, "include": list(dict.fromkeys([*options.get("include", ()), *fields]))}


def take_chance(answer: dict[str, Any], options: Json) -> list[str]:
    """It tells every secret, so it stays in a position only if the caller has asked for it."""
    return list(
        answer["chance"] if "chance" in options.get("include", ()) else answer.pop("chance")
    )


def dice_of(moves: Sequence[Json]) -> list[str]:
    """The outcomes that a record has in its moves. If there are no others, it needs no `chance`."""
    return [str(move["die"]) for move in moves if move["type"] == "roll" and "die" in move]
