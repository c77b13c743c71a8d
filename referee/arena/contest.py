"""Who plays what, and who sits where in each game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, permutations
from math import factorial
from typing import Any

from referee.core.names.matching import fold

_NAME_LENGTH = 36  # A record takes 40, and a number may follow.


class ArenaError(Exception):
    """The games cannot begin or go on. A bot that fails in a game only loses it."""


@dataclass(frozen=True)
class Contest:
    game: str
    """Its id."""
    bots: Sequence[str]
    """One for each seat: a level, `random` or `module:function`."""
    games: int = 60
    seed: int = 0
    opening: int | None = None
    """The random moves with which a game begins. By default, two for each seat."""
    seconds: float = 10
    """What a bot may take over one move."""
    setup: Mapping[str, Any] = field(default_factory=dict)
    """As in a Record, without `players`."""

    @cached_property
    def names(self) -> list[str]:
        """The bots as players. One that takes several seats is numbered."""
        short = [" ".join(bot[-_NAME_LENGTH:].split()) for bot in self.bots]
        folded = [fold(name) for name in short]
        return [
            f"{name} {folded[: index + 1].count(key)}" if folded.count(key) > 1 else name
            for index, (name, key) in enumerate(zip(short, folded, strict=True))
        ]

    def seating(self, number: int) -> list[str]:
        """The players of a game, numbered from 1.

        In each round every bot takes every seat. The next round changes who follows whom.
        """
        first, *others = self.names
        round, turn = divmod(number - 1, len(self.names))
        order = [first, *next(islice(permutations(others), round % factorial(len(others)), None))]
        return order[turn:] + order[:turn]
