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
    rect,
    stroke,
    tag,
    through,
    title,
)
from referee.games.yukon.drawing.atlas import Atlas
from referee.games.yukon.placing import FIELD_RADIUS
from referee.games.yukon.position import Position
from referee.games.yukon.words import pictures as words

_TRAIL, _FIELD = "#8b7355", "#fffaf0"
_START, _START_FIELD = "#16606e", "#d5eef0"
_FEW_LINKS = 1.5
"""For each field. With more, the trails cross, and are drawn thinner."""
_BATCH = 20
"""Trails in one path. A renderer's work grows with the crossings within a path."""


@lru_cache(4)
def trails(atlas: Atlas) -> str:
    links = [through([atlas.fields[one], atlas.fields[other]]) for one, other in atlas.trails]
    density = len(atlas.links) / len(atlas.fields) / _FEW_LINKS
    width = 8 if density <= 1 else 2.5 / density
    batches = ("".join(links[first : first + _BATCH]) for first in range(0, len(links), _BATCH))
    return inert(*(stroke(batch, _TRAIL, width) for batch in batches))


@lru_cache(4)
def fields(atlas: Atlas, language: str) -> str:
    """Each field with its name. `language` is the one spoken."""
    starts = set(atlas.board.starts)
    spots, marks = [], []
    for id, centre in atlas.fields.items():
        if id in starts:
            tip, fill, rim = words.start_field(id), _START_FIELD, "none"
            marks.append(placed(centre, start_mark()))
        else:
            tip, fill, rim = id, None, None
        spots.append(circle(centre, FIELD_RADIUS, title(tip), data_field=id, fill=fill, stroke=rim))
        marks.append(label(centre, id, 10.5, room=29, fill="#574a38"))
    return tag("g", *spots, fill=_FIELD, stroke=_TRAIL, stroke_width=1.5) + inert(*marks)


def start_mark() -> str:
    return circle((0, 0), 18, fill="none", stroke=_START, stroke_width=5, stroke_dasharray="6 3.42")


def end_stone(seat: int, field: str) -> str:
    """A stone at an end of a chain. Moves are made from there, so it shows its field's name."""
    emblem = EMBLEMS[seat]
    rim = mix(emblem.colour, INK, 0.55)
    return "".join(
        [
            circle((0, 0), 21, fill=WHITE, stroke=rim, stroke_width=1.5),
            circle((0, 0), 18, fill=emblem.colour),
            placed((0, -8), emblem.sign(), scale=0.75),
            rect(-19, 1, 38, 14, rx=5, fill=WHITE, stroke=rim),
            label((0, 8), field, 12, room=35, bold=True),
        ]
    )


def chains(atlas: Atlas, position: Position) -> str:
    links, stones, ends, arrows = [], [], [], []
    for seat, team in enumerate(position.teams):
        spots = [atlas.fields[field] for field in team.chain]
        if len(spots) > 1:
            links.append(stroke(through(spots), mix(EMBLEMS[seat].colour, INK, 0.35), 14))
        stones += [placed(spot, EMBLEMS[seat].disc(), scale=1.15) for spot in spots[1:-1]]
        for field in dict.fromkeys(team.chain[:1] + team.chain[-1:]):
            ends.append(placed(atlas.fields[field], end_stone(seat, field)))
        if seat == position.active and position.stepped:
            behind = team.chain[-2] if len(spots) > 1 else position.came_from
            if behind is not None:
                arrows.append(_direction(atlas.fields[behind], spots[-1]))
    return "".join(links + stones + ends + arrows)


def _direction(behind: Point, front: Point) -> str:
    """An arrowhead on the front stone, while the turn's direction holds."""
    turn = degrees(atan2(front[1] - behind[1], front[0] - behind[0]))
    head = path("M35 0 21-10V10Z", fill=INK, stroke=WHITE, stroke_width=1.5)
    return placed(front, head, turn=turn)
