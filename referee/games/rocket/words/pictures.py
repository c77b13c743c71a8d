"""The words in a picture."""

from referee.core.language import number
from referee.games.rocket.words import pieces, plural, say, word


def place(hex: str, name: str, kind: str) -> str:
    if kind == "city":
        return say("{hex}: {place}, city", hex, name)
    if kind == "town":
        return say("{hex}: {place}, railway town", hex, name)
    return say("{hex}: {place}, start town", hex, name)


def wants() -> str:
    return word("on the proposed hex", "wants")


def bids(shares: int) -> str:
    return say("bids {shares}", number(shares))


def stations_left(count: int) -> str:
    return say("{stations} left", number(count))


def supply(tiles: int, passengers: int) -> str:
    track = plural("{count} track tile", "{count} track tiles", tiles)
    return say("{tiles} and {passengers} left", track, pieces.passengers(passengers))


def headings() -> tuple[str, str, str]:
    """Of the table of lines, and of its first two columns."""
    return say("Lines and shares"), word("column", "places"), word("column", "pile")


def merged_into() -> str:
    return word("before a line's sign", "merged into")


def key() -> list[str]:
    return [
        word("key", "city"),
        word("key", "town"),
        word("key", "passenger"),
        word("key", "isolated"),
    ]
