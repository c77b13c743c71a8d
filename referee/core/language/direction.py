"""Keeping people's text from reordering the sentence that it stands in (Unicode's UAX #9)."""

import re

_FIRST_STRONG, _END_ISOLATE, _END_EMBEDDING = "\u2068", "\u2069", "\u202c"
_CLOSERS = dict.fromkeys("\u2066\u2067\u2068", _END_ISOLATE) | dict.fromkeys(
    "\u202a\u202b\u202d\u202e", _END_EMBEDDING
)
# These would end the line, and any isolate with it.
_BREAKS = "\x85\u2028\u2029"
# The blocks of the right-to-left scripts, and the characters that steer direction.
_UNSETTLING = re.compile(
    f"[{_BREAKS}\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefe"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


def isolated(text: str) -> str:
    """Text that is safe in a sentence. What is safe already comes back as it is."""
    if text.isascii() or not _UNSETTLING.search(text):
        return text
    unclosed: list[str] = []
    exposed = False

    def mend(match: re.Match[str]) -> str:
        nonlocal exposed
        character = match[0]
        if character in _BREAKS:
            return " "
        if character == _END_ISOLATE:
            if character not in unclosed:  # It would end the isolate that is put round it.
                return ""
            while unclosed.pop() != character:
                pass
            return character
        closer = _CLOSERS.get(character)
        exposed |= closer != _END_ISOLATE and _END_ISOLATE not in unclosed
        if closer:
            unclosed.append(closer)
        elif unclosed and unclosed[-1] == character:
            unclosed.pop()
        return character

    mended = _UNSETTLING.sub(mend, text) + "".join(reversed(unclosed))
    return _FIRST_STRONG + mended + _END_ISOLATE if exposed else mended
