"""Lines that have nowhere left to go (SR-9.1)."""

from msgspec.structs import replace

from referee.core.rules.shapes import Event
from referee.games.rocket.events import Isolated
from referee.games.rocket.position import Line, Position, changed
from referee.games.rocket.words import narration


def open_trip(position: Position, line: Line) -> int:
    """Hexes that hold a trip to a new place or a merger, or 0 if there is no such trip."""
    board, network, elsewhere = position.board, position.network, ~line.beside
    beside_another = network.beside_one & elsewhere | network.beside_two
    beside_two_others = network.beside_two & elsewhere | network.beside_three
    free = board.open_hexes & ~(network.rails | beside_two_others)
    goals = free & (beside_another | board.grid.around(board.place_hexes & ~line.places))

    passed = 1 << line.locomotive
    for reached in board.grid.trips(passed, line.heading, free):
        passed |= reached
        if reached & goals:
            return passed
    return 0


def isolate(position: Position, disturbed: int, events: list[Event]) -> Position:
    """Check every line, but for those whose known trip avoids the `disturbed` hexes."""
    board, lines = position.board, position.lines
    open_trips = list(position.open_trips) or [0] * len(lines)
    for number, line in enumerate(lines):
        if line.status != "active" or (open_trips[number] and not open_trips[number] & disturbed):
            continue
        open_trips[number] = open_trip(position, line)
        if not open_trips[number]:
            lines = changed(lines, number, replace(line, status="isolated"))
            text = narration.isolated(board.line_names[number])
            events.append(Isolated(board.line_ids[number], text))
    return replace(position, lines=lines, open_trips=tuple(open_trips))
