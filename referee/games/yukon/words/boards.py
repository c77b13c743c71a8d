"""What a board lacks, and what can be wrong with one."""

from referee.core.language import number
from referee.core.language.words.faults import with_nearest
from referee.games.yukon.words import say


def no_field(name: str) -> str:
    return say('The board has no field "{name}".', name)


def too_few_starts() -> str:
    return say("A board needs a start field for each player, so at least two.")


def no_room(players: int, starts: int) -> str:
    return say(
        "{players} players need {players} start fields, not {starts}.",
        number(players),
        number(starts),
    )


def no_claims() -> str:
    return say("A board needs at least one claim.")


def wrong_ring_size(least: int, most: int) -> str:
    return say("A ring has {least} to {most} fields.", number(least), number(most))


def in_no_ring(field: str) -> str:
    return say('The field "{field}" is in no ring.', field)


def no_claim(name: str, nearest: str | None) -> str:
    return with_nearest(say('The board has no claim "{name}".', name), nearest)
