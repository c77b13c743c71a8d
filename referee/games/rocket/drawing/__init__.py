"""A position as an SVG picture."""

from collections.abc import Iterable

from referee.core.drawing.frame import ringed, whole
from referee.core.drawing.svg import inert, path
from referee.core.language import spoken
from referee.core.layout import read_spots
from referee.games.rocket.describe import describe
from referee.games.rocket.drawing.atlas import atlas_of
from referee.games.rocket.drawing.holdings import description, holdings
from referee.games.rocket.drawing.land import land, places
from referee.games.rocket.drawing.pieces import locomotives, stations, veto
from referee.games.rocket.drawing.track import track
from referee.games.rocket.facts import FACTS
from referee.games.rocket.geometry import find_spots
from referee.games.rocket.position import Position


def picture(position: Position, *, panel: bool = True, marks: Iterable[str] = ()) -> str:
    """The board and, with `panel`, the players' holdings, as a self-contained SVG.

    `marks` are hexes to ring. Raises `Invalid` if the board lacks one.
    """
    ids = {id for found in read_spots(find_spots, position.board, marks, "/marks") for id in found}
    atlas, state = atlas_of(position.board), describe(position)
    # The rings lie under the names, which may be wider than a hex.
    board = land(atlas, spoken()) + inert(
        track(atlas, state),
        veto(atlas, state),
        ringed([path(atlas.outline(hex)) for hex in atlas.centres if hex in ids]),
        places(atlas, state),
        locomotives(atlas, state),
        stations(atlas, state),
    )
    names = FACTS.name, position.board.data.name
    beside = holdings(atlas, position, state) if panel else None
    return whole(board, atlas.plan, names, description(position, state), beside)
