"""The panel beside the board."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.core.drawing.colours import mix
from referee.core.drawing.emblems import emblem_of
from referee.core.drawing.lettering import label, width_of, wrapped
from referee.core.drawing.svg import (
    INK,
    MUTED,
    RULE,
    WHITE,
    Point,
    number,
    placed,
    rect,
    tag,
)
from referee.core.language.words.pictures import status
from referee.core.language.words.play import over

WIDTH = 420


def badge(centre: Point, size: Point, markup: str, scale: float = 1, **ids: str) -> str:
    """A sign of this size around the origin, as an `svg` that a client can copy elsewhere."""
    width, height = size[0] * scale, size[1] * scale
    view = " ".join(map(number, (-size[0] / 2, -size[1] / 2, *size)))
    x, y = centre[0] - width / 2, centre[1] - height / 2
    # MuPDF ignores the `x` and `y` of a nested `svg`.
    return placed((x, y), tag("svg", markup, width=width, height=height, viewBox=view, **ids))


class Status(NamedTuple):
    """What a picture says of the game as a whole."""

    text: str
    to_act: str | None

    @classmethod
    def of(cls, prompt: str, to_act: str | None, winners: Sequence[str] | None) -> "Status":
        return cls(prompt, to_act) if winners is None else cls(status(over(), winners), None)


class Panel:
    """A column that is filled from the top. `y` is where the next thing goes."""

    def __init__(self, game: str, board: str | None, status: str) -> None:
        self.y = 0.0
        self.markup: list[str] = []
        self.write(game, 28, bold=True)
        if board:
            self.write(board, 16, fill=MUTED)
        self.y += 8
        self.write(status, 17, lines=5)
        self.y += 14

    def add(self, *markup: str, height: float = 0) -> None:
        self.markup.append(placed((0, self.y), *markup))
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
        emblem = emblem_of(seat)
        for_score = min(width_of(score, 19, bold=True), WIDTH / 2)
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
            label((50, 25), name, 19, room=WIDTH - 84 - for_score, anchor=None, bold=True),
            label((WIDTH - 14, 25), score, 19, room=for_score, anchor="end", bold=True),
            *markup,
            height=height + 10,
        )

    def key(self, signs: Sequence[str], meanings: Sequence[str], columns: int) -> None:
        """What the signs, which are drawn around the origin, mean."""
        room, entries = WIDTH / columns, list(zip(signs, meanings, strict=True))
        for first in range(0, len(entries), columns):
            row = [
                placed((column * room + 14, 15), sign)
                + label(
                    (column * room + 33, 15), words, 14, room=room - 36, anchor=None, fill=MUTED
                )
                for column, (sign, words) in enumerate(entries[first : first + columns])
            ]
            self.add(*row, height=32)
