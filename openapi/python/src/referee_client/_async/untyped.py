"""Any game by its id, whether or not the package was built with its models."""

from collections.abc import Sequence
from typing import Any

from .._wire import Data, Json, Names
from ..client import Client
from .game import AsyncGame
from .games import AsyncGameApi
from .match import AsyncLiveMatch
from .routes import AsyncRoutes


class AsyncUntypedGame(AsyncGame[Any, Json, Data, Data, Data, Data]):
    """A game whose positions are `Data`. `referee.game(id)` makes them."""

    def __init__(self, client: Client, position: Data, **options: Any) -> None:
        self._names = Names(position["game"], None)
        super().__init__(client, position, **options)


class AsyncUntypedLiveMatch(AsyncLiveMatch[Data, Data, Json, Json, Data, Data, Data]):
    """A match whose views are `Data`. `referee.game(id)` makes them."""

    def __init__(
        self, routes: AsyncRoutes, first: Json, options: Json, invites: Sequence[Json] = ()
    ) -> None:
        self._names = Names(first["position"]["game"], None)
        super().__init__(routes, first, options, invites)


class AsyncUntypedApi(
    AsyncGameApi[AsyncUntypedGame, AsyncUntypedLiveMatch, Json, Json, Json, Any, Data, Data]
):
    """Begins games and matches of the game with this id."""

    _game, _match = AsyncUntypedGame, AsyncUntypedLiveMatch

    def __init__(self, client: Client, id: str) -> None:
        self._names = Names(id, None)
        super().__init__(client)

    async def score(self, kind: str, counts: Json) -> Data:
        """Score a physical table, by the game's route `score/{kind}`."""
        return await self._score(kind, counts)
