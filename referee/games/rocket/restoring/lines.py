"""Reading the railways of a state."""

from collections.abc import Iterator
from typing import get_args

from referee.core.errors import Fault, outside
from referee.core.language.words.faults import one_of
from referee.games.rocket.board import Board
from referee.games.rocket.hexes import members
from referee.games.rocket.isolation import open_trip
from referee.games.rocket.position import Line, Position, Status
from referee.games.rocket.state import LineState, State
from referee.games.rocket.words import boards, states

_STATUSES: dict[str, Status] = {status: status for status in get_args(Status)}


def read_lines(
    board: Board, state: State, shares: list[tuple[int, ...]], faults: list[Fault]
) -> list[Line] | None:
    """The lines in the board's order, or None if they cannot be laid on the board."""
    broken: list[Fault] = []
    read: dict[int, Line] = {}
    indexes: dict[int, int] = {}
    rails: set[int] = set()
    for index, given in enumerate(state.lines):
        at, number = f"/lines/{index}", board.line_numbers.find(given.id)
        if number is None:
            broken.append(Fault(f"{at}/id", board.no_line(given.id)))
        elif number in read:
            broken.append(Fault(f"{at}/id", states.line_twice(given.id)))
        else:
            status, into = _read_status(board, given, at, broken)
            cell, heading = _follow(board, number, given, at, rails, broken)
            track = tuple(board.hex_names[board.cells.find(hex) or 0] for hex in given.track)
            heading = None if status == "merged" else heading
            read[number] = Line(status, into, cell, heading, track, given.pile, shares[number])
            indexes[number] = index
            faults += _pile_faults(board, read[number], f"{at}/pile")
    for number, id in enumerate(board.line_ids):
        if number not in read:
            broken.append(Fault("/lines", states.line_missing(id)))
        elif number in _joined(read, number):
            detail = states.merged_into_itself()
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
        faults.append(Fault(f"{at}/status", one_of(list(_STATUSES))))
        return "isolated", None
    if status == "merged":
        into = board.line_numbers.find(line.merged_into or "")
        if into is None:
            given = line.merged_into
            detail = states.survivor_needed() if given is None else board.no_line(given)
            faults.append(Fault(f"{at}/merged_into", detail))
        if line.locomotive is not None:
            faults.append(Fault(f"{at}/locomotive", states.merged_with_locomotive()))
        if not line.track:
            faults.append(Fault(f"{at}/track", states.merged_without_track()))
    else:
        if line.merged_into is not None:
            faults.append(Fault(f"{at}/merged_into", states.not_merged()))
        if line.locomotive is None:
            faults.append(Fault(f"{at}/locomotive", states.locomotive_needed()))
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
            faults.append(Fault(pointer, boards.no_hex(name)))
            lost = True
            continue
        last, adjacent = board.hex_names[here], cell - here in board.grid.shifts
        if cell in board.place_at:
            faults.append(
                Fault(pointer, states.holds_place(name, board.place_at[cell].name, "SR-5.2"))
            )
        elif cell in rails:
            faults.append(Fault(pointer, states.holds_rail(name)))
        elif not lost and not adjacent:
            faults.append(Fault(pointer, states.gap(last, name)))
        elif not lost and cell not in board.moves.reach(here, heading):
            faults.append(Fault(pointer, states.sharp_turn(last, name)))
        rails.add(cell)
        heading = board.grid.heading(here, cell) if adjacent and not lost else None
        here, lost = cell, False
    return here, heading


def _pile_faults(board: Board, line: Line, at: str) -> list[Fault]:
    if line.status == "merged":
        return [Fault(at, states.merged_with_pile())] if line.pile else []
    supply, held = board.supply.shares, sum(line.shares)
    if line.pile >= 0 and line.pile + held < supply:
        return [Fault(at, states.shares_missing(line.pile, held, supply))]
    return outside(at, line.pile, 0, supply)


def network_faults(position: Position, state: State) -> Iterator[Fault]:
    """What is impossible about the lines taken together."""
    board, lines = position.board, position.lines
    tiles, supply = position.network.tiles_laid, board.supply.tracks
    if tiles > supply + any(line.status == "merged" for line in lines):
        yield Fault("/lines", states.too_many_tiles(tiles, supply))
    for index, given in enumerate(state.lines):
        at, number = f"/lines/{index}", board.line(given.id)
        line = lines[number]
        if line.merged_into is not None:
            if not board.grid.around(1 << line.locomotive) & _rails_met(position, number):
                into = board.line_names[line.merged_into]
                yield Fault(f"{at}/merged_into", states.not_next_to_survivor(into))
        elif touching := line.rails & board.open_hexes & position.network.beside_two:
            hex = board.hex_names[members(touching)[0]]
            detail = states.would_have_merged(hex)
            yield Fault(f"{at}/{'track' if hex in line.track else 'locomotive'}", detail)
        elif line.status == "active" and not open_trip(position, line):
            yield Fault(f"{at}/status", states.would_be_isolated())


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
