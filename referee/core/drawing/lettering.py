"""Text that keeps to its room. The reader's fonts are unknown, so widths are estimates."""

from functools import lru_cache
from unicodedata import category, east_asian_width

from referee.core.drawing.svg import INK, Point, Value, escape, tag

FONTS = "Helvetica, Arial, sans-serif"
_BOLD = 1.08
_TIGHTEST = 0.78
"""Text is squeezed this far before it is cut short."""


@lru_cache(1024)
def _ems(letter: str) -> float:
    if category(letter) in ("Mn", "Me", "Cf"):
        return 0
    if letter in "iljtfrI.,:;'!|() ·":
        return 0.3
    if letter in "mwMW@%":
        return 0.9
    if east_asian_width(letter) in "WF" or letter >= "\u2000":
        return 1.1
    if letter >= "\u0900":
        return 0.85
    return 0.7 if letter.isupper() or letter == "&" else 0.56


def width_of(words: str, size: float, *, bold: bool = False) -> float:
    return sum(map(_ems, words)) * size * (_BOLD if bold else 1)


def _shortened(words: str, ems: float) -> str:
    if sum(map(_ems, words)) <= ems:
        return words
    ems -= 1
    for end, letter in enumerate(words):
        if (ems := ems - _ems(letter)) < 0:
            return words[: end or 1].rstrip() + "…"
    return words


def label(
    point: Point,
    words: str,
    size: float,
    *,
    room: float | None = None,
    anchor: str | None = "middle",
    bold: bool = False,
    fill: str = INK,
    halo: str | None = None,
) -> str:
    """A line of text whose middle is at the point's height. Without `anchor` it starts there."""
    attributes: dict[str, Value] = {"font_weight": "bold" if bold else None}
    if room is not None and width_of(words, size, bold=bold) > room:
        words = _shortened(words, room / _TIGHTEST / size / (_BOLD if bold else 1))
        attributes |= {"textLength": room, "lengthAdjust": "spacingAndGlyphs"}
    if halo is not None:
        attributes |= {"stroke": halo, "stroke_width": size / 4, "paint_order": "stroke"}
    x, baseline = point[0], point[1] + 0.35 * size
    attributes |= {"font_size": size, "text_anchor": anchor, "fill": fill}
    return tag("text", escape(words), x=x, y=baseline, **attributes)


def wrapped(words: str, size: float, room: float, most: int) -> list[str]:
    """At most `most` lines. The last takes whatever is left, for `label` to cut short."""
    lines: list[str] = []
    for word in words.split(" "):
        if lines and (len(lines) == most or width_of(f"{lines[-1]} {word}", size) <= room):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
