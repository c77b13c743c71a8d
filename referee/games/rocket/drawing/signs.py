"""The small drawings, each around the origin."""

from referee.core.drawing.colours import ink_on, mix
from referee.core.drawing.emblems import EMBLEMS
from referee.core.drawing.lettering import label
from referee.core.drawing.svg import INK, WHITE, circle, path, placed, rect, stroke
from referee.games.rocket.drawing.atlas import Livery

# A girder, a shirt, a tankard and a boot.
_GOODS = {
    "steel": ("#4a6076", "M-5-5.5H5v2.6H1.5v5.8H5v2.6H-5V2.9h3.5v-5.8H-5Z"),
    "textiles": ("#a8327a", "M-2.5-5.5Q0-3 2.5-5.5L7-2.5 5.2.3 3.5-.6V5.5h-7V-.6L-5.2.3-7-2.5Z"),
    "brewing": ("#f0b429", "M-5-5h7.5v2H6.5v6.5H2.5v2H-5ZM2.5-1.4v3.3h2.4v-3.3Z"),
    "leather": ("#7a4a24", "M-4.5-6h5v6L5 1.8Q6 2.3 6 5H-4.5Z"),
}
_ENGINE = "M-14-9h9v2h-1v3H5v-5l-1-3h6L9-9v5h1q3 0 3 4v2l3 4h-29V-7h-1ZM-11-6.5v4h3v-4Z"


def token(good: str) -> str:
    """A disc of radius 9.5."""
    colour, outline = _GOODS[good]
    disc = circle((0, 0), 9.5, fill=colour, stroke=WHITE, stroke_width=1)
    return disc + path(outline, fill=ink_on(colour), fill_rule="evenodd")


def passenger() -> str:
    return circle((0, -5), 4, fill=INK) + path("M-7 9q0-9 7-9t7 9Z", fill=INK)


def wheel() -> str:
    """The sign of a railway town."""
    spokes = "M-10 0H10M0-10V10M-7-7 7 7M-7 7 7-7"
    rim = circle((0, 0), 10.5, fill=WHITE, stroke="#3d5266", stroke_width=3)
    return rim + stroke(spokes, "#3d5266", 1.4) + circle((0, 0), 3, fill="#3d5266")


def station(seat: int) -> str:
    emblem = EMBLEMS[seat]
    house = "M0-19 18-5h-4v20h-28V-5h-4Z"
    return (
        stroke(house, WHITE, 6)
        + path(house, fill=emblem.colour, stroke=mix(emblem.colour, INK, 0.55), stroke_width=1.5)
        + placed((0, 2), emblem.sign(), scale=0.9)
    )


def engine(colour: str) -> str:
    """A locomotive from the side, facing east, for a ground of this colour."""
    ink = ink_on(colour)
    wheels = (((-7, 6), 5.2), ((2.5, 7.8), 3.4), ((9.5, 7.8), 3.4))
    return path(_ENGINE, fill=ink, fill_rule="evenodd") + "".join(
        circle(hub, radius, fill=ink, stroke=colour, stroke_width=1.3) for hub, radius in wheels
    )


def plate(livery: Livery) -> str:
    """A line's code on its colour, 44 by 18."""
    edge, ink = mix(livery.colour, INK, 0.55), ink_on(livery.colour)
    return rect(-22, -9, 44, 18, rx=5, fill=livery.colour, stroke=edge) + label(
        (0, 0), livery.code, 12, room=38, bold=True, fill=ink
    )


def barrier() -> str:
    """The sign of an isolated line."""
    return circle((0, 0), 8, fill=INK, stroke=WHITE, stroke_width=1.5) + stroke("M-5 0H5", WHITE, 3)
