"""What can be wrong with an imported state."""

from referee.core.language import number
from referee.games.yukon.words import say


def only_value_at_rest(value: str) -> str:
    return say("Must be {value} outside the phase spend.", value)


def no_second_throw() -> str:
    return say("No team throws again with a reserve, or after a step (GY-2.3).")


def stepped_with_reserve() -> str:
    return say("A team steps only once its reserve is empty (GY-4.1).")


def came_from_and_stepped() -> str:
    return say("Must name a field if, and only if, a single stone has stepped.")


def came_from_elsewhere(field: str) -> str:
    return say("Must be a free field next to {field}.", field)


def start_stone_missing() -> str:
    return say("After the phase start, every team has had its start stone (GY-1.3).")


def start_stones_out_of_order() -> str:
    return say("In the phase start, only those before the active player have a stone out.")


def not_a_start_field(field: str) -> str:
    return say("{field} is not a start field (GY-1.3).", field)


def play_goes_on() -> str:
    return say("Claims are left and two teams can act: play goes on (GY-6.1).")


def cannot_act() -> str:
    return say("This team cannot act, so it has no turn (GY-2.4, GY-2.5).")


def holds_stone(field: str) -> str:
    return say("{field} already holds a stone (GY-1.2).", field)


def gap(last: str, field: str) -> str:
    return say("There is a gap between {last} and {field} (GY-1.2).", last, field)


def owned_twice(claim: str) -> str:
    return say("{claim} already has an owner (GY-5.1).", claim)


def not_the_last_claim(claim: str) -> str:
    return say("{claim} takes the whole team, so it is its owner's last claim (GY-5.4).", claim)


def claimed_with_reserve() -> str:
    return say("A team claims only once its reserve is empty (GY-5.1).")


def wrong_team_size(reserve: int, chain: int, guards: int, size: int) -> str:
    return say(
        "{reserve} in reserve, {chain} in the chain and {guards} on guard "
        "do not make a team of {size} (GY-1.2).",
        number(reserve),
        number(chain),
        number(guards),
        number(size),
    )


def chain_left() -> str:
    return say("The whole team guards a claim, so no chain is left (GY-5.4).")


def too_many_claims(size: int, claims: int) -> str:
    return say(
        "A team of {size} cannot guard {claims} claims (GY-5.3).", number(size), number(claims)
    )
