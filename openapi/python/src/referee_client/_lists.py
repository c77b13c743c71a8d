"""Long lists of ids and of typed moves, in few words."""

import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

_NUMBERED = re.compile(r"(.*?)(0|[1-9]\d{0,8})")
_WORD = re.compile(r'"(?:\\.|[^"\\])*"|\S+')

Words = tuple[str, ...]


def runs(ids: Sequence[str]) -> list[str]:
    """The ids in their order, with `B3..B6` for three or more that count up or down."""
    found, start = [], 0
    while start < len(ids):
        length = max(_run_length(ids[start:], step) for step in (1, -1))
        length = length if length > 2 else 1
        found.append(ids[start] if length == 1 else f"{ids[start]}..{ids[start + length - 1]}")
        start += length
    return found


def _run_length(ids: Sequence[str], step: int) -> int:
    if " " in ids[0] or not (first := _NUMBERED.fullmatch(ids[0])):
        return 1
    stem, number = first[1], int(first[2])
    return next((n for n, id in enumerate(ids) if id != f"{stem}{number + n * step}"), len(ids))


def by_verb(notations: Iterable[str]) -> list[list[Words]]:
    verbs: dict[str, list[Words]] = {}
    for notation in notations:
        words = tuple(_WORD.findall(notation))
        verbs.setdefault(words[0], []).append(words)
    return list(verbs.values())


def exactly(moves: Sequence[Words]) -> str:
    """These moves and no others, as in `extend {mr {G6|H5}|gnr F1}`."""
    tails: dict[tuple[str, bool], list[Words]] = {}
    for first, *tail in moves:
        tails.setdefault((first, bool(tail)), []).append(tuple(tail))
    firsts: dict[str, list[str]] = {}
    for (first, goes_on), rest in tails.items():
        firsts.setdefault(f" {exactly(rest)}" if goes_on else "", []).append(first)
    ways = [_any_of(words) + tail for tail, words in firsts.items()]
    return ways[0] if len(ways) == 1 else "{" + "|".join(ways) + "}"


def roughly(moves: Sequence[Words], others: Sequence[Sequence[Words]]) -> str:
    """The words that can stand at each place in these moves, by way of `others` where it helps."""
    places = []
    for place in range(max(map(len, moves))):
        words = {move[place] for move in moves if place < len(move)}
        ways = [_any_list_of(words) or _any_of(words)]
        for other in others:
            if (theirs := {move[-1] for move in other}) <= words:
                more = runs(sorted(words - theirs, key=_by_number))
                ways.append("{" + "|".join([f"as for {other[0][0]}", *more]) + "}")
        places.append(min(ways, key=len))
    return f"{' '.join(places)} (only {len(moves)} of these combinations)"


def _any_of(words: Iterable[str]) -> str:
    ordered = sorted(set(words), key=_by_number)
    return ordered[0] if len(ordered) == 1 else "{" + "|".join(runs(ordered)) + "}"


def _any_list_of(words: Iterable[str]) -> str | None:
    """For a field that is a list. Unlike the words of a name, its items also stand alone."""
    lists = {word: _items(word) for word in sorted(words)}
    items = {item for each in lists.values() for item in each}
    example = max(lists, key=lambda word: len(lists[word]))
    is_list = example.startswith('"[') or all([item] in lists.values() for item in items)
    if (most := len(lists[example])) < 2 or not is_list:
        return None
    return f"<a list of up to {most} of {_any_of(items)}, such as {example}>"


def _items(word: str) -> list[str]:
    """A typed move has a list in quotes: as JSON, or with spaces between its items."""
    text = json.loads(word) if word.startswith('"') else word
    with suppress(ValueError):
        if isinstance(found := json.loads(text), list):
            return [str(item) for item in found]
    return list(text.split())


def _by_number(word: str) -> tuple[str, int]:
    found = _NUMBERED.fullmatch(word)
    return (found[1], int(found[2])) if found else (word, -1)
