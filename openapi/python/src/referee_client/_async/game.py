"""A game in progress."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, cast

from .._options import Level, Outcomes, chance_field, moves_fields, with_sight
from .._records import dice_of, recording, take_chance
from .._wire import Json, Names, given, plain
from ..client import Client
from ..models import ReviewedPly
from .review import review
from .routes import AsyncRoutes


class _Position(Protocol):
    token: str
    to_act: str | None


Position = TypeVar("Position", bound=_Position)
Move = TypeVar("Move")
Suggestion = TypeVar("Suggestion")
Record = TypeVar("Record")
Layout = TypeVar("Layout")
Explanation = TypeVar("Explanation")


class _Step(NamedTuple, Generic[Position]):
    position: Position
    moves: Sequence[Json]
    """Those that led to it from the step before."""
    chance: Sequence[str]


class AsyncGame(Generic[Position, Move, Suggestion, Record, Layout, Explanation]):
    """Carries the token from move to move, and keeps the earlier positions for `undo`."""

    _names: Names

    def __init__(
        self, client: Client, position: Position, *, record: Json | None = None, **options: Any
    ) -> None:
        self._routes = AsyncRoutes(client, self._names.path)
        self._options = given(**options)
        self._setup = None if record is None else record["setup"]
        so_far = record or {}
        moves = so_far.get("moves", [])
        dealt = (self._setup or {}).get("chance", [])
        self._steps = [_Step(position, moves, so_far.get("chance") or [*dealt, *dice_of(moves)])]

    @property
    def position(self) -> Position:
        """The game as it stands: its state, legal moves, standings and latest events."""
        return self._steps[-1].position

    @property
    def token(self) -> str:
        """The whole game. Store it, and go on later with `resume`."""
        return self.position.token

    @property
    def over(self) -> bool:
        return self.position.to_act is None

    @property
    def can_undo(self) -> bool:
        return len(self._steps) > 1

    @property
    def has_record(self) -> bool:
        """Not after `import_state`, or `resume` without one: a token or state holds no moves."""
        return self._setup is not None

    @property
    def record(self) -> Record:
        """The set-up and every move up to `position`, with all chance, as `replay` takes them."""
        if not self.has_record:
            raise RuntimeError("This game was resumed or imported without its record.")
        moves = [move for step in self._steps for move in step.moves]
        record = plain({"game": self._names.id, "setup": self._setup, "moves": moves})
        if (chance := [each for step in self._steps for each in step.chance]) != dice_of(moves):
            record["chance"] = chance
        return cast(Record, self._names.read("Record", record))

    async def play(
        self,
        *moves: Move | Json | str,
        chance: Outcomes | None = None,
        viewer: str | None = None,
        public: bool | None = None,
    ) -> Position:
        """Apply the moves in order, all or none. If this raises, it has changed nothing.

        A string is one or more typed moves, such as `extend mr G6`. With table dice, `chance` is
        what these moves throw and draw.
        """
        before = self._steps[-1]
        if not moves:
            return before.position
        options = recording(with_sight(self._options, viewer, public), "played", "chance")
        fields = {"token": self.token, **options, **moves_fields(moves), **chance_field(chance)}
        answer = await self._routes.post("/moves", fields)
        if self._steps[-1] is not before:
            raise RuntimeError("Another play or an undo came first, so these moves were dropped.")
        played = [each["move"] for each in answer["played"]]
        outcomes = take_chance(answer, self._options)
        self._steps.append(_Step(self._names.read("Position", answer), played, outcomes))
        return self.position

    def undo(self) -> Position:
        """Take back the last `play`, with all its moves. This needs no request."""
        if not self.can_undo:
            raise RuntimeError("There is nothing to undo.")
        self._steps.pop()
        return self.position

    async def look(self, *, viewer: str | None = None, public: bool | None = None) -> Position:
        """In a game with secrets: the `position` as somebody else sees it, without events."""
        fields = {"token": self.token, **with_sight(self._options, viewer, public)}
        return cast(
            Position, self._names.read("Position", await self._routes.post("/moves", fields))
        )

    async def suggest(
        self,
        *,
        level: Level = "strong",
        count: int = 1,
        viewer: str | None = None,
        public: bool | None = None,
    ) -> list[Suggestion]:
        """The best legal moves, best first. There are none for a viewer who is not to act."""
        answer = await self._ask("/suggest", viewer, public, level=level, count=count)
        return list(self._names.read("Suggestions", answer).suggestions)

    async def explain(
        self, *spots: str, viewer: str | None = None, public: bool | None = None
    ) -> Explanation:
        """The legal moves at one or two spots, or else why the likeliest are refused."""
        answer = await self._ask("/explain", viewer, public, spots=spots)
        return cast(Explanation, self._names.read("Explanation", answer))

    async def layout(self) -> Layout:
        """The board, and where its spots are in the picture."""
        request = given(token=self.token, language=self._options.get("language"))
        return cast(Layout, self._names.read("Layout", await self._routes.post("/layout", request)))

    async def picture(
        self,
        *,
        panel: bool | None = None,
        marks: Sequence[str] | None = None,
        viewer: str | None = None,
        public: bool | None = None,
    ) -> str:
        """The position as SVG. `panel=False` draws the board alone, and `marks` rings spots."""
        return str(await self._ask("/picture", viewer, public, panel=panel, marks=marks))

    async def png(
        self,
        *,
        panel: bool | None = None,
        marks: Sequence[str] | None = None,
        width: int | None = None,
        viewer: str | None = None,
        public: bool | None = None,
    ) -> bytes:
        """The `picture` as PNG, `width` pixels wide."""
        fields = {"panel": panel, "marks": marks, "width": width}
        return bytes(await self._ask("/picture.png", viewer, public, **fields))

    async def review(self, *, after: int = 0, level: Level | None = None) -> list[ReviewedPly]:
        """What each move of the `record` after this ply gave away. By default `strong` judges."""
        return await review(self._routes, plain(self.record), after, level)

    async def _ask(
        self, route: str, viewer: str | None, public: bool | None, /, **fields: object
    ) -> Any:
        options = with_sight(self._options, viewer, public)
        shown = {name: options.get(name) for name in ("language", "viewer", "public")}
        return await self._routes.post(route, given(token=self.token, **shown, **fields))
