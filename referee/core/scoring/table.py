"""The answer to counts from a physical table."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from referee.core.rules.standings import ranks
from referee.core.scoring.majority import Payout


class Swap(Struct, frozen=True, gc=False):
    player: str
    returned: int
    received: int


class TableStanding(Struct, frozen=True):
    player: str
    score: int
    rank: int


class TableWarning(Struct, frozen=True):
    """A count that the printed game cannot produce. It is scored all the same."""

    code: str
    pointer: str
    text: str


class Score(Struct, frozen=True):
    payouts: list[Payout]
    swaps: list[Swap]
    standings: list[TableStanding]
    winners: list[str]
    warnings: list[TableWarning]


class Scorer(NamedTuple):
    """One way to score a table: the shape of its counts, and the function that takes them."""

    counts: type[Struct]
    score: Callable[[Any], Score]


def table_standings(names: Sequence[str], scores: Sequence[int]) -> list[TableStanding]:
    return list(map(TableStanding, names, scores, ranks(scores)))


def too_many(
    code: str, counts: Iterable[tuple[str, int]], limit: int, text: Callable[[int, int], str]
) -> Iterator[TableWarning]:
    """Warn at the count that takes the total past `limit`. `text` words the two."""
    total, culprit = 0, None
    for pointer, count in counts:
        total += count
        if culprit is None and total > limit:
            culprit = pointer
    if culprit is not None:
        yield TableWarning(code, culprit, text(total, limit))
