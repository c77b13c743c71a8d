"""A position of an installed game."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from referee.core.boards.layout import Plan
from referee.core.boards.loading import BaseBoard
from referee.core.names.matching import Index, known
from referee.core.rules.shapes import BaseMove, DiceSource
from referee.installed.outline import require
from referee.plugin import Game


class Board(BaseBoard[Any]):
    """In a game without boards, `data` is None."""

    def __init__(self, game: type[Game[Any, Any]], data: Any, reference: str | bytes) -> None:
        super().__init__(data, reference)
        self._game = game

    @cached_property
    def plan(self) -> Plan:
        return self._game.plan(self.data)

    @cached_property
    def spots(self) -> Index[str]:
        return known(spot.id for spot in self.plan.spots)


@dataclass(frozen=True, eq=False)
class Position:
    board: Board
    game: Game[Any, Any]
    """The author's rules, for these players and options."""
    dice: DiceSource | None
    table: Any
    """The author's state."""

    @property
    def names(self) -> tuple[str, ...]:
        return self.game.players

    @cached_property
    def seat(self) -> int | None:
        seat = self.game.to_act(self.table)
        require(seat is None or self.is_seat(seat), "to_act must give a seat from 0, or None")
        return seat

    def is_seat(self, seat: object) -> bool:
        return isinstance(seat, int) and 0 <= seat < len(self.names)

    @cached_property
    def choices(self) -> dict[BaseMove, None]:
        """The author's legal moves, as a set that keeps their order. A roll has no `die`."""
        if self.seat is None:
            return {}
        choices = dict.fromkeys(self.game.legal_moves(self.table))
        require(choices, "legal_moves must give a move until to_act gives None")
        return choices
