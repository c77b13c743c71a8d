"""What can be asked about any game."""

from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any, Generic, TypeVar, cast

from .._wire import Json, body, given, plain
from ..client import Client
from ..models import RuleList

Game = TypeVar("Game")
Setup = TypeVar("Setup")
Record = TypeVar("Record")
State = TypeVar("State")
Board = TypeVar("Board")


class AsyncGameApi(Generic[Game, Setup, Record, State, Board]):
    """The ways to a game object. A `list_moves` given here holds for each later `play` too."""

    _game: Callable[[Client, Any, Sequence[str] | None], Game]
    _start: ModuleType
    _moves: ModuleType
    _replay: ModuleType
    _import: ModuleType
    _rules: ModuleType
    _board: ModuleType

    def __init__(self, client: Client) -> None:
        self._client = client

    async def start(self, setup: Setup | Json) -> Game:
        """Start a new game."""
        return await self._open(self._start, setup)

    async def resume(self, token: str, *, list_moves: Sequence[str] | None = None) -> Game:
        """Go on from a game's `token`."""
        return await self._open(self._moves, given(token=token, list_moves=list_moves))

    async def replay(self, record: Record | Json) -> Game:
        """Check a record, and go on from its last move."""
        return await self._open(self._replay, record)

    async def import_state(
        self,
        state: State | Json,
        *,
        custom_board: Board | Json | None = None,
        rules_version: int | None = None,
        list_moves: Sequence[str] | None = None,
    ) -> Game:
        """Go on from a position's `state`, or from one written by hand."""
        more = given(custom_board=custom_board, rules_version=rules_version, list_moves=list_moves)
        return await self._open(self._import, {"state": state, **more})

    async def rules(self) -> RuleList:
        """The numbered rules that refusals cite."""
        return cast(RuleList, await self._rules.asyncio(client=self._client))

    async def board(self, id: str) -> Board:
        """A bundled board."""
        return cast(Board, await self._board.asyncio(id, client=self._client))

    async def _open(self, operation: ModuleType, request: object) -> Game:
        fields = plain(request)
        position = await operation.asyncio(client=self._client, body=body(fields))
        return self._game(self._client, position, fields.get("list_moves"))
