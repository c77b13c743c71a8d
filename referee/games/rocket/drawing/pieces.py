"""What stands on the board: locomotives, stations, and the marks of a veto."""

from referee.core.drawing.colours import ink_on, mix
from referee.core.drawing.emblems import EMBLEMS
from referee.core.drawing.lettering import label
from referee.core.drawing.svg import INK, WHITE, circle, path, placed, stroke, tag
from referee.games.rocket.drawing import signs
from referee.games.rocket.drawing.atlas import Atlas, Livery, hexagon
from referee.games.rocket.drawing.land import place_name
from referee.games.rocket.geometry import RADIUS
from referee.games.rocket.hexes import HEADINGS
from referee.games.rocket.state import State
from referee.games.rocket.words import pictures as words

# A disc with a point to the north.
_NOSE = "M0-35 15.5-15.6A22 22 0 1 1-15.5-15.6Z"


def locomotives(atlas: Atlas, state: State) -> str:
    drawn = []
    for line in state.lines:
        if line.locomotive is None:
            continue
        livery = atlas.liveries[line.id]
        if line.heading is None:
            piece = _waiting(livery) + place_name(atlas.places[line.locomotive].name, 21)
        else:
            piece = _under_way(livery, line.heading)
        if line.status == "isolated":
            piece += placed((-22, -12), signs.barrier())
        drawn.append(placed(atlas.centres[line.locomotive], piece))
    return "".join(drawn)


def _waiting(livery: Livery) -> str:
    edge = mix(livery.colour, INK, 0.55)
    disc = circle((0, 0), 22, fill=livery.colour, stroke=edge, stroke_width=1.5)
    return placed((0, -2), disc, _cab(livery, westward=False), scale=0.78)


def _under_way(livery: Livery, heading: str) -> str:
    edge = mix(livery.colour, INK, 0.55)
    body = stroke(_NOSE, WHITE, 6) + path(_NOSE, fill=livery.colour, stroke=edge, stroke_width=1.5)
    return placed((0, 0), body, turn=60 * HEADINGS.index(heading)) + _cab(livery, "w" in heading)


def _cab(livery: Livery, westward: bool) -> str:
    engine = tag("g", signs.engine(livery.colour), transform="scale(-1 1)" if westward else None)
    code = label((0, 11), livery.code, 10, room=30, bold=True, fill=ink_on(livery.colour))
    return placed((0, -6), engine, scale=0.9) + code


def stations(atlas: Atlas, state: State) -> str:
    # A station steps aside for a locomotive, or for the marks of a veto.
    crowded = {line.locomotive for line in state.lines}
    if state.veto:
        crowded |= {state.veto.hex, (state.veto.bid or state.veto).hex}
    drawn = []
    for seat, player in enumerate(state.players):
        for hex in player.stations:
            x, y = atlas.centres[hex]
            centre, scale = ((x + 25, y - 12), 0.65) if hex in crowded else ((x, y + 2), 1)
            drawn.append(placed(centre, signs.station(seat), scale=scale))
    return "".join(drawn)


def veto(atlas: Atlas, state: State) -> str:
    """The hex that the mover proposes, and the standing bid. They may be the same hex."""
    if state.veto is None:
        return ""
    seats = {player.name: seat for seat, player in enumerate(state.players)}
    bid, proposed = state.veto.bid, state.veto.hex
    claims = {proposed: [(seats[state.active_player or ""], words.wants())]}
    if bid is not None:
        claims.setdefault(bid.hex, []).append((seats[bid.player], words.bids(bid.shares)))
    drawn = []
    for hex, rows in claims.items():
        edge = stroke(
            hexagon((0, 0), RADIUS - 3),
            atlas.liveries[state.veto.line].colour,
            4,
            stroke_dasharray=None if bid and hex == bid.hex else "8 5",
        )
        marks = [path(hexagon((0, 0), RADIUS - 3), fill=WHITE), edge, label((0, -21), hex, 9.5)]
        for row, (seat, text) in enumerate(rows):
            y = 2 + 16 * (row - (len(rows) - 1) / 2)
            marks.append(placed((-20, y), EMBLEMS[seat].disc(), scale=0.45))
            marks.append(label((-11, y), text, 11.5, room=38, anchor=None, bold=True))
        drawn.append(placed(atlas.centres[hex], *marks))
    return "".join(drawn)
