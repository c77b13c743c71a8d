"""The tables that make play fast, against plain counts."""

import pickle
import random
import tracemalloc

from referee.games import rocket
from referee.games.rocket.board_data import LineData, PlaceData
from referee.games.rocket.hexes import Grid, Table, hex_name, mask

TOWNS = {"red": "A1", "blue": "Z40"}
LARGEST = rocket.BoardData(
    lines=[LineData(id, id, id) for id in TOWNS],
    places=[PlaceData(id, id, "start", hex) for id, hex in TOWNS.items()],
    hexes=[hex_name(column, row) for column in range(26) for row in range(1, 41)],
)


def test_a_table_picks_the_entries_of_any_set():
    rng, entries = random.Random(0), [f"entry {number}" for number in range(43)]
    table = Table(entries)
    for size in [*range(44), *range(44)]:
        numbers = sorted(rng.sample(range(43), size))
        assert table.pick(mask(numbers)) == [entries[number] for number in numbers]


def test_the_hexes_beside_two_stations():
    rng, grid = random.Random(0), Grid(6)
    cells = [grid.cell(column, row) for column in range(6) for row in range(1, 7)]
    for _ in range(50):
        apart = set()
        for cell in rng.sample(cells, 12):
            if apart.isdisjoint(grid.neighbours(cell)):
                apart.add(cell)
        twice = [cell for cell in cells if len(apart.intersection(grid.neighbours(cell))) > 1]
        assert grid.around_two(mask(apart)) & mask(cells) == mask(twice)


def test_a_large_board_keeps_only_some_of_its_moves():
    position, _ = rocket.start(rocket.Setup(["Ann", "Bob"], custom_board=LARGEST))
    board, hexes = position.board, LARGEST.hexes
    first = board.moves.of_station(board.cell("A2")).by_cell
    tracemalloc.start()
    for hex in hexes[:60]:
        board.moves.of_station(board.cell(hex))
    for hex in hexes:
        for heading in range(2):
            board.moves.ahead(0, board.cell(hex), heading)
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 1_500_000
    assert board.moves.of_station(board.cell("A2")).by_cell == first
    twin, _ = rocket.start(rocket.Setup(["Ann", "Bob"], custom_board=LARGEST))
    assert {position} == {twin}


def test_a_position_can_be_sent_to_another_process():
    position, _ = rocket.start(rocket.Setup(["Ann", "Bob"]))
    assert rocket.legal_moves(pickle.loads(pickle.dumps(position))) == rocket.legal_moves(position)
