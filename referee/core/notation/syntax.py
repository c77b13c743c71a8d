"""Separators, words and quotes. Nothing here knows a game."""

import json
import re
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from referee.core.errors import Fault, Invalid

MOST_MOVES = 2_000
MOST_SHORT_MOVES = 100
# Enough for a player and two names of 40 characters, whatever their spaces, accents or escapes.
# Normalising Unicode takes quadratic time, so nothing longer is ever looked up.
LONGEST_NAME, LONGEST_MOVE = 120, 400
_MOST_WORDS, _LONGEST_QUOTED = 64, 500

_SEPARATORS = ",;\n\r\v\f\x85\u2028\u2029"
# A string that is never closed runs to the end, so no text is gone through twice.
_STRING = r'"(?:[^"\\]++|\\.?)*+"?'
_PART = re.compile(rf'[\s,;]*+((?:[^"{_SEPARATORS}]++|{_STRING})*+)', re.S)
_WORD = re.compile(rf'\s*+({_STRING}|:|[^\s":]*+)', re.S)
_FENCE = re.compile(r"```(?:text|txt)?\s*")
_BARE = re.compile(r"[\w.-]+")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class Word(NamedTuple):
    text: str
    quoted: bool = False


COLON = Word(":")


@lru_cache(4096)
def quote(id: str) -> str:
    """An id or a player as a full form has it."""
    return id if _BARE.fullmatch(id) else json.dumps(id, ensure_ascii=False)


def split(notation: str) -> list[re.Match[str]]:
    """What stands between the separators, as group 1. Raises `Invalid` if there is too much."""
    found = (match for match in _PART.finditer(notation) if match[1])
    parts = list(islice(found, MOST_MOVES + 1))
    if len(parts) > MOST_MOVES:
        raise too_many(f"{MOST_MOVES:,} moves")
    return [part for part in parts if not _FENCE.fullmatch(part[1])]


def too_many(limit: str) -> Invalid:
    return Invalid("invalid_request", [Fault("/notation", f"Must have at most {limit}.")])


def words_of(part: str) -> list[Word]:
    """The words of one move, or none if it has what no move could have."""
    words: list[Word] = []
    for text in filter(None, (match[1] for match in _WORD.finditer(part))):
        if len(words) == _MOST_WORDS or len(text) > _LONGEST_QUOTED:
            return []
        try:
            word = Word(json.loads(text), quoted=True) if text[0] == '"' else Word(text)
        except ValueError:
            return []
        if len(word.text) > LONGEST_NAME or _UNPRINTABLE.search(word.text):
            return []
        words.append(word)
    return words if sum(len(word.text) for word in words) <= LONGEST_MOVE else []


def could_be_sentence(text: str) -> bool:
    """Whether a text is short and plain enough to be looked at in more ways than one."""
    is_one_line = len(text) <= LONGEST_MOVE and len(text.splitlines()) == 1
    return is_one_line and not _UNPRINTABLE.search(text.replace("\t", " "))


def excerpt(part: str, length: int = 80) -> str:
    """What was typed, fit to be quoted in a sentence."""
    text = _UNPRINTABLE.sub("\ufffd", " ".join(part[: 10 * length].split()))
    return text if len(text) <= length else text[:length] + "…"
