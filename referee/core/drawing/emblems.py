"""Each seat has a colour and a sign, so that nobody need tell the colours apart."""

from typing import NamedTuple

from referee.core.drawing.colours import ink_on, mix
from referee.core.drawing.svg import INK, circle, path


class Emblem(NamedTuple):
    colour: str
    outline: str
    """Of the sign, within 9 of the origin."""

    def sign(self) -> str:
        return path(self.outline, fill=ink_on(self.colour))

    def disc(self) -> str:
        """The sign on a disc of radius 16."""
        rim = mix(self.colour, INK, 0.55)
        return circle((0, 0), 16, fill=self.colour, stroke=rim, stroke_width=2) + self.sign()


EMBLEMS = (
    Emblem("#c62f3e", "M0-9 8.5 6H-8.5Z"),
    Emblem("#1d5fb8", "M-6.5-6.5h13v13h-13Z"),
    Emblem("#17784a", "M0-9.5 8 0 0 9.5-8 0Z"),
    Emblem(
        "#7d3fa8", "M0-10 2.6-3.4 9.5-3.1 4.2 1.4 5.9 8.1 0 4.4-5.9 8.1-4.2 1.4-9.5-3.1-2.6-3.4Z"
    ),
    Emblem("#ee8420", "M-2.8-8h5.6v5.2H8v5.6H2.8V8h-5.6V2.8H-8v-5.6h5.2Z"),
    Emblem("#3a3f47", "M-6.5 0a6.5 6.5 0 0 0 13 0a6.5 6.5 0 0 0-13 0Z"),
)


def emblem_of(seat: int) -> Emblem:
    return EMBLEMS[seat % len(EMBLEMS)]
