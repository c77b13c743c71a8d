"""Numbers of the game's pieces."""

from referee.games.yukon.words import plural


def nuggets(count: int) -> str:
    return plural("{count} nugget", "{count} nuggets", count)


def stones(count: int) -> str:
    return plural("{count} stone", "{count} stones", count)


def pips(count: int) -> str:
    return plural("{count} pip", "{count} pips", count)
