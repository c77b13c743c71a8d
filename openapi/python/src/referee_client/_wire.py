"""Between the generated models and JSON."""

from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import quote

from . import models

Json = Mapping[str, Any]
"""An object as the API spells it. It is taken wherever a model is."""


class Data(dict[str, Any]):
    """An object without a model: a dict whose fields can also be read as a model's are."""

    def __getattr__(self, name: str) -> Any:
        for field in (name, name.removesuffix("_")):
            if field in self:
                return self[field]
        raise AttributeError(f"There is no field {name!r}, only {', '.join(self)}.")

    def to_dict(self) -> dict[str, Any]:
        return {name: plain(value) for name, value in self.items()}


def _as_data(value: Any) -> Any:
    if isinstance(value, Mapping):
        return Data({name: _as_data(each) for name, each in value.items()})
    return [_as_data(each) for each in value] if isinstance(value, list) else value


class Names(NamedTuple):
    """What the document calls a game."""

    id: str
    prefix: str | None
    """Of its models' names. Without one, its answers are read as `Data`."""

    @property
    def path(self) -> str:
        return f"/v1/games/{quote(self.id, safe='')}"

    def read(self, schema: str, data: Json) -> Any:
        """As the game's model of this name, such as `Position`."""
        if self.prefix is None:
            return _as_data(data)
        return getattr(models, self.prefix + schema).from_dict(data)


def plain(value: Any) -> Any:
    """JSON data, from models, dicts and any mix of them. The server explains a fault best."""
    if hasattr(value, "to_dict") and not isinstance(value, Data):
        value = value.to_dict()
    if isinstance(value, Mapping):
        return {key: plain(each) for key, each in value.items()}
    return [plain(each) for each in value] if isinstance(value, list | tuple) else value


def given(**fields: object) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
