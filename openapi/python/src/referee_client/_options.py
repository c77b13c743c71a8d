"""What a game or match object asks of every answer, and how it sends moves."""

from collections.abc import Sequence
from typing import Any, Literal, TypedDict

from ._wire import Json, given, plain


class ViewOptions(TypedDict, total=False):
    list_moves: Sequence[str] | None
    """The types of move to list in `legal_moves`. The default is all."""
    include: Sequence[Literal["played", "labels", "breakdown"]] | None
    """More fields for each position."""
    language: str | None
    """Of texts, refusals and pictures, such as `nl`."""


class GameOptions(ViewOptions, total=False):
    assume_passes: bool | None
    """In Stephenson's Rocket: the referee fills in the passes of a veto."""


def split(request: object, options: Json) -> tuple[dict[str, Any], dict[str, Any]]:
    """A request without the options that it has, and those with `options` over them."""
    fields = plain(request)
    own = {name: fields.pop(name) for name in GameOptions.__optional_keys__ if name in fields}
    return fields, given(**own | given(**plain(options)))


def with_played(options: Json) -> dict[str, Any]:
    """A game object makes its record from `played`."""
    include = options.get("include", [])
    return {**options, "include": include if "played" in include else [*include, "played"]}


def moves_fields(moves: Sequence[object]) -> dict[str, Any]:
    """The server refuses a mix of typed moves and others."""
    typed = [move for move in moves if isinstance(move, str)]
    others = [move for move in moves if not isinstance(move, str)]
    return given(moves=others or None, notation="\n".join(typed) if typed else None)
