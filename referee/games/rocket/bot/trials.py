"""Trying moves, and counting what that costs."""

from collections.abc import Container

from referee.core.advice.work import Work
from referee.games import rocket

PASS = rocket.Pass()

_SETTLING = (rocket.Extend, rocket.Pass, rocket.Bid)
_MOVE, _EVENT = 10, 12
_HEXES_PER_UNIT = 8
"""Settling an extension floods the board, to find the lines that are isolated."""


class Trials:
    def __init__(self, position: rocket.Position, work: Work) -> None:
        self.work = work
        self._settling = len(position.board.data.hexes) // _HEXES_PER_UNIT

    def legal_moves(self, position: rocket.Position, types: Container[str]) -> list[rocket.Move]:
        moves = rocket.legal_moves(position, types)
        self.work.add(_MOVE + len(moves))
        return moves

    def after(self, position: rocket.Position, move: rocket.Move) -> rocket.Position:
        position, events = rocket.apply(position, move)
        settled = isinstance(move, _SETTLING) and not in_veto(position)
        self.work.add(_MOVE + _EVENT * len(events) + self._settling * settled)
        return position

    def unopposed(self, position: rocket.Position, move: rocket.Move) -> rocket.Position:
        """The position after a move, once everyone who is still to be asked has passed."""
        position = self.after(position, move)
        while in_veto(position):
            position = self.after(position, PASS)
        return position


def in_veto(position: rocket.Position) -> bool:
    return position.veto is not None
