"""Fields that hold other values. Each counts its items before it looks at any."""

from collections.abc import Iterable
from typing import Any

from marshmallow import ValidationError, fields

from schemas import limits
from schemas.base import TWICE, Shape, unknown_fields
from schemas.flaws import Flaw
from schemas.scalars import Choice, Direct, Ref, chosen, described


def _check_size(size: int, most: int) -> None:
    if size > most:
        raise ValidationError(Flaw("many", most, size, oversized=size > 2 * most))


def _load_each(field: fields.Field[Any], items: Iterable[tuple[Any, Any]]) -> list[Any]:
    loaded, errors = [], {}
    for key, item in items:
        try:
            if item is TWICE:
                raise ValidationError(Flaw("twice"))
            loaded.append(field.deserialize(item))
        except ValidationError as error:
            errors[key] = error.messages
            if len(errors) == limits.ERRORS:
                break
    if errors:
        raise ValidationError(errors)
    return loaded


class Part(Direct, fields.Nested):
    """An object within an object."""

    def __init__(self, schema: type[Shape], description: str = "", **options: Any) -> None:
        super().__init__(schema, **described(description or schema.__doc__ or "", **options))

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return self.schema.load(value)


class Union(Direct):
    """One of several objects, told apart by `type`. `title` is its name in the document."""

    def __init__(
        self, title: str, description: str, members: Iterable[type[Shape]], **options: Any
    ) -> None:
        self.title = title
        self.members: dict[str, Shape] = {}
        for member in (each() for each in members):
            tag = member.fields["type"]
            assert isinstance(tag, Choice)
            self.members[tag.words[0]] = member
        super().__init__(**described(description, **options))

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise ValidationError(Flaw("object"))
        tag = value.get("type")
        if type(tag) is not str or (tag := chosen(tag, self.members)) is None:
            detail = Flaw("twice") if tag is TWICE else Flaw("choice", ", ".join(self.members))
            known = dict.fromkeys(key for member in self.members.values() for key in member.fields)
            raise ValidationError({"type": [detail]} | unknown_fields(value, known))
        return self.members[tag].load(value)


class Items(Direct, fields.List[Any]):
    """A list. Only one in an answer may go without `most`."""

    def __init__(
        self,
        item: fields.Field[Any] | type[Shape],
        description: str,
        *,
        least: int = 0,
        most: int | None = None,
        **options: Any,
    ) -> None:
        self.least, self.most = least, most
        super().__init__(
            Part(item) if isinstance(item, type) else item,
            **described(description, minItems=least or None, maxItems=most, **options),
        )

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> list[Any]:
        if type(value) is not list:
            raise ValidationError(Flaw("list"))
        if self.most is not None:
            _check_size(len(value), self.most)
        if len(value) < self.least:
            raise ValidationError(Flaw("few", self.least, len(value)))
        return _load_each(self.inner, enumerate(value))


class Members(Direct, fields.Dict):
    """A value for each of some names. Only one in an answer may go without `most`."""

    stand_in: int | None = None

    def __init__(
        self, value: fields.Field[Any], description: str, *, most: int | None, **options: Any
    ) -> None:
        self.most = most
        arguments = described(description, maxProperties=most, **options)
        super().__init__(keys=Ref("A name."), values=value, **arguments)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise ValidationError(Flaw("object"))
        if self.most is not None:
            _check_size(len(value), self.most)
        assert self.key_field is not None
        assert self.value_field is not None
        _load_each(self.key_field, zip(value, value, strict=True))
        items = ((key, self.stand_in if item is None else item) for key, item in value.items())
        return dict(zip(value, _load_each(self.value_field, items), strict=True))


class ByChoice(Members):
    """A value for some of a few words, which match as a `Choice` does."""

    def __init__(
        self, key: Choice, value: fields.Field[Any], description: str, **options: Any
    ) -> None:
        description += f" Its keys are among {', '.join(f'`{word}`' for word in key.words)}."
        super().__init__(value, description, most=len(key.words), **options)
        self.key_field = self._key = key

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> dict[str, Any]:
        loaded: dict[str, Any] = {}
        for key, item in super()._deserialize(value).items():
            if (word := self._key.check(key)) in loaded:
                raise ValidationError({key: [Flaw("twice")]})
            loaded[word] = item
        return loaded


class Tally(Members):
    """A count for each of some names. A count of null is 0."""

    stand_in = 0
