"""The tables that are built once for each board (GY-1.1)."""

from msgspec import Struct

from referee.core.boards.loading import BaseBoard, Boards, boards_in
from referee.core.errors import Fault, Invalid, Refusal
from referee.core.names.matching import Index
from referee.games.yukon.board_data import BoardData, board_faults
from referee.games.yukon.facts import FACTS
from referee.games.yukon.words import boards as words


class Ground(Struct, frozen=True):
    """A claim on the board."""

    id: str
    nuggets: int
    whole_team: bool
    ring: frozenset[str]


class Board(BaseBoard[BoardData]):
    """Fields go by their ids, spelled as in the board's list of fields."""

    def __init__(self, data: BoardData, reference: str | bytes) -> None:
        super().__init__(data, reference)
        self.team_size = data.team_size
        self.fields = Index((field.id, field.id) for field in data.fields)
        self.starts = [self.field(name) for name in data.starts]

        # Dictionaries serve as sets that keep their order, which is that of the legal moves.
        links: dict[str, dict[str, None]] = {field.id: {} for field in data.fields}
        self.claims_at: dict[str, list[Ground]] = {field.id: [] for field in data.fields}
        self.rings = {claim.id: tuple(map(self.field, claim.ring)) for claim in data.claims}
        self.grounds: dict[str, Ground] = {}
        for claim in data.claims:
            ring = self.rings[claim.id]
            ground = Ground(claim.id, claim.nuggets, claim.whole_team, frozenset(ring))
            self.grounds[claim.id] = ground
            for index, field in enumerate(ring):
                links[field][ring[index - 1]] = links[ring[index - 1]][field] = None
                self.claims_at[field].append(ground)
        self.neighbours = {field: tuple(linked) for field, linked in links.items()}
        self.claims = Index(self.grounds.items())

    def field(self, name: str) -> str:
        if name in self.fields.exact:
            return name
        field = self.fields.find(name)
        if field is None:
            raise Refusal("unknown_field", "GY-1.1", words.no_field(name))
        return field

    def claim(self, name: str) -> Ground:
        ground = self.claims.find(name)
        if ground is None:
            raise Refusal("unknown_claim", "GY-1.1", self.no_claim(name))
        return ground

    def no_claim(self, name: str) -> str:
        return words.no_claim(name, self.claims.nearest(name))

    def check_room(self, players: int) -> None:
        if len(self.starts) < players <= FACTS.max_players:
            detail = words.no_room(players, len(self.starts))
            raise Invalid("invalid_board", [Fault("/custom_board/starts", detail)])


BOARDS = Boards(
    boards_in(FACTS.folder / "boards", BoardData), "yukon", BoardData, board_faults, Board
)
