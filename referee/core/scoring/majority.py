"""Sharing out a first and a second prize by majority."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct
from msgspec.structs import astuple

from referee.core.rules.shapes import about


class Award(Struct, frozen=True, gc=False):
    """What one player gets from a payout."""

    player: Annotated[str, about("The player.")]
    holding: Annotated[
        int, about("How many tokens, passengers, stations or shares the player holds.", minimum=0)
    ]
    place: Annotated[int, about("1 or 2.", minimum=0)]
    pot: Annotated[int, about("The prize, or both prizes if first place takes both.", minimum=0)]
    shared_by: Annotated[int, about("How many players split the pot.", minimum=0)]
    amount: Annotated[int, about("`pot / shared_by`, rounded as the rules say.", minimum=0)]


# The fields of a payout, which a game's event has too.
Reason = Annotated[
    str,
    about(
        "Why it is paid. Known values: `city`, `town`, `merger`, "
        "`final_tokens`, `final_stations`, `final_shares`."
    ),
]
Subject = Annotated[
    str | None,
    about("The place, the line, the good, or `passengers`. Null at a table that gave no label."),
]
ReachingLine = Annotated[
    str | None, about("The line that reached a city or town in a refereed game.")
]
PayingRule = Annotated[str, about("The rule that pays, such as `SR-7.1`.")]
FirstPrize = Annotated[int, about("The first prize, before rounding.", minimum=0)]
SecondPrize = Annotated[int, about("The second prize, before rounding.", minimum=0)]
Awards = Annotated[
    list[Award], about("Those who took place 1 or 2, in seat order, even if they get 0.")
]
Sum = Annotated[str, about("The sum in words. Its wording may change.")]


class Payout(Struct, frozen=True):
    """Two prizes, shared out by majority."""

    reason: Reason
    subject: Subject
    line: ReachingLine
    rule: PayingRule
    first_prize: FirstPrize
    second_prize: SecondPrize
    awards: Awards
    text: Sum


class Cut(Struct, frozen=True, gc=False):
    """What each player with this holding gets."""

    holding: int
    place: int
    pot: int
    shared_by: int
    amount: int


def majority(
    holdings: Sequence[int],
    first: int,
    second: int,
    unit: int,
    round_up: bool = False,
    sole_takes_both: bool = False,
) -> list[Cut]:
    """The cuts for first and second place. Each is split first, then rounded to `unit`."""

    def cut(holding: int, place: int, pot: int) -> Cut:
        shared_by = holdings.count(holding)
        units, rest = divmod(pot, shared_by * unit)
        return Cut(holding, place, pot, shared_by, (units + (round_up and rest > 0)) * unit)

    *_, runner_up, most = sorted((0, 0, *holdings))
    if not most:
        return []
    if runner_up == most or (sole_takes_both and not runner_up):
        return [cut(most, 1, first + second)]
    if not runner_up:
        return [cut(most, 1, first)]
    return [cut(most, 1, first), cut(runner_up, 2, second)]


def awards_of(names: Sequence[str], holdings: Sequence[int], cuts: Sequence[Cut]) -> list[Award]:
    awards = []
    for seat, holding in enumerate(holdings):
        for cut in cuts:
            if cut.holding == holding:
                awards.append(Award(names[seat], *astuple(cut)))
    return awards
