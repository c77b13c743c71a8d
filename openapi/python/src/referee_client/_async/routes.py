"""Requests to the routes under one path."""

import math
import time
from asyncio import sleep
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Self
from urllib.parse import quote

import httpx

from .._keys import authorization
from .._retries import RECONNECT_UNTIL, retry_after
from .._wire import Json, given, plain
from ..client import Client

_LONGEST_WAIT = 25
_SHORTEST_POLL = 1


@dataclass(frozen=True)
class AsyncRoutes:
    client: Client = field(repr=False)
    path: str
    key: str | None = field(default=None, repr=False)
    reconnect_until: float | None = None

    def under(self, *segments: str) -> Self:
        escaped = "".join(f"/{quote(segment, safe='')}" for segment in segments)
        return replace(self, path=self.path + escaped)

    def reconnecting(self, until: float = math.inf) -> Self:
        """The same routes, with requests that outlast an outage."""
        return replace(self, reconnect_until=until)

    async def get(self, route: str = "", /, **query: Any) -> Any:
        return _content(await self._send("GET", route, params=_query(query)))

    async def post(self, route: str, body: object, headers: Json | None = None) -> Any:
        return _content(await self._send("POST", route, headers, json=plain(body)))

    async def put(self, body: object) -> Any:
        return _content(await self._send("PUT", "", json=plain(body)))

    async def delete(self) -> None:
        await self._send("DELETE", "")

    async def poll(self, is_news: Callable[[Any], bool], until: float, /, **query: Any) -> Any:
        """One long poll, which ends by `until`. An early answer without news brings a pause."""
        began = time.monotonic()
        wait = round(max(0, min(_LONGEST_WAIT, until - began)), 3)
        routes = self.reconnecting(until)
        response = await routes._send("GET", "", params=_query({**query, "wait": wait}))
        answer = response.json()
        if not is_news(answer):
            now = time.monotonic()
            pause = max(retry_after(response) or 0, began + _SHORTEST_POLL - now)
            await sleep(max(0, min(pause, _LONGEST_WAIT, until - now)))
        return answer

    async def _send(
        self, method: str, route: str, headers: Json | None = None, **parts: Any
    ) -> httpx.Response:
        return await self.client.get_async_httpx_client().request(
            method,
            self.path + route,
            headers={**authorization(self.key), **(headers or {})},
            extensions=given(**{RECONNECT_UNTIL: self.reconnect_until}),
            **parts,
        )


def _query(fields: Json) -> dict[str, Any]:
    """Lists go with commas, but for those of spots, whose ids may have one."""
    return {
        name: ",".join(value) if name in ("list_moves", "include") else value
        for name, value in plain(given(**fields)).items()
    }


def _content(response: httpx.Response) -> Any:
    media_type = response.headers.get("Content-Type", "")
    if media_type.startswith("image/"):
        return response.text if "svg" in media_type else response.content
    return response.json()
