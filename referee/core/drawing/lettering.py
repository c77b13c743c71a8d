"""Text that keeps to its room, by means that every renderer knows.

Widths are those of the PNGs' font, which are also Helvetica's and Arial's.
"""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from unicodedata import category, east_asian_width

from referee.core.drawing.svg import INK, Point, Value, escape, number, pair, tag

# Some renderers draw nothing unless they find a family by its name, so each system's is here.
FONTS = (
    "Helvetica, Arial, Liberation Sans, Arimo, Nimbus Sans, FreeSans, Roboto, Noto Sans, "
    "DejaVu Sans, sans-serif"
)
FONT_FOLDER = Path(__file__).parent / "fonts"

_TIGHTEST = 0.78
"""Text is squeezed this far before it is cut short."""
_NARROWEST = 0.15
"""What even an accent counts for, so that a heap of them is cut short too."""
_ISOLATES, _END_ISOLATE = "\u2066\u2067\u2068", "\u2069"


@cache
def _widths(bold: bool) -> dict[str, float]:
    table = json.loads((FONT_FOLDER / "widths.json").read_bytes())["bold" if bold else "regular"]
    return {
        letter: max(int(width) / 100, _NARROWEST)
        for width, letters in table.items()
        for letter in letters
    }


def _guess(letter: str) -> float:
    """The width of what the font lacks. It errs on the wide side."""
    kind = category(letter)
    if kind in ("Mn", "Me", "Cf"):
        return _NARROWEST
    if letter == "\u00a0":
        return 0.28
    return 1.2 if kind == "So" else 1 if east_asian_width(letter) in "WF" else 0.85


def _ems(words: str, bold: bool) -> Iterator[float]:
    widths = _widths(bold)
    return (widths[letter] if letter in widths else _guess(letter) for letter in words)


def width_of(words: str, size: float, *, bold: bool = False) -> float:
    return sum(_ems(words, bold)) * size


def _shortened(words: str, ems: float, bold: bool) -> str:
    if sum(_ems(words, bold)) <= ems:
        return words
    ems -= 1
    for end, width in enumerate(_ems(words, bold)):
        if (ems := ems - width) < 0:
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
    x, baseline = point[0], point[1] + 0.35 * size
    attributes: dict[str, Value] = {"x": x, "y": baseline}
    if room is not None and width_of(words, size, bold=bold) > room:
        words = _shortened(words, room / _TIGHTEST / size, bold)
        squeeze = min(1, room / width_of(words, size, bold=bold))
        attributes = {"transform": f"translate({pair((x, baseline))}) scale({number(squeeze)} 1)"}
    weight = "bold" if bold else None
    attributes |= {"font_size": size, "font_weight": weight, "text_anchor": anchor}
    text = tag("text", escape(words), fill=fill, **attributes)
    if halo is None:
        return text
    # A copy beneath, since a renderer without `paint-order` would stroke over the letters.
    attributes |= {"stroke": halo, "stroke_width": size / 4, "aria_hidden": "true"}
    return tag("text", escape(words), fill=halo, **attributes) + text


def wrapped(words: str, size: float, room: float, most: int) -> list[str]:
    """At most `most` lines. The last takes whatever is left, for `label` to cut short."""
    lines: list[str] = []
    for word in _unbreakable(words):
        if lines and (len(lines) == most or width_of(f"{lines[-1]} {word}", size) <= room):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _unbreakable(words: str) -> list[str]:
    """The words, with an isolated name as one: its second half would reorder the next line."""
    parts: list[str] = []
    depth = 0
    for word in words.split(" "):
        if depth > 0:
            parts[-1] += f" {word}"
        else:
            parts.append(word)
        depth += sum(map(word.count, _ISOLATES)) - word.count(_END_ISOLATE)
    return parts
