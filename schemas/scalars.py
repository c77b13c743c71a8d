"""Fields for single values. marshmallow's own take "3" for 3 and "yes" for true."""

import re
from collections.abc import Collection, Sequence
from typing import Any
from unicodedata import normalize

from marshmallow import ValidationError, fields, missing

from schemas import limits
from schemas.flaws import Flaw

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_LONGEST_SPELLING = 10 * limits.ID_LENGTH


def described(
    description: str, *, optional: bool = False, nullable: bool = False, **documented: Any
) -> dict[str, Any]:
    """The arguments of a field. A field is required unless it is `optional`."""
    metadata = {
        key: value
        for key, value in documented.items()
        if value is not None or key.endswith("_default")  # Kept, for a `Shape` to refuse it.
    }
    if nullable and "enum" in metadata:
        metadata["enum"] = [*metadata["enum"], None]
    return {
        "required": not optional,
        "allow_none": nullable,
        "metadata": {"description": description, **metadata},
        "error_messages": {"null": [Flaw("null")]},
    }


class Direct(fields.Field[Any]):
    """Our fields take no validators or hooks, and marshmallow's search for them is dear."""

    def deserialize(self, value: Any, *more: Any, **options: Any) -> Any:
        if value is None or value is missing:
            return super().deserialize(value, *more, **options)
        return self._deserialize(value, None, None)


class Whole(Direct, fields.Integer):
    def __init__(
        self, description: str, least: int = 0, most: int = limits.COUNT, **options: Any
    ) -> None:
        self.least, self.most, self.choices = least, most, options.get("enum")
        bounds: dict[str, Any] = {} if self.choices else {"minimum": least, "maximum": most}
        super().__init__(**described(description, **bounds, **options))

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        if type(value) is float and value.is_integer():
            value = int(value)
        if type(value) is not int:
            raise ValidationError(Flaw("whole"))
        if self.choices:
            if value not in self.choices:
                raise ValidationError(Flaw("choice", ", ".join(map(str, self.choices))))
        elif not self.least <= value <= self.most:
            raise ValidationError(Flaw("range", self.least, self.most))
        return value


class Total(Whole):
    """A number in an answer, which no limit on input binds."""

    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(description, most=limits.INT32, **options)


class Points(Total):
    """A score, which in some games can be below 0."""

    def __init__(self, description: str) -> None:
        super().__init__(description, least=-limits.INT32)


class Real(Direct, fields.Float):
    def __init__(
        self, description: str, least: int = -limits.INT32, most: int = limits.INT32, **options: Any
    ) -> None:
        self.least, self.most = least, most
        bounds: dict[str, Any] = {"minimum": least, "maximum": most}
        super().__init__(**described(description, format="double", **bounds, **options))

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> float:
        if type(value) not in (int, float) or not self.least <= value <= self.most:
            raise ValidationError(Flaw("real", self.least, self.most))
        return float(value)


class Flag(Direct, fields.Boolean):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(**described(description, **options))

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        if type(value) is not bool:
            raise ValidationError(Flaw("flag"))
        return value


class Unread(fields.Raw):
    """Stands for a field that may be sent back as it was answered, and is not looked at."""

    def __init__(self, field: fields.Field[Any]) -> None:
        kind = "integer" if isinstance(field, Whole) else "string"
        documented = {
            "description": field.metadata["description"],
            "type": [kind, "null"] if field.allow_none else kind,
        }
        super().__init__(metadata=documented)

    def _deserialize(self, *_: Any, **__: Any) -> None:
        return None


class Text(Direct, fields.String):
    """Any text."""

    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(**described(description, **options))

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        if type(value) is not str:
            raise ValidationError(Flaw("string"))
        return self.check(value)

    def check(self, text: str) -> str:
        return text


class Name(Text):
    """A name, an id or a label, where it is first given."""

    def __init__(self, description: str, most: int = limits.ID_LENGTH, **options: Any) -> None:
        self.most = most
        super().__init__(description, minLength=1, maxLength=most, **options)

    def check(self, text: str) -> str:
        if len(text) > self.most or not text.strip():
            oversized = len(text) > _LONGEST_SPELLING
            raise ValidationError(Flaw("name", self.most, oversized=oversized))
        if not text.isprintable() and _UNPRINTABLE.search(text):
            raise ValidationError(Flaw("unprintable"))
        return text


class Ref(Name):
    """A reference to a name or an id. Outer spaces and loose accents add nothing to its length."""

    def check(self, text: str) -> str:
        if not text.isprintable():
            text = text.strip()
        if limits.ID_LENGTH < len(text) <= _LONGEST_SPELLING:
            text = normalize("NFC", text.strip())
        return super().check(text)


class Note(Text):
    def __init__(self, description: str, most: int = limits.NOTE_LENGTH, **options: Any) -> None:
        self.most = most
        super().__init__(description, maxLength=most, **options)

    def check(self, text: str) -> str:
        if len(text) > self.most:
            raise ValidationError(Flaw("note", self.most))
        if _UNPRINTABLE.search(re.sub("[\t\r\n]", "", text)):
            raise ValidationError(Flaw("unprintable"))
        return text


class Choice(Text):
    """One of a few words, whatever its letter case and outer spaces.

    An `open_ended` choice is documented as a string, as it may grow.
    """

    def __init__(
        self, description: str, words: Sequence[str], *, open_ended: bool = False, **options: Any
    ) -> None:
        self.words = words
        if open_ended:
            description += f" Known values: {', '.join(f'`{word}`' for word in words)}."
        super().__init__(description, enum=None if open_ended else list(words), **options)

    def check(self, text: str) -> str:
        if (word := chosen(text, self.words)) is None:
            raise ValidationError(Flaw("choice", ", ".join(self.words)))
        return word


def chosen(text: str, words: Collection[str]) -> str | None:
    """The word that a text is, but for its letter case and outer spaces."""
    if text in words:
        return text
    if len(text) > _LONGEST_SPELLING:
        return None
    typed = normalize("NFKC", text).strip().casefold()
    return next((word for word in words if word.casefold() == typed), None)


class Tag(Choice):
    """The `type` that tells the members of a union apart."""

    def __init__(self, word: str, **options: Any) -> None:
        super().__init__(f"Always `{word}`.", [word], **options)
