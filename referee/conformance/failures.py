"""Telling an author what is wrong with a game."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from referee.core.errors import Refusal

PURE = "Methods must change nothing, and use no clock, random source or memory of earlier calls."


@contextmanager
def failing_as(problem: str, *values: object) -> Iterator[None]:
    """Any error inside means this. The values fill its braces, only then: most checks pass."""
    __tracebackhide__ = True
    try:
        yield
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise AssertionError(f"{problem.format(*values)} {cause}") from error


def refusal_from(attempt: Callable[[], object], move: object) -> Refusal:
    with failing_as("{} is not legal, and trying it fails without a refusal.", move):
        try:
            attempt()
        except Refusal as refusal:
            return refusal
    raise AssertionError(f"{move} is accepted, though `legal_moves` did not list it. {PURE}")
