"""What a board lacks, and what can be wrong with one."""

from referee.core.language import number
from referee.core.language.words.faults import with_nearest
from referee.games.rocket.words import say


def no_hex(name: str) -> str:
    return say('The board has no hex "{name}".', name)


def not_a_hex(name: str, rows: int) -> str:
    return say(
        '"{name}" is not a column from A to Z with a row from 1 to {rows}.', name, number(rows)
    )


def too_few_lines() -> str:
    return say("A board needs at least two lines.")


def not_a_start_town(place: str) -> str:
    return say('"{place}" is not a start town.', place)


def start_town_taken(place: str, line: str) -> str:
    return say('"{place}" is already the start town of "{line}".', place, line)


def not_a_colour() -> str:
    return say("Must have the form #rrggbb.")


def hex_taken(hex: str, place: str) -> str:
    return say('{hex} already holds "{place}".', hex, place)


def wrong_number_of_tokens(most: int) -> str:
    return say("A city has 1 to {most} tokens.", number(most))


def tokens_outside_a_city() -> str:
    return say("Only a city has tokens.")


def no_line(name: str, nearest: str | None) -> str:
    return with_nearest(say('The board has no line "{name}".', name), nearest)


def no_city(name: str, nearest: str | None) -> str:
    return with_nearest(say('The board has no city "{name}".', name), nearest)


def no_place(name: str, nearest: str | None) -> str:
    return with_nearest(say('The board has no place "{name}".', name), nearest)
