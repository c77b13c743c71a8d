"""A position as an SVG picture."""

from referee.core.drawing.svg import inert
from referee.games.yukon.drawing.claims import claims, grounds
from referee.games.yukon.drawing.holdings import description, panel
from referee.games.yukon.drawing.layout import layout_of
from referee.games.yukon.drawing.trails import chains, fields, trails
from referee.games.yukon.position import Position


def picture(position: Position) -> str:
    """The board and the players' holdings, as a self-contained SVG."""
    layout = layout_of(position.board)
    board = "".join(
        [
            grounds(layout, position),
            trails(layout),
            claims(layout, position),
            fields(layout),
            inert(chains(layout, position)),
        ]
    )
    return panel(position).beside(board, layout.box, description(position))
