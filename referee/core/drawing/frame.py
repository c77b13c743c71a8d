"""The whole picture: the board, alone or beside its panel, and the rings round marked spots."""

from collections.abc import Sequence

from referee.core.boards.layout import Plan
from referee.core.drawing.lettering import FONTS
from referee.core.drawing.panel import WIDTH, Panel
from referee.core.drawing.svg import PAPER, WHITE, Value, escape, inert, placed, rect, tag, title

_MARGIN = 24
_MOST_ENLARGED = 6
_MARK = "#d6118f"


def ringed(outlines: Sequence[str]) -> str:
    """Shapes that have no paint of their own, as rings that stand out on any colour."""
    if not outlines:
        return ""
    return inert(
        tag("g", *outlines, fill="none", stroke=WHITE, stroke_width=8),
        tag("g", *outlines, fill="none", stroke=_MARK, stroke_width=4.5),
    )


def whole(
    board: str, plan: Plan, names: tuple[str, str | None], description: str, panel: Panel | None
) -> str:
    """A board that is drawn in the units of `plan`, with any panel to its right.

    `names` are the game's and the board's.
    """
    name = ": ".join(filter(None, names))
    if panel is None:
        return _root(name, description, plan.width, plan.height, board, data_part="board")
    # A small board grows to the panel's height, and beside a large one the panel grows.
    board_scale = max(1, min(panel.y / plan.height, 2 * WIDTH / plan.width))
    wide, high = plan.width * board_scale, plan.height * board_scale
    scale = round(max(1, min(high / max(panel.y, 1000), _MOST_ENLARGED)), 2)
    margin = _MARGIN * scale
    width = round(wide + WIDTH * scale + 3 * margin)
    height = round(max(high, panel.y * scale) + 2 * margin)
    view = _view(plan.width, plan.height)
    # Nothing overflows, and clipping would cost resvg a quarter of its time.
    nested = tag(
        "svg", board, data_part="board", width=wide, height=high, overflow="visible", **view
    )
    beside = placed((wide + 2 * margin, margin), *panel.markup, scale=scale)
    return _root(name, description, width, height, placed((margin, margin), nested) + beside)


def _root(name: str, description: str, width: int, height: int, markup: str, **ids: str) -> str:
    return tag(
        "svg",
        title(name),
        tag("desc", escape(description)),
        rect(0, 0, width, height, fill=PAPER),
        markup,
        xmlns="http://www.w3.org/2000/svg",
        role="img",
        width=width,
        height=height,
        **_view(width, height),
        **ids,
    )


def _view(width: int, height: int) -> dict[str, Value]:
    """What the nested board repeats, so that it can be lifted out."""
    return {"viewBox": f"0 0 {width} {height}", "font_family": FONTS, "stroke_linejoin": "round"}
