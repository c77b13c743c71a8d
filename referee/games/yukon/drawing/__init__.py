"""A position as an SVG picture."""

from referee.games.yukon.position import Position


def picture(position: Position) -> str:
    raise NotImplementedError
