"""What a game or match object asks of every answer, and how it sends moves."""

from collections.abc import Sequence
from typing import Any, Literal, TypedDict

from ._wire import Json, given, plain

Level = Literal["easy", "strong", "expert"]
Outcomes = Sequence[str | int]
"""What was thrown or drawn at a table, in the order in which the game asks for it."""


class _Options(TypedDict, total=False):
    list_moves: Sequence[str] | None
    """The types of move to list in `legal_moves`. The default is all."""
    language: str | None
    """Of texts, refusals and pictures, such as `nl`."""
    viewer: str | None
    """In a game with secrets: whose view to show. The default is the player to act."""


class ViewOptions(_Options, total=False):
    include: Sequence[Literal["played", "labels", "breakdown"]] | None
    """More fields for each position."""


class GameOptions(_Options, total=False):
    include: Sequence[Literal["played", "labels", "breakdown", "chance"]] | None
    """More fields for each position."""
    assume_passes: bool | None
    """In Stephenson's Rocket: the referee fills in the passes of a veto."""
    public: bool | None
    """In a game with secrets: show only what everybody may know."""


def split(request: object, options: Json) -> tuple[dict[str, Any], dict[str, Any]]:
    """A request without the options that it has, and those with `options` over them."""
    fields = plain(request)
    own = {name: fields.pop(name) for name in GameOptions.__optional_keys__ if name in fields}
    return fields, given(**own | given(**plain(options)))


def with_sight(options: Json, viewer: str | None, public: bool | None) -> dict[str, Any]:
    """One call's `viewer` or `public` goes before both of the object's."""
    replaced = ("viewer", "public") if viewer is not None or public else ()
    kept = {name: value for name, value in options.items() if name not in replaced}
    return kept | given(viewer=viewer, public=public)


def chance_field(chance: Outcomes | None) -> dict[str, Any]:
    """On the wire, a die's face is a string too."""
    if isinstance(chance, str):
        raise TypeError('chance is a list, such as ["3", "4"].')
    return {"chance": [str(each) for each in chance]} if chance else {}


def moves_fields(moves: Sequence[object]) -> dict[str, Any]:
    """The server refuses a mix of typed moves and others."""
    typed = [move for move in moves if isinstance(move, str)]
    others = [move for move in moves if not isinstance(move, str)]
    return given(moves=others or None, notation="\n".join(typed) if typed else None)
