"""What a call raises."""

import httpx

from ._retries import retry_after
from .models import Fault, Problem


class RefereeError(Exception):
    """A call failed: a `Refusal`, a `ProblemError` or `Unavailable`."""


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


def raise_for_problem(response: httpx.Response) -> None:
    media_type = response.headers.get("Content-Type", "")
    if response.is_success and media_type.startswith(("application/json", "image/svg+xml")):
        return
    try:
        problem = Problem.from_dict(response.json())
    except (ValueError, KeyError, TypeError):
        status = response.status_code
        raise Unavailable(f"The answer, with status {status}, is no referee's.", status) from None
    raise Refusal(problem) if problem.rule else ProblemError(problem, retry_after(response))
