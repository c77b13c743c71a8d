"""The board's layout: where each field and claim is, and which are next to it (GY-1.1)."""

from functools import lru_cache

from referee.core.boards.layout import Layout, Plan, Spot, framed
from referee.games.yukon.board import Board
from referee.games.yukon.board_data import BoardData
from referee.games.yukon.board_warnings import board_warnings
from referee.games.yukon.placing import FIELD_RADIUS, place


def layout(board: Board) -> Layout[BoardData]:
    """The board's fields and then its claims, in the units of its picture."""
    return Layout(board.data, *plan_of(board), board_warnings(board))


def find_spots(board: Board, name: str) -> list[str]:
    """The ids of the field and the claim that a typed name means. It may be both, or neither."""
    field, claim = board.fields.find(name), board.claims.find(name)
    if field is None and claim is None:
        field, claim = board.fields.resolve(name), board.claims.resolve(name)
    ids = [] if field is None else [field]
    return ids if claim is None or claim.id in ids else [*ids, claim.id]


@lru_cache(4)
def plan_of(board: Board) -> Plan:
    rings = board.rings
    fields, claims = place(board.data.fields, rings)
    spots = [
        Spot(id, "field", x, y, FIELD_RADIUS, board.neighbours[id]) for id, (x, y) in fields.items()
    ]
    spots += [Spot(id, "claim", x, y, radius, rings[id]) for id, ((x, y), radius) in claims.items()]
    return framed(spots, FIELD_RADIUS)
