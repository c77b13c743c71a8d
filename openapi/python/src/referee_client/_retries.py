"""When to ask again. The server keeps nothing, so any request may be sent twice."""

import random
import time
from dataclasses import dataclass
from email.utils import parsedate_to_datetime

import httpx

_PASSING_STATUSES = (429, 502, 503, 504)
_PASSING_ERRORS = (httpx.NetworkError, httpx.RemoteProtocolError, httpx.ProxyError)


@dataclass(frozen=True)
class Retries:
    count: int
    max_retry_after: float

    def pause(self, attempt: int, outcome: httpx.Response | httpx.RequestError) -> float | None:
        """The seconds to wait after this attempt, counted from 0, or None if it is the last."""
        if attempt >= self.count:
            return None
        backoff = min(0.25 * 2.0**attempt, 4) * random.uniform(0.5, 1)
        if isinstance(outcome, httpx.RequestError):
            return backoff if isinstance(outcome, _PASSING_ERRORS) else None
        if outcome.status_code not in _PASSING_STATUSES:
            return None
        asked = retry_after(outcome)
        if asked is None:
            return backoff
        return asked if asked <= self.max_retry_after else None


def retry_after(response: httpx.Response) -> float | None:
    """`Retry-After` in seconds. A proxy may give it as a date."""
    value = response.headers.get("Retry-After", "")
    if value.isdecimal():
        return float(value)
    try:
        return max(0, parsedate_to_datetime(value).timestamp() - time.time())
    except ValueError:
        return None
