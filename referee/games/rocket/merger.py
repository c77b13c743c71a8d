"""One line joins another (SR-8.1 to SR-8.4)."""

from collections.abc import Sequence

from msgspec.structs import replace

from referee.core.rules.shapes import Event
from referee.core.scoring.table import Swap
from referee.games.rocket.bank import pay
from referee.games.rocket.events import Merged
from referee.games.rocket.network import neighbours, survey
from referee.games.rocket.payouts import Contest, payout
from referee.games.rocket.position import Line, Position, changed
from referee.games.rocket.words import narration


def shares_received(returned: int) -> int:
    return returned // 2


def swaps(names: Sequence[str], shares: Sequence[int]) -> list[Swap]:
    held = zip(names, shares, strict=True)
    return [Swap(name, returned, shares_received(returned)) for name, returned in held if returned]


def merge_if_touching(position: Position, number: int, events: list[Event]) -> Position:
    board, line = position.board, position.lines[number]
    if not position.network.beside_two >> line.locomotive & 1:
        return position
    (into,) = neighbours(position, number, 1 << line.locomotive)
    id, name, hex = (
        board.line_ids[number],
        board.line_names[number],
        board.hex_names[line.locomotive],
    )

    contest = Contest("merger", id, line.shares, line.places.bit_count())
    position = pay(position, payout(contest, position.names, position.options, label=name), events)

    swapped = swaps(position.names, line.shares)
    text = narration.merged(name, board.line_names[into], hex, swapped)
    joins = board.hex_names[_rail_beside(position, into, line.locomotive)]
    events.append(Merged(id, board.line_ids[into], hex, swapped, text, joins))

    nothing = (0,) * len(position.names)
    gone = Line("merged", into, line.locomotive, None, (*line.track, hex), 0, nothing)
    lines = changed(position.lines, number, gone)
    lines = changed(lines, into, _take_over(lines[into], line))
    # To any other line, a merger closes no way and takes no goal away.
    open_trips = position.open_trips and changed(position.open_trips, into, 0)
    return replace(position, lines=lines, network=survey(board, lines), open_trips=open_trips)


def _rail_beside(position: Position, number: int, cell: int) -> int:
    """A line's first rail next to a cell, in the order of SR-1.1."""
    around = (cell + shift for shift in position.board.grid.shifts)
    return next(each for each in around if each > 0 and position.lines[number].rails >> each & 1)


def _take_over(survivor: Line, line: Line) -> Line:
    received = [shares_received(returned) for returned in line.shares]
    return replace(
        survivor,
        pile=max(0, survivor.pile - sum(received)),
        shares=tuple(held + new for held, new in zip(survivor.shares, received, strict=True)),
        rails=survivor.rails | line.rails,
        beside=survivor.beside | line.beside,
        places=survivor.places | line.places,
    )
