"""Acquire, by Sid Sackson. This referee of it is unofficial."""

from collections.abc import Sequence

from acquire.counts import FINAL, MERGER, final, merger
from acquire.moves import AnyMove, Buy, Dispose, Place, finish, legal, make, refusal
from acquire.picture import Pictured
from acquire.table import CHAINS, HAND, TILES, Table, price, say
from referee import plugin
from referee.plugin import Level, Refusal, TableCount, Told, copied, listed, number, replace

# Each phase has one type of move. These are its rule, its prompt, its label and its sentence.
PHASES = {
    "place": ("AQ-2.1", "{who} is to place a tile.", "Place {it}", "{who} places {it}."),
    "found": ("AQ-2.2", "{who} is to name the new chain.", "Found {it}", "{who} founds {it}."),
    "survive": ("AQ-3.1", "{who} is to pick the survivor.", "Keep {it}", "{who} keeps {it}."),
    "settle": ("AQ-3.2", "{who} is to pick what to settle.", "Settle {it}", "{who} settles {it}."),
    "dispose": ("AQ-3.3", "{who} is to dispose of {it}.", "Trade {it}", "{who} will trade {it}."),
    "buy": ("AQ-4.1", "{who} may buy up to three shares.", "Buy {it}", "{who} buys {it}."),
}


def worded(table: Table, move: AnyMove) -> str:
    if isinstance(move, Dispose):
        kept = table.shares[table.loser][table.seat] - move.trade - move.sell
        return say("{a}, sell {b} and keep {c}", str(move.trade), str(move.sell), str(kept))
    if not isinstance(move, Buy):
        return move.tile if isinstance(move, Place) else move.chain.title()
    lot = listed([f"{move.chains.count(c)} {c.title()}" for c in dict.fromkeys(move.chains)])
    lot = say("{shares} for {sum}", lot, number(table.cost(move.chains))) if lot else say("nothing")
    return say("{shares}, to end the game", lot) if move.end else lot


class Acquire(Pictured):
    id, name, designer, seats = "acquire", "Acquire", "Sid Sackson", range(1, 7)
    rules, events, uses_chance = plugin.rules_beside(__file__), (plugin.Payout,), True
    table_counts = {"merger": TableCount(MERGER, merger), "final": TableCount(FINAL, final)}
    legal_moves, final_scores = staticmethod(legal), staticmethod(Table.worth)
    scores = staticmethod(lambda table: table.money)

    def start(self) -> Table:
        board = dict.fromkeys(self.chance.draw(TILES, count := len(self.players), say("tiles")))
        table = Table(board, [], [6000] * count, {chain: [0] * count for chain in CHAINS})
        for hand in (say("tiles for {who}", name) for name in self.players):
            table.hands.append([*self.chance.draw(table.unseen(), HAND, hand)])
        return table

    def to_act(self, table: Table) -> int | None:
        return None if table.phase == "over" else table.seat

    def refusal(self, table: Table, move: AnyMove) -> Refusal:
        if type(move).__name__.lower() != table.phase:
            return Refusal("wrong_phase", PHASES[table.phase][0], self.prompt(table))
        return refusal(table, move, PHASES[table.phase][0])

    def apply(self, table: Table, move: AnyMove) -> tuple[Table, list[Told]]:
        sentence = say(PHASES[table.phase][3], self.players[table.seat], worded(table, move))
        told = [sentence, *make(after := copied(table), move, self.players)]
        if isinstance(move, Buy):
            told += finish(after, move.end, self.players, self.chance)
        return after, told

    def prompt(self, table: Table) -> str:
        prompt, name = PHASES[table.phase][1], self.players[table.seat]
        if table.phase != "dispose":
            return say(prompt, name)
        each = number(price(table.loser, table.taken[table.loser]))
        offer = "{chain}: two give one {survivor}, and one sells for {price}"
        return say(prompt, name, say(offer, table.loser.title(), table.survivor.title(), each))

    def label(self, table: Table, move: AnyMove) -> str:
        return say(PHASES[table.phase][2], worded(table, move))

    def view(self, table: Table, seat: int | None) -> Table:
        hands = [hand if n == seat else [None] * len(hand) for n, hand in enumerate(table.hands)]
        return replace(table, hands=hands)

    def guess(self, view: Table, seat: int) -> Table:
        drawn = self.chance.draw(view.unseen(), sum(hand.count(None) for hand in view.hands))
        table = replace(view, hands=[[tile or drawn.pop() for tile in x] for x in view.hands])
        return table if table.phase != "place" or table.playable() else self.guess(view, seat)

    def rate(self, table: Table, options: Sequence[AnyMove], level: Level) -> list[float]:
        return [self._lead(table, move, level == "strong") for move in options]

    def _lead(self, table: Table, move: AnyMove, plans: bool) -> float:
        """The lead after this move. A bot that `plans` hopes that shares rise, and keeps cash."""
        after, seat = copied(table), table.seat
        list(make(after, move, self.players))
        if plans and after.phase in ("found", "survive"):
            return max(self._lead(after, choice, plans) for choice in legal(after))
        if isinstance(move, Dispose):  # What is kept will soon be worth nothing.
            after.shares[table.loser][seat] = 0
        lead = (worth := after.worth()).pop(seat) - max(worth, default=0)
        wins = isinstance(move, Buy) and move.end and bool(worth) and lead > 0
        held = sum(after.shares[chain][seat] for chain in after.sizes())
        return lead + wins + plans * (100 * held - max(0, 3000 - after.money[seat]))
