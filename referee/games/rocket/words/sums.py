"""What a payout is for, and how its prizes come about."""

from collections.abc import Sequence

from referee.core.language import is_silent, number, remembered
from referee.core.language.words.majorities import explain
from referee.core.scoring.majority import Award
from referee.games.rocket.facts import PASSENGERS, PRIZE_PER_PLACE
from referee.games.rocket.words import pieces, say, word


def payout(
    reason: str, subject: str | None, places: int, prizes: tuple[int, int], awards: Sequence[Award]
) -> str:
    """`subject` is what people call the city, town or line, or else the good."""
    if is_silent():
        return ""
    if reason == "final_tokens" and subject == PASSENGERS:
        holding, nobody = pieces.passengers, _no_passengers
    elif reason in ("city", "final_tokens"):
        holding, nobody = pieces.tokens, _no_tokens
    elif reason in ("town", "final_stations"):
        holding, nobody = pieces.stations, _no_stations
    else:
        holding, nobody = pieces.shares, _no_shares
    shared = explain(awards, holding, *prizes) if awards else nobody()
    return f"{_opening(reason, subject or '', places, prizes[0])} {shared}"


def unconnected_tokens(*, count: bool) -> str:
    if count:
        return say("Tokens of cities that no line reached count too.")
    return say("Tokens of cities that no line reached are set aside.")


def cash() -> str:
    return word("part of a score", "Cash")


def final_parts() -> dict[str, tuple[str, str | None]]:
    """A heading and a note for each `reason` of the final count."""
    return {
        "final_tokens": (word("part of a score", "Goods"), say("With passengers")),
        "final_stations": (word("part of a score", "Stations"), None),
        "final_shares": (word("part of a score", "Shares"), None),
    }


@remembered
def _opening(reason: str, subject: str, places: int, prize: int) -> str:
    if reason == "city":
        return say("{city} pays for its tokens.", subject or say("The city"))
    if reason == "final_tokens":
        if subject == PASSENGERS:
            return say("Final count of passengers.")
        return say("Final count of {good}.", pieces.good(subject))
    length = pieces.places(places)
    product = (
        f"{number(places)} \N{MULTIPLICATION SIGN} {number(PRIZE_PER_PLACE)} = {number(prize)}"
    )
    if reason == "town":
        town = subject or say("The town")
        return say("{town} pays for a line of {places}: {sum}.", town, length, product)
    line = subject or say("The line")
    if reason == "merger":
        return say("{line} merges, and pays for {places}: {sum}.", line, length, product)
    if reason == "final_stations":
        return say("Final count of stations on {line}, {places}: {sum}.", line, length, product)
    return say("Final count of shares in {line}, {places}: {sum}.", line, length, product)


def _no_tokens() -> str:
    return say("Nobody has a token that counts, so nobody is paid.")


def _no_passengers() -> str:
    return say("Nobody has a passenger that counts, so nobody is paid.")


def _no_stations() -> str:
    return say("Nobody has a station that counts, so nobody is paid.")


def _no_shares() -> str:
    return say("Nobody has a share that counts, so nobody is paid.")
