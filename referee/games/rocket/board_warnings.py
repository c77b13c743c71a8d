"""What a board may have, but probably has by mistake."""

from collections.abc import Iterator

from referee.core.boards.layout import Plan
from referee.core.boards.warnings import Count, cut_off_parts, unlike_printed, warnings_of
from referee.core.scoring.table import TableWarning
from referee.games.rocket.board import BOARDS, Board
from referee.games.rocket.board_data import KINDS, Supply
from referee.games.rocket.facts import GOODS
from referee.games.rocket.hexes import hex_name
from referee.games.rocket.words import board_warnings as words

# The default board has the printed game's numbers of everything.
_PRINTED = BOARDS.bundled[BOARDS.default]


def board_warnings(board: Board, plan: Plan) -> list[TableWarning]:
    return [
        *warnings_of("cut_off", _cut_off(plan)),
        *warnings_of("hole", _holes(board)),
        *unlike_printed(_compared(board)),
    ]


def _cut_off(plan: Plan) -> Iterator[tuple[str, str]]:
    numbers = {spot.id: number for number, spot in enumerate(plan.spots)}
    for part in cut_off_parts({spot.id: spot.neighbours for spot in plan.spots}):
        first = min(part, key=numbers.__getitem__)
        yield f"/hexes/{numbers[first]}", words.cut_off(first, len(part))


def _holes(board: Board) -> Iterator[tuple[str, str]]:
    grid, cells = board.grid, set(board.cells.exact.values())
    for cell in range(max(cells)):
        if cell not in cells and cells.issuperset(grid.neighbours(cell)):
            yield "/hexes", words.hole(hex_name(*grid.coordinates(cell)))


def _compared(board: Board) -> Iterator[tuple[Count, int]]:
    yield from zip(_totals(board), (number for *_, number in _totals(_PRINTED)), strict=True)
    for city in board.cities:
        count = f"/places/{city.number}/tokens", words.tokens_in(city.name), city.slots.bit_count()
        yield count, _PRINTED.cities[0].slots.bit_count()


def _totals(board: Board) -> Iterator[Count]:
    for part in Supply.__struct_fields__:
        yield f"/supply/{part}", words.supply(part), getattr(board.supply, part)
    yield "/lines", words.lines(), len(board.line_ids)
    for kind in KINDS:
        yield "/places", words.places(kind), sum(place.kind == kind for place in board.places)
    for good in GOODS:
        yield "/places", words.tokens(good), board.good_slots[good].bit_count()
