"""What a board may have, but probably has by mistake."""

from referee.core.language import number
from referee.games.yukon.words import plural, say


def cut_off(claim: str, claims: int) -> str:
    return plural(
        "Nothing joins the ring of {claim} to the rest of the board.",
        "Nothing joins the {count} rings round {claim} to the rest of the board.",
        claims,
        claim,
    )


def stones() -> str:
    return say("Stones in a team")


def claims() -> str:
    return say("Claims")


def claims_worth(worth: int) -> str:
    return say("Claims worth {worth}", number(worth))


def whole_team_claims() -> str:
    return say("Claims that take the whole team")


def fields_round(claim: str) -> str:
    return say("Fields round {claim}", claim)
