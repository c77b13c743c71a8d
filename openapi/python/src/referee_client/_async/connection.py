"""An HTTP client that retries, and raises this package's errors."""

import math
import time
from asyncio import sleep
from contextlib import suppress
from itertools import count
from typing import Any

import httpx

from .._problems import TimedOut, Unavailable, raise_for_problem, raise_for_redirect
from .._retries import RECONNECT_UNTIL, Outcome, Retries

_GRACE_SECONDS = 3
"""For the answer to a request that waits right up to the caller's deadline."""


class AsyncConnection(httpx.AsyncClient):
    def __init__(self, retries: Retries, **options: Any) -> None:
        super().__init__(**options)
        self._retries = retries
        # A hook runs before httpx reads `Location`, whatever `follow_redirects` is.
        self.event_hooks["response"].append(_refuse_redirect)

    async def send(self, request: httpx.Request, **options: Any) -> httpx.Response:
        timeouts, failing_since = request.extensions.get("timeout", {}), math.inf
        for attempt in count():
            request.extensions["timeout"] = _timeouts_for(request, timeouts)
            outcome = await self._attempt(request, options)
            failing_since = min(failing_since, time.monotonic())
            pause = self._retries.pause(request, outcome, attempt, time.monotonic() - failing_since)
            if pause is None:
                break
            await sleep(pause)
            if RECONNECT_UNTIL in request.extensions:
                # A prompt answer ends the outage, even behind a router that cuts every long wait.
                request.url = request.url.copy_remove_param("wait")
        if isinstance(outcome, httpx.TimeoutException):
            raise TimedOut("The referee did not answer in time.") from outcome
        if isinstance(outcome, httpx.RequestError):
            raise Unavailable(f"The referee cannot be reached: {outcome!r}") from outcome
        raise_for_problem(outcome)
        return outcome

    async def _attempt(self, request: httpx.Request, options: dict[str, Any]) -> Outcome:
        try:
            return await super().send(request, **options)
        except httpx.RequestError as error:
            return error


async def _refuse_redirect(response: httpx.Response) -> None:
    raise_for_redirect(response)


def _timeouts_for(request: httpx.Request, usual: dict[str, float | None]) -> dict[str, Any]:
    """The silence that a request asks for does not count, and the caller's deadline does."""
    limits = {name: math.inf if limit is None else limit for name, limit in usual.items()}
    with suppress(KeyError, ValueError):
        limits["read"] += max(0, float(request.url.params["wait"]))
    left = max(0, request.extensions.get(RECONNECT_UNTIL, math.inf) - time.monotonic())
    limits = {name: min(limit, left + _GRACE_SECONDS) for name, limit in limits.items()}
    return {name: None if limit == math.inf else limit for name, limit in limits.items()}
