"""Taking a token from a city (SR-3.1)."""

from msgspec.structs import replace

from referee.core.errors import Refusal
from referee.core.names.matching import fold
from referee.core.rules.shapes import Event
from referee.games.rocket.board import Board, Place
from referee.games.rocket.events import TokenTaken
from referee.games.rocket.moves import TakeToken
from referee.games.rocket.position import Position, changed
from referee.games.rocket.turn import end_action
from referee.games.rocket.words import narration, refusals


def token_moves(position: Position) -> list[TakeToken]:
    board = position.board
    return board.moves.take_token.pick(board.last_slots & ~position.tokens_taken)


def next_slot(board: Board, taken: int, city: Place, good: str) -> int:
    """The bit of the city's next token of this good, or 0 if it has none."""
    left = city.slots & board.good_slots.get(good, 0) & ~taken
    return left & -left


def take_token(position: Position, move: TakeToken, events: list[Event]) -> Position:
    city, good = position.board.city(move.city), fold(move.good)
    slot = next_slot(position.board, position.tokens_taken, city, good)
    if not slot:
        raise Refusal("token_unavailable", "SR-3.1", refusals.token_unavailable(city.name, good))
    name, player = position.names[position.active], position.players[position.active]
    events.append(TokenTaken(name, city.id, good, narration.token_taken(name, good, city.name)))
    player = replace(player, tokens=player.tokens | slot)
    players = changed(position.players, position.active, player)
    position = replace(position, players=players, tokens_taken=position.tokens_taken | slot)
    return end_action(position, events)
