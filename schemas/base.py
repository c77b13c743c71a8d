"""The base of every schema, which loads an object with bounded effort."""

from collections.abc import Collection
from difflib import get_close_matches
from itertools import islice
from typing import Any

from marshmallow import Schema, ValidationError

from schemas import limits
from schemas.flaws import Flaw
from schemas.unsupported import RefusesUnsupported, refuse_options

TWICE = object()
"""Stands for the value of a key that appears more than once."""


def json_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A hook for `json.loads` that keeps repeated keys from hiding each other."""
    if not pairs:
        return {}
    members = dict(pairs)
    if len(members) < len(pairs):
        members = {}
        for key, value in pairs:
            members[key] = TWICE if key in members else value
    return members


class UnknownField:
    """A flaw that is worked out only if it is shown, since finding the nearest name is slow."""

    def __init__(self, key: str, known: Collection[str]) -> None:
        self.key, self.known = key[: limits.ID_LENGTH], known

    def flaw(self) -> Flaw:
        (nearest,) = get_close_matches(self.key.lower(), self.known, n=1, cutoff=0)
        return Flaw("unknown", self.key, nearest)


def unknown_fields(data: dict[str, Any], known: Collection[str]) -> dict[str, Any]:
    strangers = islice((key for key in data if key not in known), limits.ERRORS)
    return {key: [UnknownField(key, known)] for key in strangers}


class Shape(Schema, metaclass=RefusesUnsupported):
    """An object that the referee may answer with. Later releases can add properties to it."""

    def __init__(self, **options: Any) -> None:
        refuse_options(self, options)
        super().__init__(**options)

    def load(self, data: Any, **options: Any) -> dict[str, Any]:
        # Unlike marshmallow's own, this takes null for "left out", stops early on junk,
        # and costs a third as much. What it would ignore is refused.
        if options:
            refuse_options(self, options)
        if not isinstance(data, dict):
            raise ValidationError(Flaw("object"))
        fields, loaded = self.load_fields, {}
        errors: dict[str, Any] = {}
        for key, field in fields.items():
            value = data.get(key)
            if value is TWICE:
                errors[key] = [Flaw("twice")]
            elif value is not None or (key in data and field.required):
                try:
                    loaded[key] = field.deserialize(value)
                except ValidationError as error:
                    errors[key] = error.messages
            elif field.required:
                errors[key] = [Flaw("required")]
        if len(data) > len(loaded):
            errors |= unknown_fields(data, fields)
        if errors:
            raise ValidationError(errors)
        return loaded


class Input(Shape):
    """An object that is only ever sent, and so is documented as closed."""


def shape(name: str, doc: str, fields: dict[str, Any], *bases: type[Shape]) -> type[Shape]:
    """A schema whose name or fields depend on the game."""
    return type(name, bases or (Shape,), {"__doc__": doc, **fields})


def state_shape(sent: bool, name: str, doc: str, /, **fields: Any) -> type[Shape]:
    """A part of a state, either as it is `sent` to `import` or as it is answered."""
    return shape(f"{name}Input", doc, fields, Input) if sent else shape(name, doc, fields)
