"""An operation: all that there is to say about a route, for serving it and for documenting it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from referee.api.language import language_of
from referee.api.query import Arguments, query_data
from referee.api.reading import Malformed, load, parse
from referee.core.errors import RefereeError
from referee.core.language import speaking
from schemas.base import Shape

Data = dict[str, Any]

KeyUse = Literal["required", "optional", "for_priority"] | None
"""The last is optional too, and a malformed one is as good as none."""

JSON = "application/json"
SVG = "image/svg+xml"
PNG = "image/png"
HOUR = 3600


class PathPart(NamedTuple):
    description: str
    example: str | int


def never(_: object) -> bool:
    return False


def always(_: object) -> bool:
    return True


@dataclass(frozen=True, kw_only=True)
class Operation:
    id: str
    method: Literal["GET", "POST", "PUT", "DELETE"]
    path: str
    """A Flask rule. Its `parts` reach `run` as keyword arguments."""
    summary: str
    description: str | None = None
    parts: Mapping[str, PathPart] = field(default_factory=dict)
    key: KeyUse = None
    admit: Callable[[], Data] | None = None
    """Comes before the input is read. It may refuse, and gives more arguments for `run`."""
    body: Shape | None = None
    needs_body: bool = True
    """If not, an empty body is as good as `{}`."""
    query: Shape | None = None
    request_headers: Mapping[str, str] = field(default_factory=dict)
    """The optional ones, each with its description."""
    status: int = 200
    answer: type[Shape] | str | None
    """A schema, the media type of what is not JSON, or None for a 204."""
    run: Callable[..., object]
    """Takes the checked body or query. Gives the answer, or a whole `Response`."""
    cache_seconds: int = 0
    """For a pure operation, where equal requests get equal answers: how long to keep one."""
    slow: Callable[[Data], bool] = never
    """Whether a request is work for the pool. If it can be, `run` must survive pickling."""
    diagnose: Callable[[Any, Malformed], RefereeError] | None = None
    """Finds a better error for a body that fails its schema."""
    errors: Sequence[int] = ()
    """Those that do not follow from the rest."""
    headers: Sequence[str] = ()
    example: object = None
    """Of the answer, where the document does not make one by running the operation."""
    body_example: object = None

    @property
    def media_type(self) -> str:
        return self.answer if isinstance(self.answer, str) else JSON

    def read(self, body: bytes) -> Data:
        if self.body is None or not (body or self.needs_body):
            return {}
        data = parse(body)
        try:
            return load(self.body, data)
        except Malformed as malformed:
            if self.diagnose is None:
                raise
            with speaking(language_of(data)):
                raise self.diagnose(data, malformed) from None

    def read_query(self, arguments: Arguments) -> Data:
        assert self.query is not None
        return load(self.query, query_data(self.query, arguments))


class Section(NamedTuple):
    """Operations that stand together in the document. For a game's, `name` is its id."""

    name: str
    description: str
    operations: Sequence[Operation]
