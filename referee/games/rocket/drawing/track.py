"""The railways: ballast in the line's colour, sleepers and two rails."""

from itertools import pairwise
from math import dist

from referee.core.drawing.colours import mix
from referee.core.drawing.svg import INK, WHITE, Point, pair, stroke
from referee.games.rocket.drawing.atlas import Atlas
from referee.games.rocket.state import LineState, State

_HALF_GAUGE = 4


def track(atlas: Atlas, state: State) -> str:
    lines = {line.id: line for line in state.lines}
    edges, ballast, sleepers, rails = [], [], [], []
    for line in state.lines:
        route = _route(atlas, lines, line)
        if len(route) < 2:
            continue
        # A line that has merged is part of its survivor, and takes that colour.
        colour = atlas.liveries[_successors(lines, line)[-1]].colour
        middle = _curve(route)
        edges.append(stroke(middle, colour, 22))
        ballast.append(stroke(middle, mix(colour, WHITE, 0.55), 16))
        sleepers.append(stroke(middle, mix(colour, INK, 0.65), 14, stroke_dasharray="2.4 4.2"))
        both = _curve(_beside(route, _HALF_GAUGE)) + _curve(_beside(route, -_HALF_GAUGE))
        rails.append(stroke(both, INK, 1.7))
    return "".join(edges + ballast + sleepers + rails)


def _successors(lines: dict[str, LineState], line: LineState) -> list[str]:
    """The line itself, the one that it joined, and so on."""
    return [line.id, *(_successors(lines, lines[line.merged_into]) if line.merged_into else ())]


def _hexes(atlas: Atlas, line: LineState) -> list[str]:
    start = atlas.liveries[line.id].start
    ahead = [line.locomotive] if line.locomotive and line.locomotive != start else []
    return [start, *line.track, *ahead]


def _route(atlas: Atlas, lines: dict[str, LineState], line: LineState) -> list[Point]:
    """From the edge of the start town to the locomotive, or onto the line that it joined."""
    hexes = _hexes(atlas, line)
    route = [atlas.centres[hex] for hex in hexes]
    if len(route) < 2:
        return route
    if line.merged_into is not None:
        joints = [
            (hex not in atlas.places, round(dist(atlas.centres[hex], route[-2])), hex)
            for other in lines.values()
            if line.merged_into in (kin := _successors(lines, other)) and line.id not in kin
            for hex in _hexes(atlas, other)
            if hex in atlas.neighbours[hexes[-1]]
        ]
        if joints:  # Track before a start town, and then the gentlest curve.
            is_track, _, joint = max(joints)
            end = atlas.centres[joint]
            route.append(end if is_track else _halfway(route[-1], end))
    return [_halfway(route[0], route[1]), *route[1:]]


def _halfway(one: Point, other: Point) -> Point:
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2


def _curve(route: list[Point]) -> str:
    """Each corner is rounded from one edge of its hex to the other."""
    bends = (f"Q{pair(at)} {pair(_halfway(at, onward))}" for at, onward in pairwise(route[1:]))
    return f"M{pair(route[0])}{''.join(bends)}L{pair(route[-1])}"


def _beside(route: list[Point], offset: float) -> list[Point]:
    """The route that runs parallel to this one."""
    normals = [
        ((one[1] - other[1]) / dist(one, other), (other[0] - one[0]) / dist(one, other))
        for one, other in pairwise(route)
    ]
    shifted = []
    for (x, y), one, other in zip(
        route, normals[:1] + normals, normals + normals[-1:], strict=True
    ):
        mitre = offset / max(0.5, 1 + one[0] * other[0] + one[1] * other[1])
        shifted.append((x + (one[0] + other[0]) * mitre, y + (one[1] + other[1]) * mitre))
    return shifted
