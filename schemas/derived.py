"""Schemas that follow from a game's structs, with our limits where a struct sets none."""

import math
import re
from collections.abc import Iterable, Mapping
from functools import cache
from inspect import cleandoc
from typing import Any, ClassVar

import msgspec
from marshmallow import ValidationError
from marshmallow.fields import Field
from msgspec import Struct
from msgspec import inspect as types

from schemas import limits
from schemas.base import Shape, shape
from schemas.containers import ByChoice, Items, Members, Part, Union
from schemas.scalars import Choice, Flag, Name, Note, Real, Ref, Tag, Text, Whole

# The referee's own fields. They come first, and an author's schema does not replace them.
_COMMON_FIELDS = {"Move": ("player",), "Event": ("ply", "text")}


def pascal(words: str) -> str:
    return "".join(word.capitalize() for word in re.split(r"[\W_]+", words))


class _Converted(Shape):
    """What only the struct can tell, such as a pattern or its `__post_init__`, is a fault too."""

    converts_to: ClassVar[type[Struct]]

    def load(self, data: Any, **options: Any) -> dict[str, Any]:
        loaded = super().load(data, **options)
        try:
            msgspec.convert(loaded, self.converts_to)
        except msgspec.ValidationError as error:
            raise ValidationError(str(error)) from None
        return loaded


@cache
def common(struct: type[Struct], kind: str = "") -> type[Shape]:
    """The one shape of a struct that several answers or games have, under the struct's name."""
    return Deriver(None, sent=False).shape(struct, struct.__name__ + kind, kind)


