"""The sums for people who play with the real pieces."""

from typing import Annotated

from acquire.table import SAFE, SHARES, TILES, Chain, payout, price, say
from referee.plugin import Count, Holder, Meta, Players, Struct, TableScore, TableWarning, too_many

Tiles = Annotated[int, Meta(ge=2, le=999, description="The size of a chain, before any merger.")]


class MergerHolder(Holder):
    shares: Count = 0


class Merger(Struct):
    subject: Chain
    tiles: Tiles
    players: Players[MergerHolder]


class FinalHolder(Holder):
    money: Annotated[int, Meta(ge=0, le=100_000_000)] = 0
    shares: dict[Chain, Count] = {}


class Final(Struct):
    players: Players[FinalHolder]
    chains: dict[Chain, Tiles] = {}


def merger(counts: Merger) -> TableScore:
    names, held = tuple(x.name for x in counts.players), [x.shares for x in counts.players]
    paid = payout("merger", counts.subject, counts.tiles, names, held)
    warnings = too_many("too_many_shares", "/players/{}/shares", held, SHARES)
    if counts.tiles >= SAFE:
        warnings.append(TableWarning("safe_chain", "/tiles", say("A chain of 11 tiles is safe.")))
    return TableScore(dict.fromkeys(names, 0), [paid], warnings)


def final(counts: Final) -> TableScore:
    money, payouts = {x.name: x.money for x in counts.players}, []
    warnings = too_many("too_many_tiles", "/chains", counts.chains.values(), len(TILES))
    for chain, size in counts.chains.items():
        held = [x.shares.get(chain, 0) for x in counts.players]
        payouts.append(payout("final_shares", chain, size, tuple(money), held))
        warnings += too_many("too_many_shares", "/players/{}/shares/" + chain, held, SHARES)
        for name, count in zip(money, held, strict=True):
            money[name] += count * price(chain, size)
    return TableScore(money, payouts, warnings)


MERGER = Merger("luxor", 4, [MergerHolder("Ann", 3), MergerHolder("Bob", 1)])
FINAL = Final([FinalHolder("Ann", 900, {"tower": 5}), FinalHolder("Bob", 4000)], {"tower": 41})
