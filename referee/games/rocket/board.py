"""The tables that are built once for each board (SR-1.1, SR-1.2)."""

from collections import Counter
from operator import attrgetter

from msgspec import Struct

from referee.core.boards.loading import CUSTOM, BaseBoard, Boards, boards_in
from referee.core.errors import Refusal
from referee.core.names.matching import Index, Labels, fold, numbered
from referee.games.rocket.board_data import BoardData, PlaceData, Supply, board_faults
from referee.games.rocket.cache import Cache
from referee.games.rocket.facts import FACTS, GOODS
from referee.games.rocket.hexes import Grid, coordinates, mask, members
from referee.games.rocket.move_tables import MoveTables
from referee.games.rocket.state import CityState, Token
from referee.games.rocket.words import boards as words

_NUMBER = attrgetter("number")


class Place(Struct, frozen=True):
    number: int
    id: str
    name: str
    kind: str
    cell: int
    bit: int
    slots: int
    """The token slots of a city."""


class Board(BaseBoard[BoardData]):
    """Sets of hexes are integers with a bit for each cell, and sets of tokens one for each slot.

    Slots run through the cities in order, and within a city keep like goods together, in the
    order of their first appearance. Snapshots rely on that numbering.
    """

    def __init__(self, data: BoardData, reference: str | bytes) -> None:
        super().__init__(data, reference)
        self.supply = data.supply or Supply()

        located = {name: at for name in data.hexes if (at := coordinates(name))}
        self.grid = Grid(max(row for _, row in located.values()))
        self.cells = Index((name, self.grid.cell(*at)) for name, at in located.items())
        self.bits = {name: 1 << cell for name, cell in self.cells.exact.items()}
        self.hex_names = [""] * (max(self.cells.exact.values()) + 1)
        for name, cell in self.cells.exact.items():
            self.hex_names[cell] = name
        self.hexes = sum(self.bits.values())
        # For each cell, its hex and that hex's neighbours.
        self.near = [self.grid.around(1 << cell) for cell in range(len(self.hex_names))]

        self.tokens: list[Token] = []
        self.places = [self._add_place(number, place) for number, place in enumerate(data.places)]
        self.place_at = {place.cell: place for place in self.places}
        self.place_hexes = mask(self.place_at)
        self.open_hexes = self.hexes & ~self.place_hexes
        self.cities = [place for place in self.places if place.kind == "city"]
        self.city_ids = Index((city.id, city) for city in self.cities)
        self._place_labels = Labels([(place.id, place.name) for place in self.places])
        self.good_slots = {
            good: mask(slot for slot, token in enumerate(self.tokens) if token.good == good)
            for good in GOODS
        }
        # Like tokens are taken lowest slot first, so one is left while the last slot is full.
        self.last_slots = mask({token: slot for slot, token in enumerate(self.tokens)}.values())

        self.line_ids = [line.id for line in data.lines]
        self.line_names = [line.name for line in data.lines]
        self.line_numbers = numbered(self.line_ids)
        self._line_labels = Labels([(line.id, line.name) for line in data.lines])
        by_id = {fold(place.id): place for place in self.places}
        self.starts = [by_id[fold(line.start)] for line in data.lines]

        self.moves = MoveTables(
            self.grid, self.hex_names, self.line_ids, self.tokens, custom=self.id == CUSTOM
        )
        self._city_states: list[dict[int, CityState]] = [{} for _ in self.places]
        self._cities_left = Cache[int, list[CityState]](128)
        self._place_ids = Cache[int, list[str]](256)

    def _add_place(self, number: int, place: PlaceData) -> Place:
        first = len(self.tokens)
        goods = Counter(map(fold, place.tokens or ())).elements()
        self.tokens += [Token(place.id, good) for good in goods]
        slots, cell = mask(range(first, len(self.tokens))), self.cell(place.hex)
        return Place(number, place.id, place.name, place.kind, cell, 1 << cell, slots)

    def cell(self, name: str) -> int:
        cell = self.cells.find(name)
        if cell is None:
            raise Refusal("unknown_hex", "SR-1.1", words.no_hex(name))
        return cell

    def line(self, name: str) -> int:
        number = self.line_numbers.find(name)
        if number is None:
            raise Refusal("unknown_line", "SR-1.1", self.no_line(name))
        return number

    def city(self, name: str) -> Place:
        city = self.city_ids.find(name)
        if city is None:
            raise Refusal("unknown_city", "SR-1.1", self.no_city(name))
        return city

    def no_line(self, name: str) -> str:
        return words.no_line(name, self._line_labels.nearest_id(name))

    def no_city(self, name: str) -> str:
        nearest = self._place_labels.nearest_id(name)  # A town is no misspelt city.
        return words.no_city(name, nearest if nearest in self.city_ids.exact else None)

    def places_in(self, hexes: int) -> list[Place]:
        """The places on these hexes, in the board's order."""
        places = []
        while hexes:
            places.append(place := self.place_at[hexes.bit_length() - 1])
            hexes ^= place.bit
        return sorted(places, key=_NUMBER) if len(places) > 1 else places

    def place_ids(self, hexes: int) -> list[str]:
        ids = self._place_ids.get(hexes)
        if ids is None:
            ids = self._place_ids.keep(hexes, [place.id for place in self.places_in(hexes)])
        return ids.copy()

    def city_states(self, taken: int) -> list[CityState]:
        """The tokens that each city has left."""
        states = self._cities_left.get(taken)
        if states is None:
            states = [self._city_state(city, taken) for city in self.cities]
            self._cities_left.keep(taken, states)
        return states.copy()

    def _city_state(self, city: Place, taken: int) -> CityState:
        left = city.slots & ~taken
        state = self._city_states[city.number].get(left)
        if state is None:
            state = CityState(city.id, tuple(self.tokens[slot].good for slot in members(left)))
            self._city_states[city.number][left] = state
        return state


BOARDS = Boards(
    boards_in(FACTS.folder / "boards", BoardData), "england", BoardData, board_faults, Board
)
