"""The prizes of every payout, on the board and at the table (SR-7, SR-8.2, SR-10.2 to SR-10.4)."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from referee.core.majority import Award, Payout, awards_of, majority
from referee.core.words import counted
from referee.core.words.majorities import explain
from referee.games.rocket.options import Options

PASSENGERS = "passengers"
CITY_PRIZE = 2000
TOKENS_PRIZE = 6000
PRIZE_PER_PLACE = 1000
BANKNOTE = 1000

Holdings = tuple[int, ...]

# For each reason: its rule, what the players hold, and how its text opens.
_REASONS = {
    "city": ("SR-7.1", "token", "{subject} pays for its tokens."),
    "town": ("SR-7.2", "station", "{subject} pays for a line of {places}."),
    "merger": ("SR-8.2", "share", "{subject} merges, and pays for {places}."),
    "final_tokens": ("SR-10.2", "token", "Final count of {subject}."),
    "final_stations": ("SR-10.3", "station", "Final count of stations on {subject}, {places}."),
    "final_shares": ("SR-10.4", "share", "Final count of shares in {subject}, {places}."),
}
_UNNAMED = {"city": "The city", "town": "The town", "merger": "The line"}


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
    rule, noun, opening = _REASONS[contest.reason]
    if contest.reason == "final_tokens" and contest.subject == PASSENGERS:
        noun = "passenger"
    first, second = prizes(contest, options)
    cuts = majority(contest.holdings, first, second, options.rounding)
    awards = awards_of(names, contest.holdings, cuts)
    subject = label or contest.subject or _UNNAMED[contest.reason]
    sentences = (
        opening.format(subject=subject, places=counted(contest.places, "place")),
        explain(awards, lambda held: counted(held, noun), first, second)
        or f"Nobody has a {noun} that counts, so nobody is paid.",
        note,
        *(f"The option {name} changes this." for name in _deciding_options(contest, awards)),
    )
    text = " ".join(filter(None, sentences))
    return Payout(contest.reason, contest.subject, line, rule, first, second, awards, text)


def _deciding_options(contest: Contest, awards: Sequence[Award]) -> Iterator[str]:
    if contest.reason == "final_tokens" and len(awards) > 1:
        yield "tokens_second_prize"
    if any(award.pot // award.shared_by % BANKNOTE for award in awards):
        yield "rounding"
