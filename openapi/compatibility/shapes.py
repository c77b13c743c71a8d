"""Compares JSON Schemas. A request may only accept more, and an answer only promise more."""

from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]

_FLOORS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
_CEILINGS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
_PROSE = ("title", "description", "example", "examples", "deprecated")
_COMPARED = ("$ref", "type", "enum", "properties", "required", "items", "additionalProperties")
_KNOWN = {*_FLOORS, *_CEILINGS, *_PROSE, *_COMPARED, "oneOf", "anyOf", "discriminator"}


def resolve(document: Json, node: Json) -> Json:
    if "$ref" not in node:
        return node
    target = document
    for key in node["$ref"].split("/")[1:]:
        target = target[key]
    return resolve(document, target)


class Comparison:
    """The schemas of two documents, as a client sends them or as it is answered with them."""

    def __init__(self, old: Json, new: Json, *, sent: bool) -> None:
        self.old, self.new, self._sent = old, new, sent
        self._seen: set[str] = set()

    def breaks(self, where: str, old: Json, new: Json) -> Iterator[str]:
        (old, was_nullable), (new, is_nullable) = _without_null(old), _without_null(new)
        if self._sent and was_nullable and not is_nullable:
            yield f"{where}: no longer takes null"
        if not self._sent and is_nullable and not was_nullable:
            yield f"{where}: newly nullable"
        if old.get("$ref") != new.get("$ref") or not self._type_fits(old, new):
            yield f"{where}: retyped"
            return
        if (ref := old.get("$ref")) and ref not in self._seen:
            self._seen.add(ref)
            name = ref.split("/")[-1]
            yield from self.breaks(name, resolve(self.old, old), resolve(self.new, new))
        yield from self._choices(where, "enum value", _values(old), _values(new))
        yield from self._union(where, old, new)
        yield from self._properties(where, old, new)
        yield from self._contents(where, old, new)
        if self._sent:
            yield from _tightened(where, old, new)
        # A keyword that is not understood here must stay as it is.
        for key in sorted({*old, *new} - _KNOWN):
            if old.get(key) != new.get(key):
                yield f"{where}: {key} changed"

    def _type_fits(self, old: Json, new: Json) -> bool:
        written, read = (old, new) if self._sent else (new, old)
        if "type" not in read:
            return True
        allowed = read["type"] | ({"integer"} if "number" in read["type"] else set())
        return "type" in written and bool(written["type"] <= allowed)

    def _choices(self, where: str, kind: str, old: Json | None, new: Json | None) -> Iterator[str]:
        """Whoever reads must know every choice of whoever writes. None stands for any value."""
        written, read = (old, new) if self._sent else (new, old)
        if read is None:
            return
        if written is None:
            yield f"{where}: {'newly' if self._sent else 'no longer'} limited to {kind}s"
            return
        for choice in written:
            if choice not in read:
                yield f"{where}: {kind} {choice} {'removed' if self._sent else 'added'}"

    def _union(self, where: str, old: Json, new: Json) -> Iterator[str]:
        before, after = _members(old), _members(new)
        yield from self._choices(where, "union member", before, after)
        for name, member in (before or {}).items():
            if after and name in after:
                yield from self.breaks(f"{where}.{name}", member, after[name])
        old_tag, new_tag = (each.get("discriminator", {}) for each in (old, new))
        tags = new_tag.get("mapping", {})
        moved = any(tags.get(tag) != ref for tag, ref in old_tag.get("mapping", {}).items())
        if moved or old_tag.get("propertyName") != new_tag.get("propertyName"):
            yield f"{where}: discriminator changed"

    def _properties(self, where: str, old: Json, new: Json) -> Iterator[str]:
        for name, schema in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.breaks(f"{where}.{name}", schema, new["properties"][name])
            else:
                yield f"{where}.{name}: property removed"
        before, after = set(old.get("required", [])), set(new.get("required", []))
        for name in sorted(after - before if self._sent else before - after):
            yield f"{where}.{name}: {'newly' if self._sent else 'no longer'} required"

    def _contents(self, where: str, old: Json, new: Json) -> Iterator[str]:
        """The items of a list, and the values of a map."""
        for key in ("items", "additionalProperties"):
            before, after = old.get(key, True), new.get(key, True)
            if after is False and before is not False:
                yield f"{where}: {key} forbidden"
            elif before is not False and (before, after) != (True, True):
                yield from self.breaks(f"{where}[]", _spelt_out(before), _spelt_out(after))


def _spelt_out(schema: Any) -> Json:
    return {} if schema is True else dict(schema)


def _without_null(schema: Json) -> tuple[Json, bool]:
    """The schema apart from null, with its types as a set, and whether it allows null."""
    for key in ("anyOf", "oneOf"):
        others = [each for each in schema.get(key, []) if each.get("type") != "null"]
        if len(others) < len(schema.get(key, [])):
            rest = {name: value for name, value in schema.items() if name != key}
            return _without_null(rest | (others[0] if len(others) == 1 else {key: others}))[0], True
    if "type" not in schema:
        return schema, False
    types = {schema["type"]} if isinstance(schema["type"], str) else set(schema["type"])
    return schema | {"type": types - {"null"}}, "null" in types


def _values(schema: Json) -> Json | None:
    return dict.fromkeys(map(repr, schema["enum"])) if "enum" in schema else None


def _members(schema: Json) -> Json | None:
    members = schema.get("oneOf") or schema.get("anyOf")
    if members is None:
        return None
    return {each.get("$ref", str(at)).split("/")[-1]: each for at, each in enumerate(members)}


def _tightened(where: str, old: Json, new: Json) -> Iterator[str]:
    for keys, sign in ((_FLOORS, 1), (_CEILINGS, -1)):
        for key in keys:
            if key in new and (key not in old or sign * new[key] > sign * old[key]):
                yield f"{where}: {key} tightened"
