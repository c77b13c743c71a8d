"""An author's `view` and `guess`, as the `Secrets` of the rules."""

from dataclasses import replace

from referee.core.rules.chance import Chance, TrialChance, lending
from referee.installed.outline import Outline, require
from referee.installed.position import Position


class InstalledSecrets:
    def __init__(self, outline: Outline) -> None:
        self._can_guess = outline.has("guess")

    def view(self, position: Position, player: str | None) -> Position:
        return position.seen_from(None if player is None else position.names.index(player))

    def guess(self, view: Position, player: str, chance: Chance) -> Position | None:
        if not self._can_guess:
            return None
        with lending(chance):
            table = view.game.guess(view.table, view.names.index(player))
        require(type(table) is type(view.table), "guess must give a state")
        return replace(view, table=table, sight=None)

    def has_blanks(self, position: Position) -> bool:
        """Whether a state is some seat's view. Without `guess`, only `state_faults` can tell."""
        for player in position.names if position.seat is not None else ():
            view = self.view(position, player)
            if view.table == position.table:
                guessed = self.guess(view, player, TrialChance())
                return guessed is not None and guessed.table != position.table
        return False
