"""The standing order to pass on vetoes."""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from referee.core.errors import Fault, Refusal, reject
from referee.core.rules.orders import Orders
from referee.core.rules.protocol import AnyRules
from referee.core.rules.shapes import BaseMove
from referee.games.rocket.moves import Pass
from referee.games.rocket.position import Position


class RocketOrders(Orders, frozen=True):
    pass_on: tuple[str, ...] = ()

    def checked(self, position: Position) -> Self:
        board, ids = position.board, []

        def faults() -> Iterator[Fault]:
            for index, name in enumerate(self.pass_on):
                try:
                    ids.append(board.line_ids[board.line(name)])
                except Refusal as refusal:
                    yield Fault(f"/pass_on/{index}", refusal.detail)

        reject("invalid_request", faults())
        return replace(self, pass_on=tuple(dict.fromkeys(ids)))

    def move(self, rules: AnyRules, position: Position) -> BaseMove | None:
        veto = position.veto
        of_another = veto is not None and veto.waiting_for != position.active
        if veto and of_another and position.board.line_ids[veto.line] in self.pass_on:
            return Pass()
        return super().move(rules, position)
