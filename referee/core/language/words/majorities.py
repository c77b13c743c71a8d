"""The sum of a majority, place by place, and counts that cannot be right."""

from collections.abc import Callable, Sequence

from referee.core.language import number, quotient
from referee.core.language.words import listed, say
from referee.core.scoring.majority import Award


def explain(awards: Sequence[Award], holding: Callable[[int], str], first: int, second: int) -> str:
    """Who gets what, and why. `holding` words a number of the things that the players hold."""
    places: tuple[list[Award], list[Award]] = [], []
    for award in awards:
        places[award.place - 1].append(award)
    return " ".join(
        [_place(tied, holding(tied[0].holding), first, second) for tied in places if tied]
    )


def too_many(total: int, limit: int) -> str:
    return say("That makes {total}, and the game has {limit}.", number(total), number(limit))


def nobody() -> str:
    return say("Nobody is paid.")


def _place(tied: Sequence[Award], held: str, first: int, second: int) -> str:
    award = tied[0]
    part = quotient(award.pot, len(tied))
    if award.amount * len(tied) < award.pot:
        part = say("{exact}, rounded down to {amount}", part, number(award.amount))
    elif award.amount * len(tied) > award.pot:
        part = say("{exact}, rounded up to {amount}", part, number(award.amount))
    if len(tied) == 1:
        if award.place == 1 and award.pot != first:
            both = f"{number(first)} + {number(second)} = {part}"
            return say(
                "{player} takes both prizes with {holding}: {sum}.", award.player, held, both
            )
        if award.place == 1:
            return say("{player} is first with {holding}: {amount}.", award.player, held, part)
        return say("{player} is second with {holding}: {amount}.", award.player, held, part)
    who = listed([each.player for each in tied])
    if award.place == 1:
        split = f"({number(first)} + {number(second)}) / {len(tied)} = {part}"
        return say("{players} tie with {holding}: {sum} each.", who, held, split)
    split = f"{number(second)} / {len(tied)} = {part}"
    return say("{players} tie for second with {holding}: {sum} each.", who, held, split)
