"""Colours, as `#rrggbb`."""

from referee.core.drawing.svg import INK, WHITE


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with this share of `other` in it."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (added - own) * share) for own, added in channels).hex()


def ink_on(colour: str) -> str:
    """Dark or white, whichever is easier to read on this colour."""
    red, green, blue = ((channel / 255) ** 2.2 for channel in bytes.fromhex(colour[1:]))
    return INK if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.22 else WHITE
