"""The client of one server."""

from collections.abc import AsyncIterator, Mapping
from typing import Any, Literal, Self

import httpx

from .._retries import Retries
from ..client import Client
from ..models import GameList, MatchSummary, Webhook
from .connection import AsyncConnection
from .listing import all_pages, watch
from .routes import AsyncRoutes
from .untyped import AsyncUntypedApi
from .wrappers import AsyncTypedGames

Status = Literal["open", "over"]

# Each match that waits holds a connection, and a move must not queue behind them.
_LIMITS = httpx.Limits(max_connections=None, max_keepalive_connections=20)


class AsyncReferee(AsyncTypedGames):
    """A referee's server. Close it after use, or use it as a context manager.

    Args:
        url: Such as `http://127.0.0.1:8000`.
        timeout: The seconds that the server may stay silent. A timeout is not retried.
        retries: How often to ask again after a failed connection, a 429, 502, 503 or 504.
        max_retry_after: A `Retry-After` of more seconds than this is raised, not waited for.
        reconnect_for: The seconds for which a match object, or `watch_matches`, keeps trying in an
            outage, in place of `retries`. It tries again after a timeout too.
        headers: Sent with every request.
        httpx_args: More arguments for the httpx client, such as `verify` or `transport`.
    """

    def __init__(
        self,
        url: str,
        *,
        timeout: float = 30,
        retries: int = 3,
        max_retry_after: float = 60,
        reconnect_for: float = 300,
        headers: Mapping[str, str] | None = None,
        httpx_args: Mapping[str, Any] | None = None,
    ) -> None:
        options = {"base_url": url, "timeout": timeout, "headers": headers, "limits": _LIMITS}
        patience = Retries(retries, max_retry_after, reconnect_for)
        self._connection = AsyncConnection(patience, **options | dict(httpx_args or {}))
        self._client = Client(url).set_async_httpx_client(self._connection)
        self._untyped: dict[str, AsyncUntypedApi] = {}
        super().__init__(self._client)

    def game(self, id: str) -> AsyncUntypedApi:
        """Any of the server's `games`, by its id. It takes dicts, and gives `Data`."""
        # Kept, since it remembers the key of a `join_match` that failed.
        return self._untyped.setdefault(id, AsyncUntypedApi(self._client, id))

    async def games(self) -> GameList:
        """The games that this server knows."""
        return GameList.from_dict(await AsyncRoutes(self._client, "/v1/games").get())

    async def matches(self, key: str, *, status: Status | None = None) -> list[MatchSummary]:
        """The matches that a key plays or hosts, of all games: first those that wait for it."""
        routes = AsyncRoutes(self._client, "/v1/matches", key)
        return await all_pages(routes, await routes.get(status=status), status)

    def watch_matches(
        self, key: str, *, status: Status | None = None
    ) -> AsyncIterator[list[MatchSummary]]:
        """The key's `matches` at once, and again whenever one changes. It never ends."""
        return watch(AsyncRoutes(self._client, "/v1/matches", key), status)

    async def set_webhook(self, key: str, url: str, secret: str) -> Webhook:
        """Have each change to the key's matches posted to `url`, for `verify_webhook`."""
        return Webhook.from_dict(await self._webhook(key).put({"url": url, "secret": secret}))

    async def webhook(self, key: str) -> Webhook:
        """The key's webhook, with its last success and error."""
        return Webhook.from_dict(await self._webhook(key).get())

    async def delete_webhook(self, key: str) -> None:
        await self._webhook(key).delete()

    def _webhook(self, key: str) -> AsyncRoutes:
        return AsyncRoutes(self._client, "/v1/webhook", key)

    async def aclose(self) -> None:
        await self._connection.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()
