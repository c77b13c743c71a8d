"""The pieces, and what follows from how they lie."""

from functools import partial
from math import dist
from pathlib import Path
from typing import Literal, get_args

from referee.plugin import Catalogue, Majority, Payout, Struct, majority, number

WORDS = Catalogue(Path(__file__).parent)
say, in_shares = WORDS.say, partial(WORDS.plural, "{count} share", "{count} shares")
Chain = Literal["luxor", "tower", "american", "festival", "worldwide", "continental", "imperial"]
CHAINS: tuple[Chain, ...] = get_args(Chain)
HAND, SHARES, SAFE, HUGE = 6, 25, 11, 41
TILES = {f"{x + 1}{row}": (x, y) for x in range(12) for y, row in enumerate("ABCDEFGHI")}
BESIDE = {a: [b for b in TILES if dist(TILES[a], TILES[b]) == 1] for a in TILES}


def price(chain: Chain, size: int) -> int:
    least = (200, 200, 300, 300, 300, 400, 400)[CHAINS.index(chain)]
    return least + 100 * sum(size >= step for step in (3, 4, 5, 6, 11, 21, 31, 41))


def bonuses(each: int, held: list[int]) -> Majority:
    return majority(held, 10 * each, 5 * each, unit=100, round_up=True, sole_takes_both=True)


def payout(reason: str, chain: Chain, size: int, names: tuple[str, ...], held: list[int]) -> Payout:
    opening = "{chain} has {size} tiles, and pays 10 and 5 times its price of {price}."
    opening = say(opening, chain.title(), str(size), number(each := price(chain, size)))
    return bonuses(each, held).payout(names, reason, "AQ-1.3", chain, opening, in_shares)


class Table(Struct):
    """The last five fields count only in a merger. `taken` and `unsettled` have old sizes."""

    board: dict[str, Chain | None]
    hands: list[list[str | None]]
    money: list[int]
    shares: dict[Chain, list[int]]
    phase: Literal["place", "found", "survive", "settle", "dispose", "buy", "over"] = "place"
    mover: int = 0
    last_tile: str = ""
    turns_without_tile: int = 0
    discarded: list[str] = []
    survivor: Chain = "luxor"
    loser: Chain = "luxor"
    taken: dict[Chain, int] = {}
    unsettled: dict[Chain, int] = {}
    holders: list[int] = []

    @property
    def seat(self) -> int:
        return self.holders[0] if self.holders else self.mover

    def sizes(self) -> dict[Chain, int]:
        owners = list(self.board.values())
        return {chain: size for chain in CHAINS if (size := owners.count(chain))}

    def left(self, chain: Chain) -> int:
        return SHARES - sum(self.shares[chain])

    def cost(self, chains: tuple[Chain, ...]) -> int:
        return sum(price(chain, list(self.board.values()).count(chain)) for chain in chains)

    def unseen(self) -> set[str]:
        return set(TILES).difference(self.board, self.discarded, *self.hands)

    def touched(self, tile: str) -> dict[Chain, int]:
        near = {self.board.get(other) for other in BESIDE[tile]}
        return {chain: list(self.board.values()).count(chain) for chain in CHAINS if chain in near}

    def is_dead(self, tile: str) -> bool:
        return sum(size >= SAFE for size in self.touched(tile).values()) > 1

    def founds(self, tile: str) -> bool:
        return {self.board[other] for other in BESIDE[tile] if other in self.board} == {None}

    def playable(self) -> list[str]:
        alive = [tile for tile in self.hands[self.mover] if tile and not self.is_dead(tile)]
        return [tile for tile in alive if not self.founds(tile) or len(self.sizes()) < len(CHAINS)]

    def choices(self) -> list[Chain]:
        """The chains that can now be founded, survive, or be settled."""
        if self.phase == "found":
            return [chain for chain in CHAINS if chain not in self.board.values()]
        sizes = self.touched(self.last_tile) if self.phase == "survive" else self.unsettled
        return [chain for chain in CHAINS if sizes.get(chain) == max(sizes.values(), default=0)]

    def spread(self, tile: str, chain: Chain) -> None:
        self.board[tile] = chain
        for other in BESIDE[tile]:
            if other in self.board and self.board[other] != chain:
                self.spread(other, chain)

    def worth(self) -> list[int]:
        totals = list(self.money)
        for chain, size in (self.sizes() | self.taken).items():
            held, each = self.shares[chain], price(chain, size)
            for seat, bonus in enumerate(bonuses(each, held).amounts):
                totals[seat] += held[seat] * each + (0 if chain in self.taken else bonus)
        return totals
