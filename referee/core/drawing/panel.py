"""The panel beside the board, and the picture that holds both."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.core.drawing.colours import mix
from referee.core.drawing.emblems import EMBLEMS
from referee.core.drawing.lettering import FONTS, label, wrapped
from referee.core.drawing.svg import (
    INK,
    MUTED,
    PAPER,
    RULE,
    WHITE,
    Point,
    escape,
    number,
    placed,
    rect,
    tag,
    title,
)
from referee.core.standings import Result
from referee.core.words import listed

WIDTH = 420
_MARGIN = 24
_MOST_ENLARGED = 6


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, points: Sequence[Point], margin: float) -> "Box":
        xs, ys = zip(*points, strict=True)
        left, top = min(xs) - margin, min(ys) - margin
        return cls(left, top, max(xs) + margin - left, max(ys) + margin - top)


def badge(centre: Point, size: Point, markup: str, scale: float = 1, **ids: str) -> str:
    """A sign of this size around the origin, as an `svg` that a client can copy elsewhere."""
    width, height = size[0] * scale, size[1] * scale
    view = " ".join(map(number, (-size[0] / 2, -size[1] / 2, *size)))
    x, y = centre[0] - width / 2, centre[1] - height / 2
    return tag("svg", markup, x=x, y=y, width=width, height=height, viewBox=view, **ids)


def status(prompt: str, result: Result | None) -> str:
    if result is None:
        return prompt
    verb = "wins" if len(result.winners) == 1 else "share the win"
    return f"{prompt} {listed(result.winners)} {verb}."


class Panel:
    """A column that is filled from the top. `y` is where the next thing goes."""

    def __init__(self, game: str, board: str | None, status: str) -> None:
        self.title = f"{game}: {board}" if board else game
        self.y = 0.0
        self._markup: list[str] = []
        self.write(game, 28, bold=True)
        if board:
            self.write(board, 16, fill=MUTED)
        self.y += 8
        self.write(status, 17, lines=5)
        self.y += 14

    def add(self, *markup: str, height: float = 0) -> None:
        self._markup.append(placed((0, self.y), *markup))
        self.y += height

    def write(
        self, words: str, size: float, *, lines: int = 1, bold: bool = False, fill: str = INK
    ) -> None:
        for line in wrapped(words, size, WIDTH, lines):
            text = label((0, size * 0.7), line, size, room=WIDTH, anchor=None, bold=bold, fill=fill)
            self.add(text, height=size * 1.35)

    def player(
        self, seat: int, name: str, score: str, *markup: str, height: float, to_act: bool
    ) -> None:
        """A player's card. `markup` is for the part below the name, from 44 down."""
        emblem = EMBLEMS[seat]
        self.add(
            rect(
                0,
                0,
                WIDTH,
                height,
                rx=10,
                fill=mix(emblem.colour, WHITE, 0.92) if to_act else WHITE,
                stroke=emblem.colour if to_act else RULE,
                stroke_width=3 if to_act else 1,
            ),
            badge((26, 25), (36, 36), emblem.disc(), 0.85, data_player=name),
            label((50, 25), name, 19, room=WIDTH - 180, anchor=None, bold=True),
            label((WIDTH - 14, 25), score, 19, room=110, anchor="end", bold=True),
            *markup,
            height=height + 10,
        )

    def key(self, entries: Sequence[tuple[str, str]], columns: int) -> None:
        """What the signs mean: each entry is a sign around the origin, and its words."""
        room = WIDTH / columns
        for first in range(0, len(entries), columns):
            row = [
                placed((column * room + 14, 15), sign)
                + label(
                    (column * room + 33, 15), words, 14, room=room - 36, anchor=None, fill=MUTED
                )
                for column, (sign, words) in enumerate(entries[first : first + columns])
            ]
            self.add(*row, height=32)

    def beside(self, board: str, box: Box, description: str) -> str:
        """The whole picture: the board, drawn within `box`, and this panel to its right."""
        # A small board grows to the panel's height, and beside a large one the panel grows.
        board_scale = max(1, min(self.y / box.height, 2 * WIDTH / box.width))
        wide, high = box.width * board_scale, box.height * board_scale
        scale = round(max(1, min(high / max(self.y, 1000), _MOST_ENLARGED)), 2)
        margin = _MARGIN * scale
        width = round(wide + WIDTH * scale + 3 * margin)
        height = round(max(high, self.y * scale) + 2 * margin)
        view = " ".join(map(number, box))
        return tag(
            "svg",
            title(self.title),
            tag("desc", escape(description)),
            rect(0, 0, width, height, fill=PAPER),
            tag(
                "svg",
                board,
                data_part="board",
                x=margin,
                y=margin,
                width=wide,
                height=high,
                viewBox=view,
                font_family=FONTS,
                stroke_linejoin="round",
            ),
            placed((wide + 2 * margin, margin), *self._markup, scale=scale),
            xmlns="http://www.w3.org/2000/svg",
            role="img",
            width=width,
            height=height,
            viewBox=f"0 0 {width} {height}",
            font_family=FONTS,
            stroke_linejoin="round",
        )
