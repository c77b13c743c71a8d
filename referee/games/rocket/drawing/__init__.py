"""A position as an SVG picture."""

from referee.games.rocket.position import Position


def picture(position: Position) -> str:
    raise NotImplementedError
