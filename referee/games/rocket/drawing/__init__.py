"""A position as an SVG picture."""

from collections.abc import Iterable, Sequence

from referee.core.boards.layout import read_spots
from referee.core.drawing.frame import ringed, whole
from referee.core.drawing.panel import Status
from referee.core.drawing.svg import inert, path
from referee.core.language import spoken
from referee.games.rocket.describe import describe
from referee.games.rocket.drawing.atlas import atlas_of
from referee.games.rocket.drawing.holdings import description, holdings
from referee.games.rocket.drawing.land import land, places
from referee.games.rocket.drawing.pieces import locomotives, stations, veto
from referee.games.rocket.drawing.track import track
from referee.games.rocket.ending import result
from referee.games.rocket.facts import FACTS
from referee.games.rocket.geometry import find_spots
from referee.games.rocket.position import Position
from referee.games.rocket.turn import prompt, to_act


def picture(
    position: Position,
    *,
    panel: bool = True,
    marks: Iterable[str] = (),
    winners: Sequence[str] | None = None,
) -> str:
    """The board and, with `panel`, the players' holdings, as a self-contained SVG.

    `marks` are hexes to ring. Raises `Invalid` if the board lacks one. `winners` are
    those of a match that is over.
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
    if winners is None and (ended := result(position)):
        winners = ended.winners
    status = Status.of(prompt(position), to_act(position), winners)
    names = FACTS.name, position.board.data.name
    beside = holdings(atlas, state, status) if panel else None
    return whole(board, atlas.plan, names, description(state, status), beside)
