"""A position as an SVG picture."""

from collections.abc import Iterable, Sequence

from referee.core.boards.layout import read_spots
from referee.core.drawing.frame import ringed, whole
from referee.core.drawing.panel import Status
from referee.core.drawing.svg import circle, inert
from referee.core.language import spoken
from referee.games.yukon.drawing.atlas import atlas_of
from referee.games.yukon.drawing.claims import claims, grounds
from referee.games.yukon.drawing.holdings import description, holdings
from referee.games.yukon.drawing.trails import chains, fields, trails
from referee.games.yukon.ending import result
from referee.games.yukon.facts import FACTS
from referee.games.yukon.geometry import find_spots
from referee.games.yukon.position import Position
from referee.games.yukon.turn import prompt, to_act

_AROUND = {"field": 5.5, "claim": 0}
"""How far outside a spot its mark lies. A field's must clear a stone."""


def picture(
    position: Position,
    *,
    panel: bool = True,
    marks: Iterable[str] = (),
    winners: Sequence[str] | None = None,
) -> str:
    """The board and, with `panel`, the players' holdings, as a self-contained SVG.

    `marks` are fields and claims to ring. Raises `Invalid` if the board lacks one. `winners` are
    those of a match that is over.
    """
    ids = {id for found in read_spots(find_spots, position.board, marks, "/marks") for id in found}
    atlas = atlas_of(position.board)
    rings = [circle(s.centre, s.radius + _AROUND[s.kind]) for s in atlas.plan.spots if s.id in ids]
    board = "".join(
        [
            grounds(atlas, position),
            trails(atlas),
            claims(atlas, position),
            fields(atlas, spoken()),
            inert(chains(atlas, position)),
            ringed(rings),
        ]
    )
    if winners is None and (ended := result(position)):
        winners = ended.winners
    status = Status.of(prompt(position), to_act(position), winners)
    names = FACTS.name, position.board.data.name
    beside = holdings(position, status) if panel else None
    return whole(board, atlas.plan, names, description(position, status), beside)
