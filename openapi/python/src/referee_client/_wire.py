"""Between the generated models and JSON."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from . import models

Json = Mapping[str, Any]
"""An object as the API spells it. It is taken wherever a model is."""


class Names(NamedTuple):
    """What the document calls a game."""

    id: str
    prefix: str
    """Of its schemas' names."""

    @property
    def path(self) -> str:
        return f"/v1/games/{self.id}"

    def read(self, schema: str, data: Json) -> Any:
        """As the game's model of this name, such as `Position`."""
        return getattr(models, self.prefix + schema).from_dict(data)


def plain(value: Any) -> Any:
    """JSON data, from models, dicts and any mix of them. The server explains a fault best."""
    if hasattr(value, "to_dict"):
        value = value.to_dict()
    if isinstance(value, Mapping):
        return {key: plain(each) for key, each in value.items()}
    return [plain(each) for each in value] if isinstance(value, list | tuple) else value


def given(**fields: object) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
