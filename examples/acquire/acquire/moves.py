"""The moves: which are legal, why the others are not, and what they do to a table."""

from collections.abc import Callable, Iterator
from itertools import combinations_with_replacement

from acquire.table import HAND, HUGE, SAFE, TILES, Chain, Table, payout, price, say
from referee import plugin
from referee.plugin import Chance, Count, Move, Private, Refusal, Told, listed, number, optional


class Place(Move, frozen=True):
    tile: str


class Found(Move, frozen=True):
    chain: Chain


class Survive(Move, frozen=True):
    chain: Chain


class Settle(Move, frozen=True):
    chain: Chain


class Dispose(Move, frozen=True):
    trade: Count = optional(0)
    sell: Count = optional(0)


class Buy(Move, frozen=True):
    chains: plugin.Unordered[Chain] = optional(())
    end: bool = optional(False)


AnyMove = Place | Found | Survive | Settle | Dispose | Buy
NAMING: dict[str, Callable[..., AnyMove]] = {"found": Found, "survive": Survive, "settle": Settle}


def legal(table: Table) -> list[AnyMove]:
    if table.phase == "place":
        return [Place(tile) for tile in sorted(table.playable(), key=TILES.__getitem__)]
    if table.phase in NAMING:
        return [NAMING[table.phase](chain) for chain in table.choices()]
    if table.phase == "dispose":
        held = table.shares[table.loser][table.seat]
        trades = range(0, min(held, 2 * table.left(table.survivor)) + 1, 2)
        return [Dispose(trade, sell) for trade in trades for sell in range(held - trade + 1)]
    sizes, cash = table.sizes(), table.money[table.seat]
    prices = {c: each for c, n in sizes.items() if table.left(c) and (each := price(c, n)) <= cash}
    lots = [lot for count in range(4) for lot in combinations_with_replacement(prices, count)]
    short = {lot for c in prices if (n := table.left(c)) < 3 for lot in lots if lot.count(c) > n}
    paid = [lot for lot in lots if sum(map(prices.__getitem__, lot)) <= cash and lot not in short]
    may_end = bool(sizes) and (max(sizes.values()) >= HUGE or min(sizes.values()) >= SAFE)
    return [Buy(lot, end) for end in sorted({False, may_end}) for lot in paid]


def refusal(table: Table, move: AnyMove, rule: str) -> Refusal:
    match move:
        case Place(tile) if tile not in table.hands[table.seat]:
            return Refusal("not_in_hand", rule, say("{tile} is not in your hand.", tile))
        case Place(tile) if table.is_dead(tile):
            return Refusal("dead_tile", rule, say("{tile} touches two safe chains.", tile))
        case Place(tile):
            return Refusal("no_chain_left", rule, say("{tile} would found an eighth chain.", tile))
        case Found() | Survive() | Settle():
            names = listed([chain.title() for chain in table.choices()], "or")
            return Refusal("wrong_chain", rule, say("The chain must be {chains}.", names))
        case Dispose(trade) if trade % 2:
            return Refusal("odd_trade", rule, say("Trade an even number: two shares give one."))
        case Dispose(trade, sell) if trade + sell > table.shares[table.loser][table.seat]:
            return Refusal("not_held", rule, say("You have fewer shares than that."))
        case Dispose():
            return Refusal("sold_out", rule, say("The survivor has too few shares left."))
        case Buy(chains) if len(chains) > 3 or not set(chains) <= set(table.sizes()):
            return Refusal("not_for_sale", rule, say("Buy up to 3 shares of chains on the board."))
        case Buy(chains) if short := [c.title() for c in chains if chains.count(c) > table.left(c)]:
            return Refusal("sold_out", rule, say("{chain} has too few shares left.", short[0]))
        case Buy(chains) if (due := table.cost(chains)) > table.money[table.seat]:
            return Refusal("too_dear", rule, say("You cannot pay {price}.", number(due)))
    return Refusal("cannot_end", "AQ-4.2", say("No chain has 41 tiles, and not all are safe."))


def make(table: Table, move: AnyMove, names: tuple[str, ...]) -> Iterator[Told]:
    seat = table.seat
    match move:
        case Place(tile):
            table.hands[seat].remove(tile)
            table.board[tile], table.last_tile, table.turns_without_tile = None, tile, 0
            table.phase = "found" if table.founds(tile) else "survive"
        case Found(chain):
            table.spread(table.last_tile, chain)
            table.shares[chain][seat] += min(1, table.left(chain))
            table.phase = "buy"
        case Survive(chain):  # A chain that only grows is the survivor of a merger without losers.
            table.taken = {c: n for c, n in table.touched(table.last_tile).items() if c != chain}
            for loser, size in table.taken.items():
                yield say("{chain} takes over {loser}.", chain.title(), loser.title())
                yield (paid := payout("merger", loser, size, names, table.shares[loser]))
                for award in paid.awards:
                    table.money[names.index(award.player)] += award.amount
            table.spread(table.last_tile, chain)
            table.phase, table.survivor, table.unsettled = "settle", chain, dict(table.taken)
        case Settle(chain):
            seats = [*range(seat, len(names)), *range(seat)]
            table.holders = [each for each in seats if table.shares[chain][each]]
            table.phase, table.loser = "dispose", chain
            del table.unsettled[chain]
        case Dispose(trade, sell):
            table.shares[table.loser][seat] -= trade + sell
            table.shares[table.survivor][seat] += trade // 2
            table.money[table.holders.pop(0)] += sell * price(table.loser, table.taken[table.loser])
            table.phase = "dispose" if table.holders else "settle"
        case Buy(chains):
            table.money[seat] -= table.cost(chains)
            for chain in chains:
                table.shares[chain][seat] += 1
    if table.phase in ("survive", "settle"):
        if not (largest := table.choices()):
            table.phase, table.taken = "buy", {}
        elif len(largest) == 1:  # Only on a tie does the mover choose.
            yield from make(table, NAMING[table.phase](largest[0]), names)


def refill(table: Table, name: str, chance: Chance) -> Iterator[Told]:
    hand = [tile for tile in table.hands[table.seat] if tile]
    if dead := [tile for tile in hand if table.is_dead(tile)]:
        yield say("{player} shows and discards {tiles}.", name, listed(dead))
        table.discarded += dead
    pile, hand = table.unseen(), [tile for tile in hand if tile not in dead]
    drawn = chance.draw(pile, min(HAND - len(hand), len(pile)), say("tiles for {who}", name))
    table.hands[table.seat] = [*hand, *drawn]
    if drawn:
        yield Private(say("{player} draws {tiles}.", name, listed(drawn)), [table.seat])
        yield from refill(table, name, chance) if any(map(table.is_dead, drawn)) else ()


def finish(table: Table, end: bool, names: tuple[str, ...], chance: Chance) -> Iterator[Told]:
    if not (end := end or table.turns_without_tile >= len(names)):
        yield from refill(table, names[table.seat], chance)
    if end or not any(table.hands):
        for chain, size in table.sizes().items():
            yield payout("final_shares", chain, size, names, table.shares[chain])
        table.phase, table.money = "over", table.worth()
        yield say("With all shares sold, that makes {sums}.", listed([*map(number, table.money)]))
    else:
        table.phase, table.mover = "place", (table.mover + 1) % len(names)
        if not table.playable():
            table.phase, table.turns_without_tile = "buy", table.turns_without_tile + 1
