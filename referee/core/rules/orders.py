"""Standing orders: moves that a player of a match leaves to the referee."""

from typing import Self

from msgspec import Struct

from referee.core.rules.protocol import AnyPosition, AnyRules
from referee.core.rules.shapes import BaseMove


class Orders(Struct, frozen=True):
    """Those of every game. A game adds its own in a subclass."""

    play_forced: bool = False

    def checked(self, position: AnyPosition) -> Self:
        """The orders with their ids spelled as on the board. Raises `Invalid`."""
        return self

    def move(self, rules: AnyRules, position: AnyPosition) -> BaseMove | None:
        """The move that they call for, from the player to act."""
        if self.play_forced and len(legal := rules.legal_moves(position)) == 1:
            return legal[0]
        return None
