"""A game in progress."""

from collections.abc import Sequence
from types import ModuleType
from typing import Any, Generic, Literal, Protocol, TypeVar

from .._wire import Json, body, given
from ..client import Client


class _Position(Protocol):
    token: str
    to_act: str | None


Position = TypeVar("Position", bound=_Position)
Move = TypeVar("Move")
Suggestion = TypeVar("Suggestion")


class AsyncGame(Generic[Position, Move, Suggestion]):
    """Carries the token from move to move, and keeps the earlier positions for `undo`."""

    _moves: ModuleType
    _suggest: ModuleType
    _picture: ModuleType

    def __init__(
        self, client: Client, position: Position, list_moves: Sequence[str] | None
    ) -> None:
        self._client, self._positions, self._list_moves = client, [position], list_moves

    @property
    def position(self) -> Position:
        """The game as it stands: its state, legal moves, standings and latest events."""
        return self._positions[-1]

    @property
    def token(self) -> str:
        """The whole game. Store it, and go on later with `resume`."""
        return self.position.token

    @property
    def over(self) -> bool:
        return self.position.to_act is None

    @property
    def can_undo(self) -> bool:
        return len(self._positions) > 1

    async def play(self, *moves: Move | Json) -> Position:
        """Apply the moves in order, all or none. If this raises, it has changed nothing."""
        before = self.position
        if not moves:
            return before
        after: Position = await self._ask(self._moves, moves=moves, list_moves=self._list_moves)
        if self.position is not before:
            raise RuntimeError("Another play or an undo came first, so these moves were dropped.")
        self._positions.append(after)
        return after

    def undo(self) -> Position:
        """Take back the last `play`, with all its moves. This needs no request."""
        if not self.can_undo:
            raise RuntimeError("There is nothing to undo.")
        self._positions.pop()
        return self.position

    async def suggest(
        self, *, level: Literal["easy", "strong"] = "strong", count: int = 1
    ) -> list[Suggestion]:
        """The best legal moves, best first. There are none once the game is over."""
        answer = await self._ask(self._suggest, level=level, count=count)
        return list(answer.suggestions)

    async def picture(self) -> str:
        """The position as SVG."""
        return str(await self._ask(self._picture))

    async def _ask(self, operation: ModuleType, **fields: object) -> Any:
        request = body(given(token=self.token, **fields))
        return await operation.asyncio(client=self._client, body=request)
