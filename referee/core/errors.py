"""The ways in which the referee says no."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from itertools import islice
from typing import Any

from msgspec import Struct

from referee.core.language import ENGLISH, number, speaking
from referee.core.language.direction import isolated
from referee.core.language.words import faults as words

MAX_FAULTS = 100


class RefereeError(Exception):
    """Input that the referee does not take. `code` is stable, and `detail` is for people."""

    def __init__(self, code: str, detail: str, **members: object) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.members = members
        """What else a program needs to know, by its name in a problem."""

    def __reduce__(self) -> tuple[Any, ...]:
        # An error may come from another process, and each kind has other arguments.
        return _blank, (type(self), *self.args), self.__dict__


def _blank(kind: type[RefereeError], *args: object) -> RefereeError:
    return kind.__new__(kind, *args)


class Refusal(RefereeError):
    """A move breaks a rule. Whoever applies a list of moves fills in `move_index`."""

    def __init__(self, code: str, rule: str, detail: str) -> None:
        super().__init__(code, detail)
        self.rule = rule
        self.move_index = 0


class TryLater(RefereeError):
    """Nothing is wrong with the request, and it may succeed after some `seconds`."""

    def __init__(self, code: str, detail: str, seconds: int) -> None:
        super().__init__(code, detail)
        self.seconds = seconds


class Fault(Struct, frozen=True):
    """One thing that is wrong with a document, and a JSON Pointer to it."""

    pointer: str
    detail: str


class Invalid(RefereeError):
    """A request, a board or a state has faults."""

    def __init__(self, code: str, faults: Iterable[Fault]) -> None:
        with _language_of(code):
            self.faults = list(islice(faults, MAX_FAULTS))
            first, more = self.faults[0], len(self.faults) - 1
            detail = f"{isolated(first.pointer)}: {first.detail}" if first.pointer else first.detail
            super().__init__(code, words.more(detail, more) if more else detail)

    def under(self, prefix: str) -> "Invalid":
        """The same faults, for a document that stands at `prefix` in a larger one."""
        return Invalid(self.code, (Fault(prefix + f.pointer, f.detail) for f in self.faults))


def _language_of(code: str) -> AbstractContextManager[None]:
    """Faults in the form of a request are for programmers, and stay English."""
    return speaking(ENGLISH) if code == "invalid_request" else nullcontext()


def reject(code: str, faults: Iterable[Fault], prefix: str = "") -> None:
    """Raise `Invalid` if there is any fault. Those that a generator yields are worded here."""
    with _language_of(code):
        found = list(islice(faults, MAX_FAULTS))
    if found:
        raise Invalid(code, found).under(prefix)


@contextmanager
def faults_under(prefix: str) -> Iterator[None]:
    """For work on a document that stands at `prefix` in a larger one."""
    try:
        yield
    except Invalid as invalid:
        raise invalid.under(prefix) from None


def pointer_step(key: object) -> str:
    """One step of a JSON Pointer (RFC 6901)."""
    return "/" + str(key).replace("~", "~0").replace("/", "~1")


def outside(pointer: str, value: int, least: int, most: int | None = None) -> list[Fault]:
    """The fault of a number that is out of its range, if it is."""
    if value < least:
        return [Fault(pointer, words.at_least(least))]
    if most is not None and value > most:
        return [Fault(pointer, words.at_most(most))]
    return []


def mismatch(pointer: str, given: object, derived: object) -> list[Fault]:
    """The fault of a derived field that was given, and differs from what the rest implies."""
    if given is None or given == derived:
        return []
    if isinstance(derived, list):
        shown = ", ".join(map(isolated, derived))
    elif isinstance(derived, int):
        shown = number(derived)
    else:
        shown = "null" if derived is None else str(derived)
    return [Fault(pointer, words.derived(shown))]
