"""Reading the railways of a state."""

from collections.abc import Iterator
from typing import get_args

from referee.core.errors import Fault, outside
from referee.core.names import repeats
from referee.core.words import listed
from referee.games.rocket.board import Board
from referee.games.rocket.hexes import members
from referee.games.rocket.isolation import lookout
from referee.games.rocket.position import Line, Position, Status
from referee.games.rocket.state import LineState, State

_STATUSES: dict[str, Status] = {status: status for status in get_args(Status)}


def read_lines(
    board: Board, state: State, shares: list[tuple[int, ...]], faults: list[Fault]
) -> list[Line] | None:
    """The lines in the board's order, or None if they cannot be laid on the board."""
    broken = list(repeats((line.id for line in state.lines), "/lines/{}/id"))
    read: dict[int, Line] = {}
    indexes: dict[int, int] = {}
    rails: set[int] = set()
    for index, given in enumerate(state.lines):
        at, number = f"/lines/{index}", board.line_numbers.find(given.id)
        if number is None:
            broken.append(Fault(f"{at}/id", f'The board has no line "{given.id}".'))
        elif number not in read:
            status, into = _read_status(board, given, at, broken)
            cell, heading = _follow(board, number, given, at, rails, broken)
            track = tuple(board.hex_names[board.cells.find(hex) or 0] for hex in given.track)
            heading = None if status == "merged" else heading
            read[number] = Line(status, into, cell, heading, track, given.pile, shares[number])
            indexes[number] = index
            faults += _pile_faults(board, read[number], f"{at}/pile")
    for number, id in enumerate(board.line_ids):
        if number not in read:
            broken.append(Fault("/lines", f'The line "{id}" is missing.'))
        elif number in _joined(read, number):
            detail = "A line cannot merge into itself, directly or through others."
            broken.append(Fault(f"/lines/{indexes[number]}/merged_into", detail))
    faults += broken
    return None if broken else [read[number] for number in range(len(read))]


def _joined(lines: dict[int, Line], number: int) -> list[int]:
    """The line that this one merged into, the one that that merged into, and so on."""
    found: list[int] = []
    while number in lines and (into := lines[number].merged_into) is not None and into not in found:
        found.append(number := into)
    return found


def _read_status(
    board: Board, line: LineState, at: str, faults: list[Fault]
) -> tuple[Status, int | None]:
    status, into = _STATUSES.get(line.status), None
    if status is None:
        faults.append(Fault(f"{at}/status", f"Must be {listed(list(_STATUSES), 'or')}."))
        return "isolated", None
    if status == "merged":
        into = board.line_numbers.find(line.merged_into or "")
        if into is None:
            faults.append(Fault(f"{at}/merged_into", "Must name the line that this one joined."))
        if line.locomotive is not None:
            faults.append(Fault(f"{at}/locomotive", "A merged line has no locomotive (SR-8.1)."))
        if not line.track:
            faults.append(
                Fault(f"{at}/track", "A merged line has laid at least one tile (SR-8.1).")
            )
    else:
        if line.merged_into is not None:
            faults.append(Fault(f"{at}/merged_into", "Must be null, as the line has not merged."))
        if line.locomotive is None:
            faults.append(Fault(f"{at}/locomotive", "A line that has not merged has a locomotive."))
    return status, into


def _follow(
    board: Board, number: int, line: LineState, at: str, rails: set[int], faults: list[Fault]
) -> tuple[int, int | None]:
    """Drive the locomotive along its track. Gives the cell and the heading at which it ends."""
    here, heading, lost = board.starts[number].cell, None, False
    stops = [(f"{at}/track/{index}", hex) for index, hex in enumerate(line.track)]
    if line.locomotive is not None and (stops or board.cells.find(line.locomotive) != here):
        stops.append((f"{at}/locomotive", line.locomotive))
    for pointer, name in stops:
        cell = board.cells.find(name)
        if cell is None:
            faults.append(Fault(pointer, f'The board has no hex "{name}".'))
            lost = True
            continue
        last, adjacent = board.hex_names[here], cell - here in board.grid.shifts
        if cell in board.place_at:
            faults.append(Fault(pointer, f"{name} holds {board.place_at[cell].name} (SR-5.2)."))
        elif cell in rails:
            faults.append(Fault(pointer, f"{name} already holds a rail (SR-5.2)."))
        elif not lost and not adjacent:
            faults.append(Fault(pointer, f"There is a gap between {last} and {name} (SR-5.1)."))
        elif not lost and (cell, 1 << cell) not in board.ahead(here, heading):
            detail = f"From {last} to {name} is a turn of more than 60 degrees (SR-5.1)."
            faults.append(Fault(pointer, detail))
        rails.add(cell)
        heading = board.grid.heading(here, cell) if adjacent and not lost else None
        here, lost = cell, False
    return here, heading


def _pile_faults(board: Board, line: Line, at: str) -> list[Fault]:
    if line.status == "merged":
        return [Fault(at, "A merged line has no pile (SR-8.3).")] if line.pile else []
    supply, held = board.supply.shares, sum(line.shares)
    if line.pile >= 0 and line.pile + held < supply:
        detail = f"The pile has {line.pile} and the players {held}, but a line has {supply} shares."
        return [Fault(at, detail)]
    return outside(at, line.pile, 0, supply)


def network_faults(position: Position, state: State) -> Iterator[Fault]:
    """What is impossible about the lines taken together."""
    board, lines = position.board, position.lines
    tiles, supply = position.network.tiles_laid, board.supply.tracks
    if tiles > supply + any(line.status == "merged" for line in lines):
        yield Fault("/lines", f"The lines have laid {tiles} tiles, and the supply has {supply}.")
    for index, given in enumerate(state.lines):
        at, number = f"/lines/{index}", board.line(given.id)
        line = lines[number]
        if line.merged_into is not None:
            if not board.grid.around(1 << line.locomotive) & _rails_met(position, number):
                into = board.line_names[line.merged_into]
                yield Fault(f"{at}/merged_into", f"The last tile is not next to {into} (SR-8.1).")
        elif touching := line.rails & board.open_hexes & position.network.beside_two:
            hex = board.hex_names[members(touching)[0]]
            detail = f"{hex} is next to another line's rail, so the two would have merged (SR-8.1)."
            yield Fault(f"{at}/{'track' if hex in line.track else 'locomotive'}", detail)
        elif line.status == "active" and not lookout(position, line):
            detail = "This line can reach no new place and no merger, so it is isolated (SR-9.1)."
            yield Fault(f"{at}/status", detail)


def _rails_met(position: Position, merged: int) -> int:
    """Every hex that can have been a rail of the line that `merged` joined, when it did."""
    board, lines = position.board, dict(enumerate(position.lines))
    into, rails = lines[merged].merged_into, 0
    for number, line in lines.items():
        family = [number, *_joined(lines, number)]
        if into in family and merged not in family:
            rails |= sum(board.bits[hex] for hex in line.track) | 1 << line.locomotive
        if number == into:
            rails |= board.starts[number].bit
    return rails
