"""The words in a picture."""

from referee.core.language import number
from referee.games.yukon.words import pieces, plural, say, word


def start_field(field: str) -> str:
    return say("{field}, a start field", field)


def claim(id: str, nuggets: int, whole_team: bool, owner: str | None) -> str:
    parts = [say("Claim {claim}: {nuggets}", id, pieces.nuggets(nuggets))]
    if whole_team:
        parts.append(say("takes the whole team"))
    if owner is not None:
        parts.append(say("owned by {player}", owner))
    return ", ".join(parts)


def still_open(claims: int, nuggets: int) -> str:
    if not claims:
        return say("Every claim is owned")
    return plural(
        "{count} claim open, with {nuggets}",
        "{count} claims open, with {nuggets}",
        claims,
        pieces.nuggets(nuggets),
    )


def team(chain: int, reserve: int) -> str:
    if not reserve:
        return say("{stones} in the chain", pieces.stones(chain))
    return say("{stones} in the chain, {reserve} in reserve", pieces.stones(chain), number(reserve))


def claims(owned: str) -> str:
    return say("Claims: {claims}", owned)


def key() -> list[str]:
    return [
        word("key", "nugget"),
        word("key", "start field"),
        word("key", "end of a chain"),
        say("takes the whole team"),
    ]
