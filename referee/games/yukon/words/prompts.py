"""What the player to act is asked to do."""

from referee.core.language import remembered
from referee.core.language.words import listed
from referee.games.yukon.words import pieces, say


def start(player: str) -> str:
    return say("{player}, put a stone on a free start field.", player)


def roll(player: str) -> str:
    return say("{player}, roll the die.", player)


def enter(player: str, pips: int) -> str:
    return say("{player}, bring in a stone: you have {pips}.", player, pieces.pips(pips))


def spend(player: str, pips: int, *, step: bool, claim: bool, roll: bool) -> str:
    choices = _choices(step, claim, roll)
    return say("{player}, {choices}: you have {pips}.", player, choices, pieces.pips(pips))


@remembered
def _choices(step: bool, claim: bool, roll: bool) -> str:
    offered = []
    if step:
        offered.append(say("take a step"))
    if claim:
        offered.append(say("claim"))
    if roll:
        offered.append(say("roll again"))
    return listed(offered, "or")
