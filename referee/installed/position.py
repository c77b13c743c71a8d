"""A position of an installed game."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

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


class Sight(NamedTuple):
    """Whose view a position is. None is the public."""

    viewer: int | None
    to_act: int | None


@dataclass(frozen=True, eq=False)
class Position:
    board: Board
    game: Game[Any, Any]
    """The author's rules, for these players and options."""
    dice: DiceSource | None
    table: Any
    """The author's state."""
    sight: Sight | None = None
    """None for a whole state."""

    @property
    def names(self) -> tuple[str, ...]:
        return self.game.players

    @cached_property
    def seat(self) -> int | None:
        seat = self.sight.to_act if self.sight else self.game.to_act(self.table)
        require(seat is None or self.is_seat(seat), "to_act must give a seat from 0, or None")
        return seat

    def seen_from(self, viewer: int | None) -> "Position":
        if self.sight:
            require(self.sight.viewer == viewer, "a view cannot be seen from another seat")
            return self
        return self._own_view if viewer == self.seat else self._view(viewer)

    @cached_property
    def _own_view(self) -> "Position":
        return self._view(self.seat)

    def _view(self, viewer: int | None) -> "Position":
        table = self.game.view(self.table, viewer)
        require(type(table) is type(self.table), "view must give a state")
        return replace(self, table=table, sight=Sight(viewer, self.seat))

    @cached_property
    def known(self) -> Any:
        """All that a choice, or a word about one, may depend on: never a rival's secret."""
        is_open = self.sight or type(self.game).view is Game.view or self.seat is None
        return self.table if is_open else self._own_view.table

    @property
    def is_for_onlooker(self) -> bool:
        return self.sight is not None and self.sight.viewer != self.seat

    def is_seat(self, seat: object) -> bool:
        return isinstance(seat, int) and 0 <= seat < len(self.names)

    @cached_property
    def choices(self) -> dict[BaseMove, None]:
        """The author's legal moves, as a set that keeps their order. A roll has no `die`."""
        if self.seat is None or self.is_for_onlooker:
            return {}
        choices = dict.fromkeys(self.game.legal_moves(self.known))
        require(choices, "legal_moves must give a move until to_act gives None")
        return choices
