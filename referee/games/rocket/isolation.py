"""Lines that have nowhere left to go (SR-9.1)."""

from msgspec.structs import replace

from referee.core.rules.shapes import Event
from referee.games.rocket.events import Isolated
from referee.games.rocket.position import Line, Position, changed
from referee.games.rocket.words import narration


def open_trip(position: Position, line: Line) -> int:
    """Hexes that hold a trip to a new place or a merger, or 0 if there is no such trip."""
    board, network = position.board, position.network
    only_others = network.beside_one ^ line.beside
    free = network.enterable & ~(network.beside_two & only_others)  # SR-5.3
    goals = only_others | network.beside_two | board.grid.around(board.place_hexes ^ line.places)

    start = 1 << line.locomotive
    # Most lines have a goal right ahead, and need no flood.
    if passed := line.ahead.hexes & free & goals:
        return passed | start
    passed = sum(board.grid.trips(start, line.heading, free, goals=goals))
    return passed | start if passed & goals else 0


def isolate(position: Position, disturbed: int, events: list[Event]) -> Position:
    """Check every line, but for those whose known trip avoids the `disturbed` hexes."""
    board, lines = position.board, position.lines
    open_trips = [*position.open_trips] or [0] * len(lines)
    for number, known in enumerate(open_trips):
        if (known and not known & disturbed) or (line := lines[number]).status != "active":
            continue
        open_trips[number] = open_trip(position, line)
        if not open_trips[number]:
            lines = changed(lines, number, replace(line, status="isolated"))
            text = narration.isolated(board.line_names[number])
            events.append(Isolated(board.line_ids[number], text))
    return replace(position, lines=lines, open_trips=tuple(open_trips))
