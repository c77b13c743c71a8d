"""What can be asked about any game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar, Unpack, cast

from .._keys import new_key
from .._options import GameOptions, Level, Outcomes, ViewOptions, chance_field, split
from .._problems import RefereeError
from .._records import recording, take_chance
from .._wire import Json, Names, given, plain
from ..client import Client
from ..models import Computer, ReviewedPly, RuleList
from .review import review
from .routes import AsyncRoutes

Game = TypeVar("Game")
Match = TypeVar("Match")
Setup = TypeVar("Setup")
Record = TypeVar("Record")
State = TypeVar("State")
Board = TypeVar("Board")
Layout = TypeVar("Layout")
Score = TypeVar("Score")


class AsyncGameApi(Generic[Game, Match, Setup, Record, State, Board, Layout, Score]):
    """The ways to a game or a match object. The options given here hold for all that it asks."""

    _names: Names
    _game: Callable[..., Game]
    _match: Callable[..., Match]

    def __init__(self, client: Client) -> None:
        self._routes = AsyncRoutes(client, self._names.path)
        self._unanswered_keys: dict[tuple[str, str], str] = {}

    @property
    def id(self) -> str:
        """As in a position's or a listed match's `game`."""
        return self._names.id

    async def start(
        self, setup: Setup | Json, *, chance: Outcomes | None = None, **options: Unpack[GameOptions]
    ) -> Game:
        """Start a new game. With table dice, `chance` is what its set-up throws and draws."""
        fields, kept = split(setup, options)
        request = fields | recording(kept, "chance") | chance_field(chance)
        request.pop("assume_passes", None)
        return self._begin(await self._routes.post("/start", request), kept, fields, [])

    async def resume(
        self, token: str, *, record: Record | Json | None = None, **options: Unpack[GameOptions]
    ) -> Game:
        """Go on from a game's `token`. Given the `record` that goes with it, that goes on too."""
        fields, kept = split({"token": token}, options)
        answer = await self._routes.post("/moves", fields | kept)
        so_far = plain(record)
        if so_far is not None and len(so_far.get("moves", ())) != answer["ply"]:
            raise ValueError(f"The record must have the token's {answer['ply']} moves.")
        return self._open(answer, kept, so_far)

    async def replay(self, record: Record | Json, **options: Unpack[GameOptions]) -> Game:
        """Check a record, and go on from its last move."""
        fields, kept = split(record, options)
        answer = await self._routes.post("/replay", fields | recording(kept, "played", "chance"))
        setup, _ = split(fields["setup"], {})
        moves = [each["move"] for each in answer["played"]]
        return self._begin(answer, kept, setup, moves)

    async def import_state(
        self,
        state: State | Json,
        *,
        custom_board: Board | Json | None = None,
        rules_version: int | None = None,
        **options: Unpack[GameOptions],
    ) -> Game:
        """Go on from a position's `state`, or from one written by hand."""
        more = given(custom_board=custom_board, rules_version=rules_version)
        fields, kept = split({"state": state, **more}, options)
        return self._open(await self._routes.post("/import", fields | kept), kept, None)

    async def review(
        self,
        record: Record | Json,
        *,
        after: int = 0,
        level: Level | None = None,
        **options: Unpack[GameOptions],
    ) -> list[ReviewedPly]:
        """What each move after this ply gave away. It takes several requests for a long game."""
        fields, kept = split(record, options)
        return await review(self._routes, fields | kept, after, level)

    async def rules(self) -> RuleList:
        """The numbered rules that refusals cite."""
        return RuleList.from_dict(await self._routes.get("/rules"))

    async def score_examples(self) -> dict[str, Json]:
        """For each kind of table score that the game has, the counts of the server's example."""
        document = await AsyncRoutes(self._routes.client, "/openapi.json").get()
        scoring = f"{self._names.path}/score/"
        posts = {
            path.removeprefix(scoring): operations["post"]["requestBody"]["content"]
            for path, operations in document["paths"].items()
            if path.startswith(scoring)
        }
        return {kind: body["application/json"]["example"] for kind, body in posts.items()}

    async def board(self, id: str) -> Board:
        """A bundled board."""
        return cast(Board, self._names.read("Board", await self._routes.under("boards", id).get()))

    async def layout(
        self, board: str | Board | Json | None = None, *, language: str | None = None
    ) -> Layout:
        """Where the spots are on a bundled board, by its id, or on one's own, which is checked."""
        field = "board" if isinstance(board, str) else "custom_board"
        answer = await self._routes.post("/layout", given(**{field: board}, language=language))
        return cast(Layout, self._names.read("Layout", answer))

    async def create_match(
        self,
        setup: Setup | Json,
        *,
        computers: Sequence[Computer | Json] | None = None,
        seconds_per_move: int | None = None,
        title: str | None = None,
        managed: bool | None = None,
        key: str | None = None,
        idempotency_key: str | None = None,
        **options: Unpack[ViewOptions],
    ) -> Match:
        """A new match, with its `invites`. `key`, or else a new one, hosts it and can `join` it.

        A retry makes no second match. Nor does a later call with the same `key`, arguments and
        `idempotency_key`.
        """
        fields, kept = split(setup, options)
        terms = given(seconds_per_move=seconds_per_move, title=title, managed=managed)
        request = given(setup=fields, computers=computers) | terms | kept
        key = new_key() if key is None else key
        once = {"Idempotency-Key": idempotency_key or new_key()}
        answer = await replace(self._routes, key=key).post("/matches", request, once)
        routes = self._match_routes(answer["match"]["match_id"], key)
        return self._match(routes, answer["match"], kept, answer["invites"])

    async def join_match(
        self, id: str, invite: str, *, key: str | None = None, **options: Unpack[ViewOptions]
    ) -> Match:
        """Take an invite's seat, with this key or a new one.

        If it fails, the seat may be taken all the same. So the error has the `key`, and the same
        call made again uses that.
        """
        if key is None:
            key = self._unanswered_keys.setdefault((id, invite), new_key())
        try:
            await self._match_routes(id, key).post("/join", {"invite": invite})
            match = await self.resume_match(id, key, **options)
        except RefereeError as error:
            error.key = key
            raise
        self._unanswered_keys.pop((id, invite), None)
        return match

    async def resume_match(
        self, id: str, key: str | None, *, since: int | None = -1, **options: Unpack[ViewOptions]
    ) -> Match:
        """Go on with a match. Its news begins after the ply `since`, or with None from here on."""
        routes, kept = self._match_routes(id, key), given(**plain(options))
        return self._match(routes, await routes.get(since=since, **kept), kept)

    async def spectate(
        self, id: str, *, since: int | None = -1, **options: Unpack[ViewOptions]
    ) -> Match:
        """Follow a match without a seat."""
        return await self.resume_match(id, None, since=since, **options)

    def _match_routes(self, id: str, key: str | None) -> AsyncRoutes:
        return replace(self._routes.under("matches", id), key=key)

    def _begin(self, answer: Any, options: Json, setup: Json, moves: Sequence[Json]) -> Game:
        """From an answer that has all the outcomes so far, the set-up's too."""
        setup = {name: value for name, value in setup.items() if name != "chance"}
        record = {"setup": setup, "moves": moves, "chance": take_chance(answer, options)}
        return self._open(answer, options, record)

    def _open(self, answer: Json, options: Json, record: Json | None) -> Game:
        position = self._names.read("Position", answer)
        return self._game(self._routes.client, position, record=record, **options)

    async def _score(self, kind: str, counts: object) -> Score:
        answer = await self._routes.under("score", kind).post("", counts)
        return cast(Score, self._names.read("Score", answer))
