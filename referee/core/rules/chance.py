"""Chance: what a game asks for, and its sources. An outcome is the name of what came up."""

import hmac
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum
from functools import partial
from hashlib import sha256
from typing import Any, TypeVar, overload

from msgspec import Struct

from referee.core.errors import Fault, Invalid, RefereeError, Refusal
from referee.core.language.words import chance as words
from referee.core.names.matching import fold
from referee.core.rules.shapes import FACES, BaseRoll, Dice, Throw

Thing = TypeVar("Thing", bound=str | int | Enum)
Wanted = Callable[[Sequence[str], int], str]
"""Says what is to be thrown or drawn, given what can come up and how many are still to come."""

_FACE_NAMES = tuple(map(str, FACES))


class Chance(ABC):
    """Faces and things are strings, whole numbers or members of an enum."""

    def __init__(self) -> None:
        self.outcomes: list[str] = []

    @overload
    def dice(self, count: int = 1) -> list[int]: ...
    @overload
    def dice(self, count: int, faces: Iterable[Thing]) -> list[Thing]: ...
    def dice(self, count: int = 1, faces: Iterable[Any] = FACES) -> list[Any]:
        """What so many dice show. A face that is listed twice is twice as likely."""
        faces = list(faces)
        names = list(map(_name, faces))
        return [faces[self._next(names, left, words.to_throw)] for left in range(count, 0, -1)]

    def draw(self, things: Iterable[Thing], count: int = 1, what: str = "") -> list[Thing]:
        """So many of the things, one by one. `what` tells a table which, as "Ann's tiles" does."""
        # Sorted, so that anyone can check a draw without knowing how the game keeps its things.
        things, drawn = sorted(things, key=_name), []
        names, wanted = list(map(_name, things)), partial(words.to_draw, what)
        for left in range(count, 0, -1):
            del names[(index := self._next(names, left, wanted))]
            drawn.append(things.pop(index))
        return drawn

    def shuffle(self, things: Iterable[Thing], what: str = "") -> list[Thing]:
        """All the things, in the order in which they are drawn."""
        things = list(things)
        return self.draw(things, len(things), what)

    def __call__(self) -> int:
        """One common die, so that every source is also a `Throw`."""
        return FACES[self._next(_FACE_NAMES, 1, words.to_throw)]

    def _next(self, names: Sequence[str], left: int, wanted: Wanted) -> int:
        if not names:
            raise ValueError("The game asks for more things than there are, or for a blank die.")
        index = self._pick(names, left, wanted)
        self.outcomes.append(names[index])
        return index

    @abstractmethod
    def _pick(self, names: Sequence[str], left: int, wanted: Wanted) -> int: ...


def _name(thing: object) -> str:
    if type(thing) is str:
        return thing
    plain = thing.value if isinstance(thing, Enum) else thing
    if not isinstance(plain, str | int):
        raise TypeError(f"Chance takes strings and whole numbers, not {type(plain).__name__}.")
    return str(plain)


class SeededChance(Chance):
    """The referee's. Each outcome is fixed by the seed, and by how many came before it."""

    def __init__(self, seed: bytes, drawn: int = 0) -> None:
        super().__init__()
        self._seed, self._drawn = seed, drawn

    def _pick(self, names: Sequence[str], left: int, wanted: Wanted) -> int:
        count = len(names)
        width = (count.bit_length() + 7) // 8
        fair = 256**width // count * count  # A higher number would favour the first names.
        digest = str(self._drawn + len(self.outcomes)).encode()
        while True:
            digest = hmac.digest(self._seed, digest, "sha256")
            for start in range(0, len(digest) - width + 1, width):
                if (number := int.from_bytes(digest[start : start + width])) < fair:
                    return number % count


class TrialChance(SeededChance):
    """For bots and other trials. It owes nothing to any game's seed, only to its `number`."""

    def __init__(self, number: int = 0) -> None:
        super().__init__(b"trial %d" % number)


class BadChance(RefereeError):
    """The outcomes that were given are too few, or one of them cannot come up."""


class GivenChance(Chance):
    """A table's or a record's: the outcomes that are `listed`, and those that a move brings."""

    def __init__(self, listed: Sequence[str] = ()) -> None:
        super().__init__()
        self.listed, self._used = listed, 0
        self._brought: list[str] = []

    def bring(self, own: Sequence[str]) -> None:
        """These come up next, and take none from the list."""
        self._brought[:0] = own

    def confirm(self, die: int) -> None:
        """For a roll that says what its die shows. A list that goes on has that die too."""
        if self._brought or self._used == len(self.listed):
            self.bring([str(die)])
        if (listed := self()) != die:
            raise BadChance("impossible_chance", words.other_die(die, listed))

    def check_brought_are_used(self) -> None:
        if self._brought:
            raise _too_many("/notation", len(self._brought))

    def check_all_are_used(self) -> None:
        if self._used < len(self.listed):
            raise _too_many(f"/chance/{self._used}", len(self.listed) - self._used)

    def _pick(self, names: Sequence[str], left: int, wanted: Wanted) -> int:
        if (given := self._take()) is None:
            raise BadChance("chance_needed", words.needed(wanted(names, left)))
        if given in names:
            return names.index(given)
        folded = fold(given)
        if len(alike := {name for name in names if fold(name) == folded}) == 1:
            return names.index(alike.pop())
        raise BadChance("impossible_chance", words.impossible(given, wanted(names, left)))

    def _take(self) -> str | None:
        if self._brought:
            return self._brought.pop(0)
        if self._used == len(self.listed):
            return None
        self._used += 1
        return self.listed[self._used - 1]


def _too_many(pointer: str, count: int) -> Invalid:
    detail = f"More outcomes are given than the game asks for: {count:,} too many."
    return Invalid("invalid_request", [Fault(pointer, detail)])


_lent: ContextVar[Chance | None] = ContextVar("chance", default=None)


@contextmanager
def lending(chance: Chance | None) -> Iterator[None]:
    """In this block, an installed game's `self.chance` is this one."""
    before = _lent.set(chance)
    try:
        yield
    finally:
        _lent.reset(before)


def lent() -> Chance:
    if (chance := _lent.get()) is None:
        raise TypeError("self.chance needs uses_chance = True, and is for start and apply")
    return chance


def thrown(move: BaseRoll, throw: Throw | None, rule: str) -> int:
    """What a roll's die shows: what the move says, or else what `throw` gives."""
    given = throw if isinstance(throw, GivenChance) else None
    if move.die is None:
        if throw is None or (given and not given.listed):
            raise Refusal("die_required", rule, words.die_required())
        die = throw()
    elif throw is not None and not given:
        raise Refusal("die_not_allowed", rule, words.die_not_allowed(move.die))
    else:
        die = move.die
    if die not in FACES:
        raise Invalid("invalid_request", [Fault("/die", f"A die shows 1 to 6, not {die}.")])
    if given and move.die is not None:
        given.confirm(die)
    return die


class SeededDice(Struct, frozen=True, gc=False):
    """What a game keeps of the referee's chance."""

    seed: bytes
    rolls: int = 0
    """The outcomes that it has given."""

    def describe(self, *, over: bool) -> Dice:
        commitment = sha256(self.seed).hexdigest()
        return Dice("referee", self.rolls, commitment, self.seed.hex() if over else None)
