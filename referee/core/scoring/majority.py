"""Sharing out a first and a second prize by majority."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct


class Award(Struct, frozen=True, gc=False):
    player: str
    holding: int
    place: int
    pot: int
    shared_by: int
    amount: int


class Payout(Struct, frozen=True):
    reason: str
    subject: str | None
    line: str | None
    rule: str
    first_prize: int
    second_prize: int
    awards: list[Award]
    text: str


class Cut(NamedTuple):
    """What each player with this holding gets."""

    holding: int
    place: int
    pot: int
    shared_by: int
    amount: int


def majority(holdings: Sequence[int], first: int, second: int, unit: int) -> list[Cut]:
    """The cuts for first and second place. Each is split first, then rounded down to `unit`."""

    def cut(holding: int, place: int, pot: int) -> Cut:
        shared_by = holdings.count(holding)
        return Cut(holding, place, pot, shared_by, pot // shared_by // unit * unit)

    *_, runner_up, most = sorted((0, 0, *holdings))
    if not most:
        return []
    if runner_up == most:
        return [cut(most, 1, first + second)]
    if not runner_up:
        return [cut(most, 1, first)]
    return [cut(most, 1, first), cut(runner_up, 2, second)]


def awards_of(names: Sequence[str], holdings: Sequence[int], cuts: Sequence[Cut]) -> list[Award]:
    return [
        Award(name, *cut)
        for name, holding in zip(names, holdings, strict=True)
        for cut in cuts
        if cut.holding == holding
    ]
