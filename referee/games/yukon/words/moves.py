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


def sentences() -> dict[str, str]:
    return {
        "start": word(
            "typed sentences", "<verb> on|at <field>; place|put [a] [start] stone on|at <field>"
        ),
        "claim": word(
            "typed sentences",
            "<verb> <claim> [( # [, #] nugget|nuggets )] "
            "[[,] [with] [a|the] [guard] [from|on|at] <guard> [: the whole team stays]]",
        ),
        "enter": word(
            "typed sentences",
            "<verb>|bring_in|place|put [a] [stone] [on|at] <field> [[,] beside|next_to <beside>]; "
            "[<verb>] [from] <beside> to|→ <field>",
        ),
        "step": word(
            "typed sentences",
            "[<verb>|move] [the|my|a] [stone] [from] <from_field> to|→ <field>; "
            "<verb>|move [the|my|a] [stone] to|onto <field> [from <from_field>]; "
            "<verb> round|around the loop [,] so that <field> leads",
        ),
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
    if origin == field:  # A closed loop (GY-4.4).
        return say("Step round the loop, so that {field} leads", field)
    return say("Step from {origin} to {field}", origin, field)


def roll(die: int | None) -> str:
    return say("Roll the die") if die is None else say("The die shows {die}", number(die))
