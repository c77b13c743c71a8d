"""What a call raises."""

import re
from contextlib import suppress
from urllib.parse import urljoin

import httpx

from ._retries import is_answer, retry_after
from .models import Fault, Problem
from .types import Unset

_BEFORE_ROUTE = re.compile(r"[^?#]+(?=/v1/)")


class RefereeError(Exception):
    """A call failed: a `Refusal`, a `ProblemError` or `Unavailable`."""

    key: str | None = None
    """After a failed `join_match`: the key that may hold the seat all the same."""


class Refusal(RefereeError):
    """A move breaks a rule."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem
        self.code: str = problem.code
        """Stable, such as `not_your_turn`."""
        self.rule: str = problem.rule or ""
        """The rule's id, such as `SR-4.3`."""
        self.move_index: int = problem.move_index or 0
        """Which of the moves sent, from 0."""
        self.detail: str = problem.detail
        """For people. Its wording may change."""
        self.candidates: list[str] = problem.candidates or []
        """The full forms of the moves that a typed one may have meant."""

    def __str__(self) -> str:
        return f"{self.code} ({self.rule}): {self.detail}"


class ProblemError(RefereeError):
    """The referee answered with any other problem, such as a bad token or too many requests."""

    def __init__(self, problem: Problem, retry_after: float | None = None) -> None:
        super().__init__(problem)
        self.problem = problem
        self.status: int = problem.status
        self.code: str = problem.code
        """Stable, such as `invalid_token`."""
        self.detail: str = problem.detail
        """For people. Its wording may change."""
        self.errors: list[Fault] = problem.errors or []
        """The faults in the request, each with a JSON Pointer."""
        self.move_index: int | None = _optional(problem.move_index)
        """Which of the moves sent, from 0, if one is at fault."""
        self.candidates: list[str] = problem.candidates or []
        """With `ambiguous_move` and `unreadable_move`: the full forms of what may be meant."""
        self.current_ply: int | None = _optional(problem.current_ply)
        """With `stale_ply`: the ply that the match is at."""
        self.retry_after = retry_after
        """The seconds that the server asked to wait."""

    def __str__(self) -> str:
        faults = "".join(f"\n{fault.pointer}: {fault.detail}" for fault in self.errors)
        return f"{self.code}: {self.detail}{faults}"


class Unavailable(RefereeError):
    """No answer came from the referee."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status
        """The HTTP status, if something else answered, such as a proxy."""


class TimedOut(Unavailable):
    """No answer came in time."""


class Redirected(Unavailable):
    """The base URL leads elsewhere. Following that could lose a request's body or its key."""

    def __init__(
        self, message: str, status: int | None = None, location: str | None = None
    ) -> None:
        super().__init__(message, status)
        self.location = location
        """Where to, if the answer says."""


def _optional(number: int | Unset) -> int | None:
    return None if isinstance(number, Unset) else number


def raise_for_redirect(response: httpx.Response) -> None:
    status = response.status_code
    if not response.is_redirect or status == httpx.codes.NOT_MODIFIED:
        return
    if not (location := response.headers.get("Location")):
        raise Redirected(
            "The server redirects, and does not say where. Check the base URL.", status
        )
    with suppress(ValueError):
        location = urljoin(str(response.url.copy_with(userinfo=b"")), location)
    base = _BEFORE_ROUTE.match(location)
    advice = f"Use {base[0]}" if base else "If the referee is there, use that"
    message = f"The server redirects to {location}. {advice} as the base URL."
    raise Redirected(message, status, location)


def raise_for_problem(response: httpx.Response) -> None:
    if is_answer(response):
        return
    try:
        problem = Problem.from_dict(response.json())
    except (ValueError, KeyError, TypeError):
        status = response.status_code
        raise Unavailable(f"The answer, with status {status}, is no referee's.", status) from None
    raise Refusal(problem) if problem.rule else ProblemError(problem, retry_after(response))
