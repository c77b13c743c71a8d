"""Majorities that are not decided yet."""

from math import exp, log

CITY = 2000
GOOD = 6000
GOODS = 5
"""How many such prizes there are, with that for the passengers."""
PLACE = 1000
SECOND = 0.5
"""A second prize, as a part of the first."""

_TRACE = 1e-5


def expected_parts(
    holdings: tuple[float, ...], doubt: float, latecomer: float, second: float = SECOND
) -> list[float]:
    """What each player can expect of a majority, as a part of its first prize (SR-7.3).

    A lead of `doubt` makes a player e times as likely to come ahead. Whoever holds nothing is
    paid nothing, unless they join later, which has the chance `latecomer`.
    """
    most = max(holdings)
    present, odds = [], []
    for held in holdings:
        there = held + latecomer if held + latecomer < 1 else 1.0
        present.append(there)
        # The trace keeps the second place open, however far ahead the leader is.
        odds.append(there * exp((held - most) / doubt) + (there + _TRACE) * _TRACE)
    total = sum(odds)
    ratios = [own / (total - own) for own in odds]
    all_ratios = sum(ratios)
    return [
        present[seat] * own / total * (1 + second * (all_ratios - ratios[seat]))
        for seat, own in enumerate(odds)
    ]


def lead(scores: list[float], seat: int, doubt: float) -> float:
    """A player's lead over the best rival, who may yet be any that is within about `doubt`."""
    rivals = scores[:seat] + scores[seat + 1 :]
    best = max(rivals)
    if doubt:
        best += doubt * log(sum([exp((score - best) / doubt) for score in rivals]))
    return scores[seat] - best
