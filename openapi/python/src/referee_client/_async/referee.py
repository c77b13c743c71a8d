"""The way in."""

from collections.abc import Mapping
from typing import Any, Self

from .._retries import Retries
from .._wire import success
from ..api.games import list_games
from ..client import Client
from ..models import GameList
from .connection import AsyncConnection
from .rocket import AsyncRocketApi
from .yukon import AsyncYukonApi


class AsyncReferee:
    """A referee's server. Close it after use, or use it as a context manager.

    Args:
        url: Such as `http://127.0.0.1:8000`.
        timeout: The seconds that the server may stay silent. A timeout is not retried.
        retries: How often to ask again after a failed connection, a 429, 502, 503 or 504.
        max_retry_after: A `Retry-After` of more seconds than this is raised, not waited for.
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
        headers: Mapping[str, str] | None = None,
        httpx_args: Mapping[str, Any] | None = None,
    ) -> None:
        options = {"base_url": url, "timeout": timeout, "headers": headers, **(httpx_args or {})}
        self._connection = AsyncConnection(Retries(retries, max_retry_after), **options)
        self._client = Client(url).set_async_httpx_client(self._connection)
        self.rocket = AsyncRocketApi(self._client)
        """Stephenson's Rocket."""
        self.yukon = AsyncYukonApi(self._client)
        """Gold am Yukon."""

    async def games(self) -> GameList:
        """The games that this server knows."""
        return success(await list_games.asyncio(client=self._client))

    async def aclose(self) -> None:
        await self._connection.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()
