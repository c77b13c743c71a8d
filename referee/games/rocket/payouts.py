"""The prizes of every payout, on the board and at the table (SR-7, SR-8.2, SR-10.2 to SR-10.4)."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from referee.core.scoring.majority import Payout, awards_of, majority
from referee.games.rocket.facts import PRIZE_PER_PLACE
from referee.games.rocket.options import Options
from referee.games.rocket.words import sums

CITY_PRIZE = 2000
TOKENS_PRIZE = 6000

Holdings = tuple[int, ...]

_RULES = {
    "city": "SR-7.1",
    "town": "SR-7.2",
    "merger": "SR-8.2",
    "final_tokens": "SR-10.2",
    "final_stations": "SR-10.3",
    "final_shares": "SR-10.4",
}


class Contest(Struct, frozen=True, gc=False):
    """One payout to be: why it is paid, what each player holds, and the line's places."""

    reason: str
    subject: str | None
    holdings: Holdings
    places: int = 0


def prizes(contest: Contest, options: Options) -> tuple[int, int]:
    if contest.reason == "final_tokens":
        return TOKENS_PRIZE, TOKENS_PRIZE // 2 if options.tokens_second_prize else 0
    first = CITY_PRIZE if contest.reason == "city" else PRIZE_PER_PLACE * contest.places
    return first, first // 2


def final_contests(
    tokens: Iterable[tuple[str, Holdings]], lines: Sequence[tuple[str, int, Holdings, Holdings]]
) -> Iterator[Contest]:
    """The final count in order. A line is its name, its places, its stations and its shares."""
    for good, holdings in tokens:
        yield Contest("final_tokens", good, holdings)
    for name, places, stations, _ in lines:
        yield Contest("final_stations", name, stations, places)
    for name, places, _, shares in lines:
        yield Contest("final_shares", name, shares, places)


@lru_cache(4096)
def _amounts(holdings: Holdings, first: int, second: int, unit: int) -> tuple[int, ...]:
    paid = {cut.holding: cut.amount for cut in majority(holdings, first, second, unit)}
    return tuple([paid.get(holding, 0) for holding in holdings])


def amounts(contest: Contest, options: Options) -> tuple[int, ...]:
    """What each player gets, without the words."""
    first, second = prizes(contest, options)
    return _amounts(contest.holdings, first, second, options.rounding)


def payout(
    contest: Contest,
    names: Sequence[str],
    options: Options,
    *,
    label: str | None = None,
    line: str | None = None,
    note: str = "",
) -> Payout:
    """A contest, decided and explained. `label` is what people call its subject."""
    reason, subject = contest.reason, contest.subject
    first, second = prizes(contest, options)
    cuts = majority(contest.holdings, first, second, options.rounding)
    awards = awards_of(names, contest.holdings, cuts)
    text = sums.payout(reason, label or subject, contest.places, (first, second), awards)
    text = f"{text} {note}" if note else text
    return Payout(reason, subject, line, _RULES[reason], first, second, awards, text)
