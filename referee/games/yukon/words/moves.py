"""The moves: what their buttons say, and what may be typed for their verbs."""

from referee.core.language import number
from referee.games.yukon.words import pieces, say, word


def verbs() -> dict[str, str]:
    return {
        "start": word("typed verbs", "start"),
        "claim": word("typed verbs", "claim"),
        "enter": word("typed verbs", "enter"),
        "step": word("typed verbs", "step"),
        "roll": word("typed verbs", "roll"),
    }


def start(field: str) -> str:
    return say("Start on {field}", field)


def claim(claim: str, nuggets: int, guard: str) -> str:
    return say(
        "Claim {claim} ({nuggets}), guard from {guard}", claim, pieces.nuggets(nuggets), guard
    )


def claim_with_team(claim: str, nuggets: int, end: str) -> str:
    return say(
        "Claim {claim} ({nuggets}) from {end}: the whole team stays",
        claim,
        pieces.nuggets(nuggets),
        end,
    )


def enter(field: str, beside: str) -> str:
    return say("Bring in a stone on {field}, beside {end}", field, beside)


def step(origin: str, field: str) -> str:
    return say("Step from {origin} to {field}", origin, field)


def roll(die: int | None) -> str:
    return say("Roll the die") if die is None else say("The die shows {die}", number(die))
