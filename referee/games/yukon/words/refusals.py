"""Why a move is not allowed."""

from collections.abc import Sequence

from referee.core.language.words import listed
from referee.games.yukon.words import say


def not_an_end(field: str, player: str, ends: Sequence[str]) -> str:
    return say(
        "{field} is not an end of {player}'s chain, which ends on {ends}.",
        field,
        player,
        listed(ends),
    )


def field_occupied(field: str, owner: str) -> str:
    return say("{field} holds one of {owner}'s stones.", field, owner)


def not_a_start_field(field: str) -> str:
    return say("{field} is not a start field.", field)


def not_next_to(field: str, end: str) -> str:
    return say("{field} is not next to {end}.", field, end)


def not_next_to_front(field: str, front: str) -> str:
    return say("{field} is not next to the front of the chain, on {front}.", field, front)


def wrong_direction(player: str, front: str) -> str:
    return say(
        "{player} cannot turn round: the way on from {front} is free, and no rival is next to it.",
        player,
        front,
    )


def claim_taken(claim: str, owner: str) -> str:
    return say("{claim} already belongs to {owner}.", claim, owner)


def not_enclosed(player: str, claim: str, strays: Sequence[str]) -> str:
    return say(
        "{player}'s chain leaves the ring of {claim}, on {fields}.", player, claim, listed(strays)
    )


def wrong_guard(allowed: Sequence[str], guard: str) -> str:
    return say(
        "The guard must be the stone on {allowed}, not {guard}.", listed(allowed, "or"), guard
    )


def pips_spent(player: str) -> str:
    return say("The pips are spent, and it is {player}'s turn to roll.", player)
