"""Acquire with its tiles stacked in two ways, which differ only in the second seat's hand."""

from random import Random

from acquire import Acquire
from acquire.table import TILES

from referee.core.rules.chance import Chance

# Ann can found a chain at once, so that there is something to buy.
FIRST, ANN, BOTH = ["1A", "12I", "7E"], ["2A", "3A", "5A", "7A", "9A", "11A"], ["1C", "3C"]
BOBS = ["1B", "12H", "7D", "7F"], ["5G", "9G", "3I", "11C"]
REST = Random(1).sample(sorted({*TILES} - {*FIRST, *ANN, *BOTH, *BOBS[0], *BOBS[1]}), 20)


class Stacked(Chance):
    def __init__(self, tiles, real):
        super().__init__()
        self._tiles, self._real = tiles, real

    def _pick(self, names, *_):
        self._real.dice()  # The referee counts the outcomes.
        return names.index(next(tile for tile in self._tiles if tile in names))


class OneDeal(Acquire):
    tiles = (*FIRST, *ANN, *BOTH, *BOBS[0], *REST)

    @property
    def chance(self):
        return Stacked(self.tiles, super().chance)

    def guess(self, view, seat):
        return Acquire().guess(view, seat)


class OtherDeal(OneDeal):
    tiles = (*FIRST, *ANN, *BOTH, *BOBS[1], *REST)
