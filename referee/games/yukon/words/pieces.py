"""Numbers of the game's pieces."""

from referee.core.language import remembered
from referee.games.yukon.words import plural


@remembered
def nuggets(count: int) -> str:
    return plural("{count} nugget", "{count} nuggets", count)


@remembered
def stones(count: int) -> str:
    return plural("{count} stone", "{count} stones", count)


@remembered
def pips(count: int) -> str:
    return plural("{count} pip", "{count} pips", count)
