"""A picture as a PNG. It is drawn with the font that comes with it, so equally on every host."""

import re

from resvg_py import svg_to_bytes

from referee.core.drawing.lettering import FONT_FOLDER
from referee.core.errors import outside, reject

LEAST_WIDTH, DEFAULT_WIDTH, MOST_WIDTH, MOST_HEIGHT = 200, 1200, 2400, 4000

_FONT_FILES = [str(FONT_FOLDER / name) for name in ("regular.ttf", "bold.ttf")]
# Smoothing the shapes' edges is almost half of the work. A crowded picture has no time for that
# when it is wide, and then needs it least. Its letters stay smooth.
_CROWDED_CHARACTERS = 500_000
_VIEW = re.compile(r'<svg [^>]*viewBox="0 0 ([0-9.]+) ([0-9.]+)"')


def png(svg: str, width: int = DEFAULT_WIDTH) -> bytes:
    """What a game's `picture` gave, `width` pixels wide, or less if it would be too high.

    It is no renderer for a stranger's SVG, which could name files to be read.
    """
    reject("invalid_request", outside("/width", width, LEAST_WIDTH, MOST_WIDTH))
    view = _VIEW.match(svg)
    if view is None:
        raise ValueError('A picture begins with an <svg> whose viewBox is "0 0 width height".')
    # resvg rounds the height up, and can overshoot a height that it is given.
    widest = int((MOST_HEIGHT - 0.1) * float(view[1]) / float(view[2]))
    rough = len(svg) > _CROWDED_CHARACTERS and width > DEFAULT_WIDTH
    return svg_to_bytes(
        svg_string=svg,
        width=max(1, min(width, widest)),
        shape_rendering="optimize_speed" if rough else "geometric_precision",
        skip_system_fonts=True,
        font_files=_FONT_FILES,
        sans_serif_family="Referee Sans",
    )
