"""Writing SVG. Only presentation attributes are used, so a strict page can show it inline."""

import re
from collections.abc import Iterable

Point = tuple[float, float]
Value = str | float | None

INK, MUTED, PAPER, RULE, WHITE = "#26221c", "#645c50", "#fbf7ee", "#ddd3bf", "#ffffff"

# XML cannot hold these, not even as character references.
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def escape(words: str) -> str:
    """Any text, made fit for an element's content or an attribute's value."""
    words = words.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return _FORBIDDEN.sub("\ufffd", words.replace('"', "&quot;"))


def number(value: float) -> str:
    # Adding 0.0 turns -0.0 into 0.0.
    return f"{round(value, 2) + 0.0:.10g}"


def tag(name: str, /, *markup: str, **attributes: Value) -> str:
    """An element around `markup`. An attribute has `_` for `-`, and is left out if None."""
    opening = name + "".join(
        f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{opening}>{''.join(markup)}</{name}>" if markup else f"<{opening}/>"


def title(words: str) -> str:
    return tag("title", escape(words))


def pair(point: Point) -> str:
    return f"{number(point[0])},{number(point[1])}"


def through(points: Iterable[Point]) -> str:
    """Path data for straight lines through these points."""
    return "M" + " ".join(map(pair, points))


def path(data: str, **attributes: Value) -> str:
    return tag("path", d=data, **attributes)


def stroke(data: str, colour: str, width: float, **attributes: Value) -> str:
    return path(data, fill="none", stroke=colour, stroke_width=width, **attributes)


def circle(centre: Point, radius: float, *markup: str, **attributes: Value) -> str:
    return tag("circle", *markup, cx=centre[0], cy=centre[1], r=radius, **attributes)


def rect(x: float, y: float, width: float, height: float, **attributes: Value) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, **attributes)


def placed(point: Point, *markup: str, scale: float = 1, turn: float = 0) -> str:
    """Something that was drawn around the origin, put at a point. `turn` is in degrees."""
    transform = f"translate({pair(point)})"
    if turn:
        transform += f" rotate({number(turn)})"
    if scale != 1:
        transform += f" scale({number(scale)})"
    return tag("g", *markup, transform=transform)


def inert(*markup: str) -> str:
    """A layer that lets clicks through to the hex or the field beneath."""
    return tag("g", *markup, pointer_events="none")
