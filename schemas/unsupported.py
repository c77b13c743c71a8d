"""Refusing the parts of marshmallow that a `Shape` would ignore.

A `Shape` has a `load` of its own, and answers never go through `dump`. What does hold is a field's
own `validate`, `pre_load` and `post_load`, and the options that choose the fields.
"""

from collections.abc import Iterator, Mapping
from inspect import signature
from typing import Any

from marshmallow import RAISE, Schema, fields, missing
from marshmallow.schema import SchemaMeta

_META_OPTIONS = {"fields", "include", "exclude", "register", "title", "description"}
_OVERRIDES = (
    "OPTIONS_CLASS",
    "dict_class",
    "error_messages",
    "get_attribute",
    "handle_error",
    "on_bind_field",
)
_UNSET = {
    "attribute": None,
    "data_key": None,
    "dump_default": missing,
    "dump_only": False,
    "load_default": missing,
    "load_only": False,
}
_FIELD_OPTIONS = {*signature(fields.Field).parameters, *signature(fields.Nested).parameters}


class RefusesUnsupported(SchemaMeta):
    @classmethod
    def get_declared_fields(
        mcs, klass: SchemaMeta, *arguments: Any, **options: Any
    ) -> dict[str, fields.Field[Any]]:
        declared = super().get_declared_fields(klass, *arguments, **options)
        found = list(_of_class(klass))
        for name, field in declared.items():
            found += [f"{option} of the field {name}" for option in _of_field(field)]
        _refuse(klass, found)
        return declared


def refuse_options(shape: Schema, options: Mapping[str, Any]) -> None:
    """For those that a schema, or one call of its `load`, is given."""
    _refuse(type(shape), list(_of_loading(options)))


def _refuse(kind: type, found: list[str]) -> None:
    if found:
        raise TypeError(f"{kind.__name__} is a Shape, which would ignore {', '.join(found)}.")


def _of_class(kind: SchemaMeta) -> Iterator[str]:
    for tag, hooks in kind.resolve_hooks().items():
        yield from (f"the {tag} hook {name}" for name, *_ in hooks)
    yield from (name for name in _OVERRIDES if getattr(kind, name) is not getattr(Schema, name))
    for name in dir(kind.Meta):
        if not name.startswith("_") and name not in _META_OPTIONS:
            yield f"Meta.{name}"


def _of_loading(options: Mapping[str, Any]) -> Iterator[str]:
    for name, value in options.items():
        if value and name not in ("only", "exclude") and (name, value) != ("unknown", RAISE):
            yield name


def _of_field(field: fields.Field[Any]) -> Iterator[str]:
    yield from (name for name, unset in _UNSET.items() if getattr(field, name) is not unset)
    # Our own fields take any keyword that they do not know for documentation.
    yield from (name for name in field.metadata if name in _FIELD_OPTIONS)
    if field.error_messages["required"] != fields.Field.default_error_messages["required"]:
        yield 'error_messages["required"]'
    if isinstance(field, fields.Nested):
        yield from _of_loading({"many": field.many, "unknown": field.unknown})
    parts = [getattr(field, name, None) for name in ("inner", "key_field", "value_field")]
    for part in (*parts, *getattr(field, "tuple_fields", ())):
        if part is not None:
            yield from _of_field(part)
