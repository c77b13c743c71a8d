"""Numbers of the game's pieces."""

from referee.core.language import remembered
from referee.games.yukon.words import plural, word


@remembered
def nuggets(count: int) -> str:
    return plural("{count} nugget", "{count} nuggets", count)


def nuggets_heading() -> str:
    return word("part of a score", "Nuggets")


@remembered
def stones(count: int) -> str:
    return plural("{count} stone", "{count} stones", count)


@remembered
def pips(count: int) -> str:
    return plural("{count} pip", "{count} pips", count)
