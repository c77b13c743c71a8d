"""Making the most of data that failed its schema, so that the rules can find more faults."""

from typing import Any

from marshmallow import ValidationError
from marshmallow.fields import Field

from schemas.containers import Items, Part, Tally
from schemas.scalars import Flag, Real, Whole


def salvage(field: Field[Any], value: Any) -> Any:
    """The value with the right types throughout. What is missing or unusable gets a stand-in."""
    if isinstance(field, Part):
        given = value if isinstance(value, dict) else {}
        return {
            key: salvage(inner, given.get(key))
            for key, inner in field.schema.load_fields.items()
            if inner.required or given.get(key) is not None
        }
    if isinstance(field, Items):
        return [salvage(field.inner, item) for item in value] if isinstance(value, list) else []
    if isinstance(field, Tally) and field.value_field:
        counts = value if isinstance(value, dict) else {}
        return {key: salvage(field.value_field, count) for key, count in counts.items()}
    try:
        return field.deserialize(value)
    except ValidationError:
        return _stand_in(field, value)


def _stand_in(field: Field[Any], value: Any) -> Any:
    if isinstance(field, Whole):
        if field.choices:
            return field.choices[0]
        return (
            int(min(max(value, field.least), field.most))
            if isinstance(value, int | float)
            else field.least
        )
    if isinstance(field, Real):
        return 0.0
    if isinstance(field, Flag):
        return False
    return value if isinstance(value, str) else "?"
