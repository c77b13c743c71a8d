"""The levels. Each is a fixed amount of work, whatever the size of the board."""

from typing import NamedTuple

from referee.core.advice.rating import BotLevel
from referee.games.yukon.bot.weights import Weights


class Skill(NamedTuple):
    targets: int
    """Between how many claims it chooses the next."""
    routes: int
    """How many routes it follows on from each of them."""
    pips: int
    """How many pips it looks ahead."""
    paths: int
    """How many ways of spending them it follows after each move."""
    shrewd: bool
    """Whether it minds a claim's worth in choosing its targets, and takes a second throw."""
    budget: int
    """The work after which routes grow no longer, and searches go no deeper."""
    weights: Weights = Weights()


SKILLS: dict[BotLevel, Skill] = {
    "easy": Skill(targets=1, routes=1, pips=1, paths=1, shrewd=False, budget=200_000),
    "strong": Skill(targets=7, routes=2, pips=9, paths=6, shrewd=True, budget=300_000),
}
