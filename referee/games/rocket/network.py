"""The rails, places and stations of lines (SR-1.3 to SR-1.5), and where they can go (SR-5)."""

from collections.abc import Sequence

from msgspec.structs import replace

from referee.core.errors import Refusal
from referee.games.rocket.board import Board
from referee.games.rocket.options import Options
from referee.games.rocket.position import Line, Network, Player, Position, Stations, Turn, Veto
from referee.games.rocket.words import refusals


def survivor_of(lines: Sequence[Line], number: int) -> int:
    """The line that this one is now a part of."""
    while (into := lines[number].merged_into) is not None:
        number = into
    return number


def first_lines(board: Board, players: int) -> list[Line]:
    """Each locomotive on its start town, with a full pile (SR-1.2)."""
    pile, shares = board.supply.shares, (0,) * players
    return [Line("active", None, town.cell, None, (), pile, shares) for town in board.starts]


def lay_out(board: Board, lines: Sequence[Line]) -> tuple[Line, ...]:
    """The lines with their rails and places worked out from their track."""
    rails, starts = [0] * len(lines), [0] * len(lines)
    for number, line in enumerate(lines):
        owner = survivor_of(lines, number)
        rails[owner] |= sum(map(board.bits.__getitem__, line.track)) | 1 << line.locomotive
        starts[owner] |= board.starts[number].bit
    around, place_hexes = board.grid.around, board.place_hexes
    laid = list(lines)
    for number, own in enumerate(rails):
        if own:
            beside = around(own)
            reached = around(own & ~place_hexes) if own & place_hexes else beside
            places = reached & place_hexes | starts[number]
            line = lines[number]
            ahead = board.moves.ahead(number, line.locomotive, line.heading)
            laid[number] = replace(line, rails=own, beside=beside, places=places, ahead=ahead)
    return tuple(laid)


def survey(board: Board, lines: Sequence[Line]) -> Network:
    rails = one = two = three = beside_locomotive = tiles = 0
    near, open_hexes = board.near, board.open_hexes
    for line in lines:
        tiles += len(line.track)
        if beside := line.beside:
            rails |= line.rails
            if shared := one & beside:
                three |= two & shared
                two |= shared
            one |= beside
            beside_locomotive |= near[line.locomotive]
    empty = open_hexes & ~rails
    # A hex that a locomotive enters is beside its own line, so two others make three.
    return Network(rails, one, two, three, empty & ~three, empty & ~beside_locomotive, tiles)


def survey_stations(board: Board, hexes: int) -> Stations:
    beside = board.grid.around(hexes)
    return Stations(hexes, board.hexes & ~beside, beside ^ hexes ^ board.grid.around_two(hexes))


def assemble(
    board: Board,
    names: tuple[str, ...],
    options: Options,
    players: list[Player],
    lines: list[Line],
    turn: Turn = ("action", 0, 2, None),
    veto: Veto | None = None,
) -> Position:
    """A position from its pieces, with all that follows from them worked out."""
    laid = lay_out(board, lines)
    stations = survey_stations(board, sum([player.station_hexes for player in players]))
    tokens = sum([player.tokens for player in players])
    network = survey(board, laid)
    return Position(
        board, names, options, tuple(players), laid, network, stations, tokens, *turn, veto
    )


def stations_on(position: Position, line: Line) -> tuple[int, ...]:
    """How many stations each player has on a line."""
    rails = line.rails & position.stations.hexes
    if not rails:
        return (0,) * len(position.players)
    return tuple([(player.station_hexes & rails).bit_count() for player in position.players])


def resting_line(position: Position) -> int | None:
    """The line that may not be extended again in this turn (SR-5.4)."""
    return None if position.options.same_line_twice else position.extended_line


def exits(position: Position, line: Line) -> list[int]:
    """The cells that a line's locomotive can move to."""
    enterable = position.network.enterable
    return [cell for cell in line.ahead.cells if enterable >> cell & 1]


def check_entry(position: Position, number: int, cell: int) -> None:
    """Refuse a hex that this line's locomotive cannot enter (SR-5.1 to SR-5.3)."""
    board, line, bit = position.board, position.lines[number], 1 << cell
    if cell not in line.ahead.cells:
        ways = [board.hex_names[way] for way in exits(position, line)]
        name, origin = board.hex_names[cell], board.hex_names[line.locomotive]
        detail = refusals.out_of_reach(name, board.line_names[number], origin, ways)
        raise Refusal("out_of_reach", "SR-5.1", detail)
    if not bit & position.network.enterable:
        if bit & (board.place_hexes | position.network.rails):
            raise occupied(position, cell, "SR-5.2")
        others = [board.line_names[other] for other in neighbours(position, number, bit)]
        detail = refusals.touches_two_lines(board.hex_names[cell], others)
        raise Refusal("touches_two_lines", "SR-5.3", detail)


def neighbours(position: Position, number: int, bit: int) -> list[int]:
    """The other lines that have a rail next to this hex."""
    return [n for n, line in enumerate(position.lines) if n != number and line.beside & bit]


def occupied(position: Position, cell: int, rule: str) -> Refusal:
    """The refusal of a hex that holds a place or a rail."""
    board, hex = position.board, position.board.hex_names[cell]
    if cell in board.place_at:
        return Refusal("hex_occupied", rule, refusals.holds_place(hex, board.place_at[cell].name))
    number = next(n for n, line in enumerate(position.lines) if line.rails >> cell & 1)
    in_front = position.lines[number].locomotive == cell
    holds = refusals.holds_locomotive if in_front else refusals.holds_track
    return Refusal("hex_occupied", rule, holds(hex, board.line_names[number]))
