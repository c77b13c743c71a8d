"""Between the game objects and the generated operations."""

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from .models import Problem

Json = Mapping[str, Any]
"""An object as the API spells it. It is taken wherever a model is."""

Answer = TypeVar("Answer")


def plain(value: Any) -> Any:
    """JSON data, from models, dicts and any mix of them."""
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if isinstance(value, Mapping):
        return {key: plain(each) for key, each in value.items()}
    return [plain(each) for each in value] if isinstance(value, list | tuple) else value


class _Body:
    def __init__(self, data: object) -> None:
        self.data = data

    def to_dict(self) -> Any:
        return plain(self.data)


def body(data: object) -> Any:
    """A body for any operation. It goes unchecked, as the server explains a fault best."""
    return _Body(data)


def given(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value is not None}


def success(answer: Answer | Problem | None) -> Answer:
    """Narrow an operation's answer. The connection has already raised any problem."""
    return cast(Answer, answer)
