"""The board with the tiles that the viewer may see, and under it the chains and their shares."""

from collections.abc import Iterator

from acquire.moves import AnyMove, Buy
from acquire.table import CHAINS, TILES, Table, price, say
from referee.plugin import Game, Plan, Spot, colour, element, number, text

INK, PAINTS = "#26221c", "#f4a09a #f5d565 #9dbdf0 #9bd6a0 #d2b08c #8fdbdb #dcaae6"
FILLS: dict[str | None, str] = {None: INK, **dict(zip(CHAINS, PAINTS.split(), strict=True))}
SPOTS = [Spot(tile, "tile", 34 + 60 * x, 34 + 60 * y, 29) for tile, (x, y) in TILES.items()]
SPOTS += [Spot(chain, "chain", 139 + 90 * n, 596, 44) for n, chain in enumerate(CHAINS)]


class Pictured(Game[Table, AnyMove]):
    @classmethod
    def plan(cls, board: None) -> Plan:
        return Plan(728, 900, SPOTS)

    def taps(self, table: Table, move: AnyMove) -> list[str]:
        if isinstance(move, Buy):  # The chain of which most is bought.
            return [max(move.chains, key=move.chains.count)] if move.chains else []
        return [getattr(move, field) for field in ("tile", "chain") if hasattr(move, field)]

    def draw(self, table: Table) -> Iterator[str]:
        rims = {tile: colour(seat) for seat, hand in enumerate(table.hands) for tile in hand}
        for id, x, y, half in ((spot.id, spot.x, spot.y, spot.radius - 3) for spot in SPOTS):
            owner = table.board.get(id, id)
            fill = FILLS.get(owner, "white" if id in rims else "#eee7d8")
            paint = {"fill": fill, "stroke": rims.get(id, fill), "stroke_width": "4", "rx": "6"}
            yield element("rect", x=x - half, y=y - half, width=2 * half, height=2 * half, **paint)
            words = owner[0].upper() if owner and id in table.board else id.title()
            yield text(x, y, words, 22 if id in TILES else 18, INK if owner else "white", 2 * half)
        sizes, left = table.sizes(), {chain: table.left(chain) for chain in CHAINS}
        prices = {chain: price(chain, size) for chain, size in sizes.items()}
        rows = [(say("Tiles"), sizes), (say("Price"), prices), (say("Left"), left)]
        for seat, name in enumerate(self.players):
            rows.append((name, {c: held[seat] for c, held in table.shares.items() if held[seat]}))
        for row, (heading, cells) in enumerate(rows):
            y, ink = 642 + (row + 0.5) * 254 / len(rows), colour(row - 3) if row > 2 else INK
            yield text(48, y, heading, 24, ink, room=88)
            for chain, value in cells.items():
                yield text(139 + 90 * CHAINS.index(chain), y, number(value), 24, ink)
