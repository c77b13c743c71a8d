"""Values of the wrong type or size, as the schemas find them."""

from collections.abc import Callable

from referee.core.language.words import say

# By the `kind` of the schemas' `Flaw`. Each takes its facts.
FLAWS: dict[str, Callable[..., str]] = {
    "required": lambda: say("This field is required."),
    "null": lambda: say("Must not be null."),
    "twice": lambda: say("This key appears twice."),
    "unknown": lambda field, nearest: say(
        'Unknown field "{field}". The nearest known field is "{nearest}".', field, nearest
    ),
    "object": lambda: say("Must be an object."),
    "list": lambda: say("Must be a list."),
    "string": lambda: say("Must be a string."),
    "flag": lambda: say("Must be true or false."),
    "whole": lambda: say("Must be a whole number."),
    "range": lambda least, most: say("Must be from {least} to {most}.", least, most),
    "real": lambda least, most: say("Must be a number from {least} to {most}.", least, most),
    "choice": lambda words: say("Must be one of {words}.", words),
    "few": lambda least, size: say("Must have at least {least}, not {size}.", least, size),
    "many": lambda most, size: say("Must have at most {most}, not {size}.", most, size),
    "name": lambda most: say("Must have 1 to {most} characters, not all spaces.", most),
    "note": lambda most: say("Must have at most {most} characters.", most),
    "unprintable": lambda: say("Must have no control characters or lone surrogates."),
}