class Deriver:
    """`own` has a game's own schemas. Only what is `sent` has limits, and there `ids` are short.

    A nested shape is named by the way to it, so that no two get the same name. The referee's own
    structs, for which `own` is None, have names that differ, and so they keep them.
    """

    def __init__(
        self, own: Mapping[type[Struct], type] | None, *, sent: bool, ids: bool = False
    ) -> None:
        self._own, self._sent, self._ids = own, sent, ids
        self._open: list[type[Struct]] = []

    def members(self, structs: Iterable[type[Struct]], title: str, kind: str) -> list[type[Shape]]:
        """Of a game's union of the `kind` "Move" or "Event"."""
        return [
            self.shape(each, title + pascal(str(each.__struct_config__.tag)) + kind, kind)
            for each in structs
        ]

    def shape(self, struct: type[Struct], name: str, kind: str = "") -> type[Shape]:
        info = types.type_info(struct)
        if not isinstance(info, types.StructType) or info.array_like or struct in self._open:
            raise TypeError(f"{struct.__name__} must be a struct, not array_like or inside itself")
        declared = {each.name: each for each in info.fields}
        fields: dict[str, Any] = {
            key: self._named(struct, declared[key], name) for key in _COMMON_FIELDS.get(kind, ())
        }
        if info.tag_field:
            fields[info.tag_field] = Tag(str(info.tag))
        doc = cleandoc(struct.__doc__ or "") or f"{struct.__name__}."
        if self._own and struct in self._own:
            own = self._own[struct]
            if kind == "Move" and "die" in declared and "die" not in own().fields:
                fields["die"] = self._named(struct, declared["die"], name)
            return shape(name, doc, fields, own)
        self._open.append(struct)
        for each in info.fields:
            if each.encode_name not in fields:
                fields[each.encode_name] = self._named(struct, each, name + pascal(each.name))
        self._open.pop()
        if self._own is None:  # The referee's own structs have no checks beyond their fields'.
            return shape(name, doc, fields)
        return shape(name, doc, fields | {"converts_to": struct}, _Converted)

    def _named(self, struct: type[Struct], info: types.Field, name: str) -> Field[Any]:
        always_answered = not self._sent and not struct.__struct_config__.omit_defaults
        # In a request null stands for "left out", which would give it the default.
        null_differs = _is_nullable(info.type) and info.default is not None
        optional = not (info.required or always_answered or null_differs)
        try:
            return self._field(info.type, name, info.name.replace("_", " "), optional=optional)
        except TypeError as error:
            raise TypeError(f"{struct.__name__}.{info.name}: {error}") from None

    def _field(self, kind: types.Type, name: str, words: str, **how: bool) -> Field[Any]:
        text = words if words.endswith(".") else f"The {words}."
        match kind:
            case types.Metadata(extra={"is_name": True}, extra_json_schema={"description": about}):
                return Name(about, **how)
            case types.Metadata():
                keywords = kind.extra_json_schema or {}
                words = keywords.get("description", words)
                return self._field(_narrowed(kind.type, keywords), name, words, **how)
            case types.UnionType():
                return self._union(kind, name, text, **how)
            case types.BoolType():
                return Flag(text, **how)
            case types.IntType():
                return Whole(text, *_bounds(kind, 1), **how)
            case types.FloatType():
                return Real(text, *_bounds(kind, 0), **how)
            case types.StrType() if not self._sent:
                return Text(text, **how)
            case types.StrType() if self._ids and kind.max_length is None:
                return Ref(text, **how)
            case types.StrType():
                return Note(text, most=kind.max_length or limits.NOTE_LENGTH, **how)
            case types.LiteralType():
                return self._choice(kind.values, text, **how)
            case types.EnumType():
                return self._choice(tuple(each.value for each in kind.cls), text, **how)
            case types.StructType() if self._own is None:
                return Part(common(kind.cls), "" if words == "item" else text, **how)
            case types.StructType():
                return Part(self.shape(kind.cls, name), text, **how)
            case types.ListType() | types.VarTupleType():
                item, least = self._field(kind.item_type, name, "item"), kind.min_length or 0
                return Items(item, text, least=least, most=self._most(kind.max_length), **how)
            case types.TupleType(item_types=(first, *more)) if all(x == first for x in more):
                item, count = self._field(first, name, "item"), 1 + len(more)
                return Items(item, text, least=count, most=count, **how)
            case types.DictType(key_type=types.StrType()):
                value = self._field(kind.value_type, name, "value")
                return Members(value, text, most=self._most(kind.max_length), **how)
            case types.DictType(key_type=types.LiteralType(values=keys)):
                value, key = self._field(kind.value_type, name, "value"), self._choice(keys, text)
                if isinstance(key, Choice):
                    return ByChoice(key, value, text, **how)
            case types.SetType() | types.FrozenSetType():
                raise TypeError("a set's order differs from host to host: use a sorted tuple")
        raise TypeError(
            "use bool, int, float, str, Literal, an enum, a struct, a list or tuple of one type, "
            "a dict by str or Literal, a union of tagged structs, or one of these or None"
        )

    def _most(self, own: int | None) -> int | None:
        return own or (limits.COUNT if self._sent else None)

    def _choice(self, values: tuple[Any, ...], text: str, **how: bool) -> Field[Any]:
        if all(type(value) is int for value in values):
            return Whole(text, enum=list(values), **how)
        if all(type(value) is str for value in values):
            return Choice(text, values, **how)
        raise TypeError("the choices must be all strings or all whole numbers")

    def _union(self, kind: types.UnionType, name: str, text: str, **how: bool) -> Field[Any]:
        others = [each for each in kind.types if not isinstance(each, types.NoneType)]
        how["nullable"] = kind.includes_none
        if len(others) == 1:
            return self._field(others[0], name, text, **how)
        tagged = [x for x in others if isinstance(x, types.StructType) and x.tag_field == "type"]
        if len(tagged) < len(others):
            raise TypeError("a union must be of structs with a tag in `type`")
        members = [self.shape(each.cls, name + pascal(str(each.tag))) for each in tagged]
        return Union(name, text, members, **how)


def _narrowed(kind: types.Type, keywords: Mapping[str, Any]) -> types.Type:
    """A type within the JSON Schema keywords of its `Meta`, which msgspec itself ignores."""
    if isinstance(keywords.get("type"), str) and isinstance(kind, types.UnionType):
        kind = next(each for each in kind.types if not isinstance(each, types.NoneType))
    if "enum" in keywords:
        return types.LiteralType(tuple(keywords["enum"]))
    if isinstance(kind, types.IntType):
        least, most = keywords.get("minimum", kind.ge), keywords.get("maximum", kind.le)
        return msgspec.structs.replace(kind, ge=least, le=most)
    return kind


def _is_nullable(kind: types.Type) -> bool:
    plain = kind.type if isinstance(kind, types.Metadata) else kind
    return isinstance(plain, types.UnionType) and plain.includes_none


def _bounds(kind: types.IntType | types.FloatType, step: int) -> tuple[int, int]:
    """Rounded outwards: the struct has the last word."""
    least = -limits.INT32 if kind.gt is None else kind.gt + step
    most = limits.INT32 if kind.lt is None else kind.lt - step
    return (
        math.floor(least if kind.ge is None else kind.ge),
        math.ceil(most if kind.le is None else kind.le),
    )
