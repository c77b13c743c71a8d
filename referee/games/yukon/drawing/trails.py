"""The fields, the trails between them, and the chains that stand there."""

from functools import lru_cache
from math import atan2, degrees

from referee.core.drawing.colours import mix
from referee.core.drawing.emblems import EMBLEMS
from referee.core.drawing.lettering import label
from referee.core.drawing.svg import (
    INK,
    WHITE,
    Point,
    circle,
    inert,
    path,
    placed,
    stroke,
    tag,
    through,
    title,
)
from referee.games.yukon.drawing.layout import FIELD_RADIUS, Layout
from referee.games.yukon.position import Position

_TRAIL, _FIELD = "#8b7355", "#fffaf0"
_START, _START_FIELD = "#16606e", "#d5eef0"
_FEW_LINKS = 1.5
"""For each field. With more, the trails cross, and are drawn thinner."""


@lru_cache(4)
def trails(layout: Layout) -> str:
    links = [
        through([layout.fields[field], layout.fields[other]])
        for field, neighbours in layout.board.neighbours.items()
        for other in neighbours
        if field < other
    ]
    density = len(links) / len(layout.fields) / _FEW_LINKS
    return inert(stroke("".join(links), _TRAIL, 8 if density <= 1 else 2.5 / density))


@lru_cache(4)
def fields(layout: Layout) -> str:
    starts = set(layout.board.starts)
    spots, marks = [], []
    for id, centre in layout.fields.items():
        if id in starts:
            words, fill = f"{id}, a start field", _START_FIELD
            marks.append(placed(centre, start_mark()))
        else:
            words, fill = id, None
        spots.append(circle(centre, FIELD_RADIUS, title(words), data_field=id, fill=fill))
        marks.append(label(centre, id, 10.5, room=29, fill="#574a38"))
    return tag("g", *spots, fill=_FIELD, stroke=_TRAIL, stroke_width=1.5) + inert(*marks)


def start_mark() -> str:
    return circle((0, 0), 18, fill="none", stroke=_START, stroke_width=5, stroke_dasharray="6 3.42")


def stone(seat: int, *, end: bool = False) -> str:
    ring = circle((0, 0), 14, fill="none", stroke=WHITE, stroke_width=2) if end else ""
    return placed((0, 0), EMBLEMS[seat].disc(), scale=1.15) + ring


def chains(layout: Layout, position: Position) -> str:
    links, stones = [], []
    for seat, team in enumerate(position.teams):
        spots = [layout.fields[field] for field in team.chain]
        if len(spots) > 1:
            links.append(stroke(through(spots), mix(EMBLEMS[seat].colour, INK, 0.35), 14))
        for index, spot in enumerate(spots):
            stones.append(placed(spot, stone(seat, end=index in (0, len(spots) - 1))))
        if seat == position.active and position.stepped:
            behind = team.chain[-2] if len(spots) > 1 else position.came_from
            if behind is not None:
                stones.append(_direction(layout.fields[behind], spots[-1]))
    return "".join(links + stones)


def _direction(behind: Point, front: Point) -> str:
    """An arrowhead on the front stone, while the turn's direction holds."""
    turn = degrees(atan2(front[1] - behind[1], front[0] - behind[0]))
    head = path("M32 0 17-10V10Z", fill=INK, stroke=WHITE, stroke_width=1.5)
    return placed(front, head, turn=turn)
