"""The game's pieces, and numbers of them."""

from referee.core.language import remembered
from referee.games.rocket.words import plural, word


@remembered
def good(id: str) -> str:
    """A good's name. What is no good stays as it was typed."""
    match id:
        case "steel":
            return word("good", "steel")
        case "textiles":
            return word("good", "textiles")
        case "brewing":
            return word("good", "brewing")
        case "leather":
            return word("good", "leather")
    return id


@remembered
def shares(count: int) -> str:
    return plural("{count} share", "{count} shares", count)


@remembered
def tokens(count: int) -> str:
    return plural("{count} token", "{count} tokens", count)


@remembered
def stations(count: int) -> str:
    return plural("{count} station", "{count} stations", count)


@remembered
def passengers(count: int) -> str:
    return plural("{count} passenger", "{count} passengers", count)


@remembered
def places(count: int) -> str:
    return plural("{count} place", "{count} places", count)
