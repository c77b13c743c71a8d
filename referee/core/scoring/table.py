"""The answer to counts from a physical table."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Annotated, Any, NamedTuple

from msgspec import Struct

from referee.core.rules.shapes import Players, Sentence, about
from referee.core.rules.standings import ranks
from referee.core.scoring.majority import Payout


class Swap(Struct, frozen=True, gc=False):
    """The shares that one holder swaps in a merger."""

    player: Annotated[str, about("The player.")]
    returned: Annotated[int, about("Shares of the merged line that are handed in.", minimum=0)]
    received: Annotated[
        int, about("Shares of the surviving line that are given for them.", minimum=0)
    ]


class TableStanding(Struct, frozen=True):
    """How one player stands at a table."""

    player: Annotated[str, about("The player.")]
    score: Annotated[int, about("The player's total, or for one payout what it gives.")]
    rank: Annotated[int, about("Players who tie share the rank: 1, 1, 3.", minimum=0)]


class TableWarning(Struct, frozen=True):
    """A count that the printed game cannot produce. It is scored all the same."""

    code: Annotated[
        str,
        about(
            "What is odd. Known values: `too_many_tokens`, `too_many_stations`, `too_many_shares`, "
            "`too_many_passengers`, `too_many_places`, `too_few_places`, `too_many_lines`, "
            "`unlikely_money`, `cash_differs`, `too_many_claims`, `too_many_guards`, "
            "`unlikely_claim`."
        ),
    ]
    pointer: Annotated[str, about("A JSON Pointer to the count in the request.")]
    text: Sentence


class Score(Struct, frozen=True):
    """What the counts of a table add up to."""

    payouts: Annotated[
        list[Payout], about("The payouts in order. A sheet's begin with one for each entry.")
    ]
    swaps: Annotated[list[Swap], about("For `score/merger`, each holder's swap. Otherwise empty.")]
    standings: Annotated[list[TableStanding], about("The players, in the order given.")]
    winners: Annotated[Players, about("Empty until there is a final count.")]
    warnings: Annotated[list[TableWarning], about("Counts that are probably a slip.")]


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
