"""What can be wrong with a board or a state of any game."""

from collections.abc import Sequence

from referee.core.language import number
from referee.core.language.words import listed, say


def more(first: str, others: int) -> str:
    return say("{fault} ({others} more in errors.)", first, number(others))


def at_least(least: int) -> str:
    return say("Must be at least {least}.", number(least))


def at_most(most: int) -> str:
    return say("Must be at most {most}.", number(most))


def one_of(values: Sequence[str]) -> str:
    return say("Must be {values}.", listed(values, "or"))


def repeated(name: str, earlier: str) -> str:
    return say('"{name}" repeats "{earlier}".', name, earlier)


def derived(value: str) -> str:
    if not value:
        return say("The rest of the state makes this empty. Correct it or leave it out.")
    return say("The rest of the state makes this {value}. Correct it or leave it out.", value)


def with_nearest(sentence: str, nearest: str | None) -> str:
    """A sentence about an unknown name, and the known one that was probably meant."""
    if nearest is None:
        return sentence
    return say('{sentence} Did you mean "{nearest}"?', sentence, nearest)


def no_player(name: str, nearest: str | None) -> str:
    return with_nearest(say('There is no player "{name}".', name), nearest)


def no_board(name: str, boards: Sequence[str]) -> str:
    return say('There is no board "{name}". Choose {boards}.', name, listed(boards, "or"))


def wrong_number_of_players(game: str, least: int, most: int, given: int) -> str:
    return say(
        "{game} is for {least} to {most} players, not {given}.",
        game,
        number(least),
        number(most),
        number(given),
    )


def player_needed() -> str:
    return say("Must name a player until the game is over.")


def only_value_when_over(value: str) -> str:
    return say("Must be {value} when the game is over.", value)


def over_since(why: str, rule: str) -> str:
    return say("The game is over, since {why} ({rule}).", why, rule)
