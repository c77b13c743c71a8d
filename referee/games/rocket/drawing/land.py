"""The hexes and the places on them."""

from functools import lru_cache
from math import ceil

from referee.core.drawing.colours import mix
from referee.core.drawing.lettering import label
from referee.core.drawing.svg import WHITE, inert, placed, rect, stroke, tag, through, title
from referee.games.rocket.drawing import signs
from referee.games.rocket.drawing.atlas import Atlas, corners
from referee.games.rocket.geometry import RADIUS
from referee.games.rocket.state import State
from referee.games.rocket.words import pictures as words

FILLS = {"city": "#f6d7ae", "town": "#d3dfea", "start": "#f4f1e8"}
EDGES = {"city": "#b5763a", "town": "#6a849c", "start": "#8d8677"}
_FIELDS = ("#e4ecc9", "#dfe8c2", "#e8eed0")


@lru_cache(4)
def land(atlas: Atlas, language: str) -> str:
    """What never changes: the sea, the hexes and their names. `language` is the one spoken."""
    homes = {livery.start: livery.colour for livery in atlas.liveries.values()}
    hexes, marks = [], []
    for name, (x, y) in atlas.centres.items():
        fill, tip = _FIELDS[atlas.board.cell(name) * 7 % 11 % 3], name
        if place := atlas.places.get(name):
            fill, edge = FILLS[place.kind], homes.get(name, EDGES[place.kind])
            fill = mix(edge, WHITE, 0.8) if name in homes else fill
            tip = words.place(name, place.name, place.kind)
            marks.append(stroke(atlas.outline(name, RADIUS - 1.5), edge, 2.5))
        hexes.append(tag("path", title(tip), data_hex=name, d=atlas.outline(name), fill=fill))
        marks.append(label((x, y - 24), name, 9.5, fill="#66704f" if not place else "#5d564a"))
    # For a PNG's sake: an inner edge is stroked once, and hides the rough edges of the fills.
    coast = "".join(atlas.outline(hex) for hex, near in atlas.neighbours.items() if len(near) < 6)
    edges = "".join(through(corners(centre, RADIUS)[:4]) for centre in atlas.centres.values())
    return "".join(
        [
            rect(0, 0, atlas.plan.width, atlas.plan.height, rx=14, fill="#b9d8e4"),
            stroke(coast, "#cde5ec", 20),
            stroke(coast, "#8a9a6c", 4),
            tag("g", *hexes, shape_rendering="crispEdges"),
            inert(stroke(edges + coast, "#b7c397", 1), *marks),
        ]
    )


def places(atlas: Atlas, state: State) -> str:
    """Each place's name, and its tokens or its sign. A name may be a little wider than a hex."""
    tokens = {city.id: city.tokens for city in state.cities or ()}
    homes = {livery.start: livery for livery in atlas.liveries.values()}
    waiting = {line.locomotive for line in state.lines}
    drawn = []
    for hex, place in atlas.places.items():
        if hex in waiting:
            continue  # Its locomotive stands there, and carries the name.
        if place.kind == "city":
            sign = _tokens(tokens[place.id])
        elif place.kind == "town":
            sign = placed((0, 14), signs.wheel())
        else:
            sign = placed((0, 12), signs.plate(homes[hex])) if hex in homes else ""
        drawn.append(placed(atlas.centres[hex], sign, place_name(place.name, -8)))
    return "".join(drawn)


def place_name(name: str, y: float) -> str:
    return label((0, y), name, 12.5, room=74, bold=True, halo="#fffdf6")


def _tokens(goods: tuple[str, ...]) -> str:
    if len(goods) <= 3:
        return _row(goods, 11, 1)
    half = ceil(len(goods) / 2)
    return _row(goods[:half], 7, 0.6) + _row(goods[half:], 20, 0.6)


def _row(goods: tuple[str, ...], y: float, scale: float) -> str:
    return "".join(
        placed(((index - (len(goods) - 1) / 2) * 19.5 * scale, y), signs.token(good), scale=scale)
        for index, good in enumerate(goods)
    )
