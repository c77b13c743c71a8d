"""What every game says alike. The `.po` files beside this one hold the translations."""

from collections.abc import Sequence

from referee.core.language import CORE
from referee.core.language.direction import isolated

say, plural, word = CORE.say, CORE.plural, CORE.word


def listed(words: Sequence[str], conjunction: str = "and") -> str:
    """A list in a sentence, with "and" or "or" before its last word."""
    if len(words) < 2:
        return isolated("".join(words))
    others = word("between the items of a list", ", ").join(map(isolated, words[:-1]))
    if conjunction == "or":
        return say("{others} or {last}", others, words[-1])
    return say("{others} and {last}", others, words[-1])
