"""A position as an SVG picture."""

from referee.core.drawing.svg import inert
from referee.games.rocket.describe import describe
from referee.games.rocket.drawing.atlas import atlas_of
from referee.games.rocket.drawing.holdings import description, panel
from referee.games.rocket.drawing.land import land, places
from referee.games.rocket.drawing.pieces import locomotives, stations, veto
from referee.games.rocket.drawing.track import track
from referee.games.rocket.position import Position


def picture(position: Position) -> str:
    """The board and the players' holdings, as a self-contained SVG."""
    atlas, state = atlas_of(position.board), describe(position)
    board = land(atlas) + inert(
        track(atlas, state),
        places(atlas, state),
        veto(atlas, state),
        locomotives(atlas, state),
        stations(atlas, state),
    )
    return panel(atlas, position, state).beside(board, atlas.box, description(position, state))
