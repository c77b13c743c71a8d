"""One round of Liar's Dice for two, in which a six is wild."""

from typing import Annotated

from referee.plugin import Game, Meta, Move, Struct

WILD = 6


class Options(Struct, frozen=True):
    dice_each: Annotated[int, Meta(ge=1, le=5)] = 2


class Bid(Move, frozen=True):
    count: int
    face: int


class Liar(Move, frozen=True):
    pass


class Cups(Struct, frozen=True):
    dice: tuple[tuple[int | None, ...], ...]
    bids: tuple[tuple[int, int], ...] = ()
    is_called: bool = False


class Unguessed(Game[Cups, Bid | Liar]):
    id, name, designer, seats = "liars-dice", "Liar's Dice", "Traditional", range(2, 3)
    options = Options()
    uses_chance = True

    def start(self):
        return Cups(tuple(self._cup() for _ in self.players))

    def _cup(self):
        return tuple(sorted(self.chance.dice(self.options.dice_each)))

    def to_act(self, state):
        return None if state.is_called else len(state.bids) % 2

    def legal_moves(self, state):
        last = state.bids[-1] if state.bids else (0, 0)
        bids = [(n + 1, face + 1) for n in range(sum(map(len, state.dice))) for face in range(6)]
        return [*(Bid(*bid) for bid in bids if bid > last), *[Liar()] * bool(state.bids)]

    def apply(self, state, move):
        if isinstance(move, Liar):
            return Cups(state.dice, state.bids, is_called=True), []
        return Cups(state.dice, (*state.bids, (move.count, move.face))), []

    def winners(self, state):
        (count, face), caller = state.bids[-1], len(state.bids) % 2
        is_true = sum(die in (face, WILD) for cup in state.dice for die in cup) >= count
        return [1 - caller if is_true else caller]

    def view(self, state, seat):
        dice = [cup if n == seat else (None,) * len(cup) for n, cup in enumerate(state.dice)]
        return Cups(tuple(dice), state.bids)


class LiarsDice(Unguessed):
    def guess(self, view, seat):
        dice = [cup if n == seat else self._cup() for n, cup in enumerate(view.dice)]
        return Cups(tuple(dice), view.bids)
