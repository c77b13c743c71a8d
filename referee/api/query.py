"""From a query string to data, as if it had come in a body."""

import re
from collections.abc import Iterable
from typing import Any

from marshmallow.fields import Field

from schemas.base import TWICE, Shape
from schemas.containers import Items
from schemas.scalars import Flag, Real, Whole

Arguments = Iterable[tuple[str, list[str]]]
"""Each key of a query string, with all its values."""

_NUMBER = re.compile(r"-?[0-9]{1,18}(\.[0-9]*)?")
_FLAGS = {"true": True, "false": False}


def is_repeated(field: Field[Any]) -> bool:
    """Whether a list's key is given for each item, since an item may have a comma in it."""
    return isinstance(field, Items) and not hasattr(field.inner, "words")


def query_data(schema: Shape, arguments: Arguments) -> dict[str, Any]:
    """What does not look like its field's type stays a string, for the schema to refuse."""
    return {key: _value(schema.fields.get(key), texts) for key, texts in arguments}


def _value(field: Field[Any] | None, texts: list[str]) -> Any:
    if isinstance(field, Items):
        if is_repeated(field):
            return texts
        return [word.strip() for text in texts for word in text.split(",") if word.strip()]
    if len(texts) > 1:
        return TWICE
    (text,) = texts
    if isinstance(field, Whole | Real) and (number := _NUMBER.fullmatch(text)):
        return float(text) if number[1] else int(text)
    return _FLAGS.get(text.lower(), text) if isinstance(field, Flag) else text
