"""The claims: the ground inside each ring, its nuggets, and its guard."""

from referee.core.drawing.colours import mix
from referee.core.drawing.emblems import EMBLEMS
from referee.core.drawing.lettering import label
from referee.core.drawing.svg import (
    INK,
    WHITE,
    circle,
    inert,
    path,
    placed,
    rect,
    tag,
    through,
    title,
)
from referee.games.yukon.board import Ground
from referee.games.yukon.drawing.atlas import Atlas
from referee.games.yukon.position import Position
from referee.games.yukon.words import pictures as words

_FOREST, _PINE, _EARTH = "#a9c2a4", "#86a889", "#e3d5b5"
_POOR, _RICH, _GOLD_EDGE = "#f6edd3", "#f8d566", "#8a6200"
_TREE = "M0-20 8-7H4L12 4H7L15 15H2v5h-4v-5h-13L-7 4h-5L-4-7h-4Z"
_DRAWN_RADIUS = 50
_HEAPS = {1: (1,), 2: (2,), 3: (1, 2), 4: (2, 2), 5: (2, 3), 6: (3, 3)}
"""How many nuggets lie in each row of a heap. A larger worth is shown by the largest heap."""


def nugget() -> str:
    lump = "M-8 1-5-5 1-7 7-3 8 3 3 7-5 6Z"
    body = path(lump, fill="#f2b200", stroke=_GOLD_EDGE, stroke_width=1.3)
    return body + path("M-5 0-3-3.5 1-4.5 0-1Z", fill="#fff3b8")


def whole_team_mark(radius: float = 45) -> str:
    return circle(
        (0, 0), radius, fill="none", stroke=_GOLD_EDGE, stroke_width=5, stroke_dasharray="3 4"
    )


def _owners(position: Position) -> dict[str, int]:
    return {claim: seat for seat, team in enumerate(position.teams) for claim in team.claims}


def grounds(atlas: Atlas, position: Position) -> str:
    owners = _owners(position)
    rings = [
        path(
            through(ring) + "Z",
            fill=mix(EMBLEMS[owners[id]].colour, WHITE, 0.6) if id in owners else None,
        )
        for id, ring in atlas.grounds.items()
    ]
    trees = (placed(spot, path(_TREE)) for spot in atlas.trees)
    forest = rect(0, 0, atlas.plan.width, atlas.plan.height, rx=14, fill=_FOREST)
    forest += tag("g", *trees, fill=_PINE)
    # The rings of a custom board may lie across each other, so each lets the others show.
    return forest + tag("g", *rings, fill=_EARTH, fill_opacity=0.85, shape_rendering="crispEdges")


def claims(atlas: Atlas, position: Position) -> str:
    owners, grounds = _owners(position), atlas.board.grounds
    richest = max(ground.nuggets for ground in grounds.values()) or 1
    pans, marks = [], []
    for claim in atlas.claims:
        id, centre, radius = claim.id, claim.centre, claim.radius
        ground, seat = grounds[id], owners.get(id)
        owner = None if seat is None else position.names[seat]
        tip = words.claim(id, ground.nuggets, ground.whole_team, owner)
        if seat is None:
            fill, edge = mix(_POOR, _RICH, ground.nuggets / richest), "#b89b5e"
        else:
            fill, edge = mix(EMBLEMS[seat].colour, WHITE, 0.85), EMBLEMS[seat].colour
        pans.append(circle(centre, radius, title(tip), data_claim=id, fill=fill, stroke=edge))
        marks.append(placed(centre, _contents(ground, seat), scale=radius / _DRAWN_RADIUS))
    return tag("g", *pans, stroke_width=2) + inert(*marks)


def _contents(ground: Ground, seat: int | None) -> str:
    """The name, the worth, and the nuggets or else the guard who has taken them."""
    shown = _heap(ground.nuggets) if seat is None else EMBLEMS[seat].disc()
    return "".join(
        [
            whole_team_mark() if ground.whole_team else "",
            label((0, -29), ground.id, 15, room=52, bold=True, fill="#574a38"),
            placed((0, -2), shown),
            label((0, 28), str(ground.nuggets), 24, room=46, bold=True, fill=INK),
        ]
    )


def _heap(worth: int) -> str:
    rows = _HEAPS.get(min(worth, max(_HEAPS)), ())
    return "".join(
        placed(((index - (across - 1) / 2) * 19, (row - (len(rows) - 1) / 2) * 15), nugget())
        for row, across in enumerate(rows)
        for index in range(across)
    )
