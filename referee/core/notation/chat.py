"""What a chat puts round a move: list markers, mentions, emphasis and full stops.

Only what cannot change the meaning comes off. A question mark, a strike-through, the `>` of a
quotation and the lone `*` of a correction all stay, and so make the text no move.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.core.names.matching import numbered

_NUMBER = r"\(?([0-9]{1,4})[.)](?:\s+|(?=[^\W\d]))"
_MARKER = re.compile(rf"(?:[-*+\u2013\u2014]\s+|[•◦▪‣·]\s*)?(?:{_NUMBER})?(?=\S)")
_EMPTY_ITEM = re.compile(r"[0-9]{1,4}\.")
_OPENS, _CLOSES = r"(?<![^\W_])", r"(?![^\W_])"
# These may come alone, since a separator can stand between a mark and its partner.
_MARK = r"(?:`+|\*{2,3}|__|[“”„«»])"
_LONE_MARKS = re.compile(f"{_OPENS}{_MARK}|{_MARK}{_CLOSES}")
_PAIRED_MARKS = re.compile(rf"{_OPENS}(?:([*_])(\S.*?)\1|['\u2018\u201a](\S.*?)['\u2019]){_CLOSES}")
# One word in straight quotes is an id, and never a verb.
_QUOTED_WORDS = re.compile(r'"([^"]*[^\w"][^"]*)"[.!]*')
_STRAIGHT = str.maketrans("“”„«»", '"""""')
_STOPS = (".", "!", "…")
_MOST_COLONS, _MOST_WORDS_OF_A_NAME = 3, 6


class Line(NamedTuple):
    """One way to take a text: what a player says in it."""

    player: str | None
    text: str
    number: str | None = None
    """Of the item in a list."""


def lines(text: str, names: Sequence[str], *, in_list: bool = False) -> list[Line]:
    """The text with ever more taken off, so that an id keeps any mark that is its own.

    `in_list` says that other moves are numbered. Then `3.` is an empty item, and not a die.
    """
    found = [Line(None, text)]
    if in_list and _EMPTY_ITEM.fullmatch(text):
        return found
    item = _without_marker(found[0])
    spoken = _spoken(found[0], names) or _spoken(item, names)
    found += [spoken, item := _without_marker(spoken)] if spoken else [item]
    bare = _unmarked(item.text)
    texts = [item.text, item.text.translate(_STRAIGHT), bare]
    found += [item._replace(text=each) for whole in texts for each in _without_stops(whole)]
    if bare != item.text and not spoken:  # The marks were round the marker or the player too.
        item = _without_marker(item._replace(text=bare))
        item = _spoken(item, names) or item
        found += [item._replace(text=each) for each in _without_stops(item.text)]
    return [each for each in dict.fromkeys(found) if each.text]


def is_list(texts: Sequence[str]) -> bool:
    """Whether the first moves of a text are numbered."""
    starts = [text[:20].strip() for text in texts]
    has_item = any(_without_marker(Line(None, start)).number for start in starts)
    return has_item or any(map(_EMPTY_ITEM.fullmatch, starts[:-1]))


def is_question(text: str) -> bool:
    return "?" in text or "\uff1f" in text


def _without_marker(line: Line) -> Line:
    marker = _MARKER.match(line.text)
    return (
        Line(line.player, line.text[marker.end() :], marker[1] or line.number) if marker else line
    )


def _unmarked(text: str) -> str:
    if quoted := _QUOTED_WORDS.fullmatch(text):
        text = quoted[1]
    return _PAIRED_MARKS.sub(r"\2\3", _LONE_MARKS.sub("", text)).strip()


def _without_stops(text: str) -> Iterator[str]:
    yield text
    if text.endswith(_STOPS):
        yield text[:-1].rstrip()
        yield text.rstrip("".join(_STOPS) + " ")


def _spoken(line: Line, names: Sequence[str]) -> Line | None:
    """The line without the player that it begins with: `Ann:`, `**Ann:**` or `@Ann`."""
    text = line.text
    if ":" not in text and not text.startswith("@"):
        return None
    seats = numbered(names)

    def player(head: str) -> str | None:
        bare = _unmarked(head)
        spellings = head, head.removeprefix("@"), bare, bare.removeprefix("@").strip('"“”')
        return next(
            (names[seat] for x in spellings if (seat := seats.resolve(x)) is not None), None
        )

    for colon in list(re.finditer(":", text))[:_MOST_COLONS]:
        head, rest = text[: colon.start()].strip(), text[colon.end() :]
        if head[:1] in ("*", "_") and rest.startswith(f"{head[0]} "):  # As in `*Ann:* G6`.
            head, rest = head + head[0], rest[1:]
        if name := player(head):
            return Line(name, rest.strip(), line.number)
    spaces = list(re.finditer(r"\s+", text))[:_MOST_WORDS_OF_A_NAME] if text[0] == "@" else []
    mentioned = [
        Line(name, text[space.end() :], line.number)
        for space in spaces
        if (name := player(text[: space.start()]))
    ]
    return mentioned[0] if len(mentioned) == 1 else None
