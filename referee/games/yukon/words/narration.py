"""The texts of events."""

from referee.core.language import number, remembered
from referee.games.yukon.facts import IDLE_TURNS_EACH
from referee.games.yukon.words import pieces, say


def started(player: str, field: str) -> str:
    return say("{player} starts on {field}.", player, field)


def entered(player: str, field: str, reserve: int) -> str:
    return say(
        "{player} brings in a stone on {field}, and has {stones} left.",
        player,
        field,
        pieces.stones(reserve),
    )


@remembered
def rolled(player: str, die: int) -> str:
    return say("{player} throws a {die}.", player, number(die))


def stepped(player: str, origin: str, field: str) -> str:
    if origin == field:  # A closed loop (GY-4.4).
        return say("{player} steps round the loop: the stone on {field} now leads.", player, field)
    return say("{player} steps from {origin} to {field}.", player, origin, field)


def claimed(player: str, claim: str, nuggets: int, guard: str) -> str:
    return say(
        "{player} claims {claim} for {nuggets}, and leaves the stone from {guard} on guard.",
        player,
        claim,
        pieces.nuggets(nuggets),
        guard,
    )


def claimed_with_team(player: str, claim: str, nuggets: int) -> str:
    return say(
        "{player} claims {claim} for {nuggets}, and leaves the whole team on guard.",
        player,
        claim,
        pieces.nuggets(nuggets),
    )


@remembered
def pips_lapsed(player: str, pips: int) -> str:
    return say("{player} loses {pips}.", player, pieces.pips(pips))


def turn_skipped(player: str) -> str:
    return say("{player}'s team cannot act, and is skipped.", player)


def why_over(reason: str) -> str:
    if reason == "all_claimed":
        return say("every claim is owned")
    if reason == "one_team_left":
        return say("at most one team can act")
    turns = number(IDLE_TURNS_EACH)
    return say("nobody has brought in a stone or claimed for {turns} turns each", turns)
