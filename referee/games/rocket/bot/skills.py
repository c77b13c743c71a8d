"""The levels. Each is a fixed amount of work, whatever the size of the board."""

from typing import NamedTuple

from referee.core.advice.rating import BotLevel
from referee.games.rocket.bot.weights import Weights


class Skill(NamedTuple):
    sight: int
    """How many hexes ahead of each locomotive it looks."""
    tokens: int
    """How many tokens it tries, besides every extension."""
    sites: int
    """How many hexes it tries for a station."""
    relocations: int
    """How many moves of a station it tries."""
    plans: int
    """For how many first actions it works out the second."""
    planning: int
    """The work after which it begins no further plan."""
    follow_ups: int
    """How many of the best single actions it tries as the second."""
    vetoes: int
    """The work that it spends on playing vetoes out. With none, it calls and expects none."""
    blur: int
    """By how much money, at most, it misjudges an action."""
    weights: Weights = Weights()


SKILLS: dict[BotLevel, Skill] = {
    "easy": Skill(
        sight=2,
        tokens=5,
        sites=5,
        relocations=2,
        plans=0,
        planning=0,
        follow_ups=0,
        vetoes=0,
        blur=4000,
    ),
    "strong": Skill(
        sight=5,
        tokens=16,
        sites=10,
        relocations=5,
        plans=8,
        planning=100_000,
        follow_ups=5,
        vetoes=150_000,
        blur=0,
    ),
}
