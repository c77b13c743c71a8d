"""Lines that have nowhere left to go (SR-9.1)."""

from msgspec.structs import replace

from referee.core.shapes import Event
from referee.games.rocket.events import Isolated
from referee.games.rocket.position import Line, Position, changed
from referee.games.rocket.words import narration


def lookout(position: Position, line: Line) -> int:
    """Hexes that hold a trip to a new place or a merger, or 0 if there is no such trip."""
    board, network, elsewhere = position.board, position.network, ~line.beside
    beside_another = network.beside_one & elsewhere | network.beside_two
    beside_two_others = network.beside_two & elsewhere | network.beside_three
    free = board.open_hexes & ~(network.rails | beside_two_others)
    goals = free & (beside_another | board.grid.around(board.place_hexes & ~line.places))

    # A flood for each heading: where the locomotive can stand, facing that way.
    here, stride = 1 << line.locomotive, board.grid.stride
    facing = [here if line.heading is None else 0] * 6
    facing[line.heading or 0] = here
    n, ne, se, s, sw, nw = facing
    while True:
        before = (n, ne, se, s, sw, nw)
        n, ne, se, s, sw, nw = (
            n | (nw | n | ne) >> 1 & free,
            ne | (n | ne | se) << stride - 1 & free,
            se | (ne | se | s) << stride & free,
            s | (se | s | sw) << 1 & free,
            sw | (s | sw | nw) >> stride - 1 & free,
            nw | (sw | nw | n) >> stride & free,
        )
        reached = n | ne | se | s | sw | nw
        if reached & goals:
            return reached
        if before == (n, ne, se, s, sw, nw):
            return 0


def isolate(position: Position, disturbed: int, events: list[Event]) -> Position:
    """Check every line, but for those whose known trip avoids the `disturbed` hexes."""
    board, lines = position.board, position.lines
    lookouts = list(position.lookouts) or [0] * len(lines)
    for number, line in enumerate(lines):
        if line.status != "active" or (lookouts[number] and not lookouts[number] & disturbed):
            continue
        lookouts[number] = lookout(position, line)
        if not lookouts[number]:
            lines = changed(lines, number, replace(line, status="isolated"))
            text = narration.isolated(board.line_names[number])
            events.append(Isolated(board.line_ids[number], text))
    return replace(position, lines=lines, lookouts=tuple(lookouts))
