"""When to ask again. Any request may be sent twice."""

import random
import time
from dataclasses import dataclass
from datetime import UTC
from email.utils import parsedate_to_datetime

import httpx

RECONNECT_UNTIL = "referee_reconnect_until"
"""A request's extension: it is to outlast an outage, but not this `time.monotonic()`."""

_PASSING_STATUSES = (429, 502, 503, 504)
_PASSING_ERRORS = (httpx.NetworkError, httpx.RemoteProtocolError, httpx.ProxyError)
_ANSWERS = ("application/json", "image/svg+xml", "image/png")

Outcome = httpx.Response | httpx.RequestError


@dataclass(frozen=True)
class Retries:
    count: int
    max_retry_after: float
    reconnect_for: float

    def pause(
        self, request: httpx.Request, outcome: Outcome, attempt: int, failing_for: float
    ) -> float | None:
        """The seconds to wait after this attempt, counted from 0, or None if it is the last."""
        asked = retry_after(outcome) if isinstance(outcome, httpx.Response) else None
        if asked is not None and asked > self.max_retry_after:
            return None
        backoff = min(0.25 * 2.0 ** min(attempt, 4), 4) * random.uniform(0.5, 1)
        if (until := request.extensions.get(RECONNECT_UNTIL)) is not None:
            pause = max(asked or 0, backoff)
            in_time = failing_for < self.reconnect_for and time.monotonic() + pause < until
            return pause if in_time and _is_outage(outcome) else None
        if not _is_passing(outcome) or attempt >= self.count:
            return None
        return backoff if asked is None else asked


def _is_passing(outcome: Outcome) -> bool:
    if isinstance(outcome, httpx.Response):
        return outcome.status_code in _PASSING_STATUSES
    return isinstance(outcome, _PASSING_ERRORS)


def _is_outage(outcome: Outcome) -> bool:
    """While the referee is away, a router may answer anything in its place, or nothing."""
    if _is_passing(outcome) or isinstance(outcome, httpx.TimeoutException):
        return True
    if isinstance(outcome, httpx.RequestError) or is_answer(outcome):
        return False
    return not outcome.headers.get("Content-Type", "").startswith("application/problem+json")


def is_answer(response: httpx.Response) -> bool:
    if response.request.method == "DELETE":
        return response.status_code == 204
    return response.is_success and response.headers.get("Content-Type", "").startswith(_ANSWERS)


def retry_after(response: httpx.Response) -> float | None:
    """`Retry-After` in seconds. A proxy may give it as a date."""
    value = response.headers.get("Retry-After", "")
    if value.isdecimal():
        return float(value)
    try:
        date = parsedate_to_datetime(value)
    except (ValueError, OverflowError):
        return None
    # One of the three forms of an HTTP date names no zone. All are in UTC.
    return max(0, date.replace(tzinfo=date.tzinfo or UTC).timestamp() - time.time())
