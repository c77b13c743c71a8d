"""Names that a new game refuses, as nobody could read them or tell them apart.

Games that already have such names must still open, so only the start of a new one asks here.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from unicodedata import category, name, normalize

from referee.core.errors import Fault
from referee.core.language.direction import isolated
from referee.core.names.matching import INVISIBLE, fold

_DIRECTION = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_UNSEEN = re.compile(f"[{INVISIBLE}\x00-\x1f\x7f-\x9f\u2028\u2029]")
_EMOJI = "\xa9\xae\u203c\u2049\u2122\u2139\u2190-\u27ff\u2900-\u2bff\u3030-\u3299"
_EMOJI += "\U0001f000-\U0001faff"
# Arabic to Sinhala, Tibetan, Myanmar, Khmer, Mongolian and Adlam: a joiner changes their letters.
_JOINING = "\u0620-\u0dff\u0f00-\u109f\u1780-\u18af\U0001e900-\U0001e95f"
_IDEOGRAPHS = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_FLAG = "\U0001f3f4[\U000e0030-\U000e007a]{3,6}\U000e007f"
# Where an invisible character is part of the spelling.
_NEEDED = re.compile(
    f"{_FLAG}"
    f"|(?<=[{_EMOJI}])[\ufe0e\ufe0f]?(?:\u200d(?=[{_EMOJI}]))?"
    "|(?<=[0-9#*])\ufe0f(?=\u20e3)"
    f"|(?<=[{_JOINING}])[\u200c\u200d\u180b-\u180f]"
    f"|(?<=[{_IDEOGRAPHS}])[\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
# The invisible part of a flag says which flag it is.
_NO_DIFFERENCE = re.compile(f"({_FLAG})|[{INVISIBLE}]")


def new_name_faults(names: Sequence[str], pointer: str = "/players/{}") -> Iterator[Fault]:
    """A fault for each name that is blank, hides a character, or looks like an earlier one."""
    for seat, given in enumerate(names):
        if cause := _unreadable(given) or _mistakable(given, names[:seat]):
            yield Fault(pointer.format(seat), cause)


def _unreadable(given: str) -> str | None:
    if found := _DIRECTION.search(given):
        return f"This name has {_spelled(found[0])}, which changes the direction of text."
    if all(category(character)[0] in "MZ" for character in _UNSEEN.sub("", given)):
        return "This name is blank: it has no visible character."
    if found := _UNSEEN.search(_NEEDED.sub("", given)):
        return f"This name has an invisible character, {_spelled(found[0])}."
    return None


def _mistakable(given: str, earlier: Sequence[str]) -> str | None:
    seen = _as_seen(given)
    for other in earlier:
        # The very same name is a fault of every game, which `repeats` reports.
        if fold(other) == fold(given) or len(twin := _as_seen(other)) != len(seen):
            continue
        pairs = [(a, b) for a, b in zip(seen, twin, strict=True) if fold(a) != fold(b)]
        if all(_alike(*pair) for pair in pairs):
            cause = "they differ only in spaces or invisible characters"
            if pairs:
                cause = f"it has {_spelled(pairs[0][0])} for {_spelled(pairs[0][1])}"
            return f'"{isolated(given)}" looks like "{isolated(other)}": {cause}.'
    return None


def _as_seen(given: str) -> str:
    return " ".join(normalize("NFKD", _NO_DIFFERENCE.sub(r"\1", given)).split())


def _alike(one: str, other: str) -> bool:
    """Whoever reads a script tells its own letters apart: I from l, or i from dotless i."""
    if (one + other).replace("\u0131", "").isascii():
        return False
    (script, shapes), (other_script, other_shapes) = _shapes(one), _shapes(other)
    foreign = script != other_script or one.isascii() or other.isascii()
    return foreign and not shapes.isdisjoint(other_shapes)


@lru_cache(1024)
def _shapes(character: str) -> tuple[str, set[str]]:
    """A character's script, and what Unicode says that it can be taken for (UTS #39)."""
    # Its tables take megabytes, and most servers never meet a name that needs them.
    from confusable_homoglyphs import categories, confusables

    found = confusables.is_confusable(character) or ()
    shapes = {glyph["c"] for each in found for glyph in each["homoglyphs"]}
    return categories.alias(character), {character, *shapes}


def _spelled(character: str) -> str:
    return f"U+{ord(character):04X} {name(character, '')}".strip()
