"""An HTTP client that retries, and raises this package's errors."""

from asyncio import sleep
from typing import Any

import httpx

from .._problems import TimedOut, Unavailable, raise_for_problem
from .._retries import Retries


class AsyncConnection(httpx.AsyncClient):
    def __init__(self, retries: Retries, **options: Any) -> None:
        super().__init__(**options)
        self._retries = retries

    async def send(self, request: httpx.Request, **options: Any) -> httpx.Response:
        attempt = 0
        while True:
            outcome = await self._attempt(request, options)
            pause = self._retries.pause(attempt, outcome)
            if pause is None:
                break
            await sleep(pause)
            attempt += 1
        if isinstance(outcome, httpx.TimeoutException):
            raise TimedOut("The referee did not answer in time.") from outcome
        if isinstance(outcome, httpx.RequestError):
            raise Unavailable(f"The referee cannot be reached: {outcome!r}") from outcome
        raise_for_problem(outcome)
        return outcome

    async def _attempt(
        self, request: httpx.Request, options: dict[str, Any]
    ) -> httpx.Response | httpx.RequestError:
        try:
            return await super().send(request, **options)
        except httpx.RequestError as error:
            return error
