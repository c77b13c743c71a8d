"""Which requests can take more than some 50 ms, and so are work for the pool."""

from collections.abc import Callable

from referee.core.notation.syntax import split
from referee.service.requests import Data
from referee.service.token_games import TokenGames

QUICK_MOVES = 1000

# In the time that a plain move takes to read and apply.
_TYPED, _TYPED_ON_ANY_BOARD, _ASSUMED_PASSES = 10, 200, 3
_LETTERS_OF_A_MOVE = 15


def is_much_play(data: Data, is_custom: Callable[[Data], bool]) -> bool:
    """For a request that is answered with a Position. `is_custom` says if its board is.

    A `notation` of too many moves is refused here, so that it waits for no process.
    """
    include = data.get("include", data.get("setup", {}).get("include", ()))
    notation = data.get("notation")
    typed = max(len(split(notation)), len(notation) // _LETTERS_OF_A_MOVE) if notation else 0
    each = 1 + ("played" in include) + _ASSUMED_PASSES * data.get("assume_passes", False)
    plain = len(data.get("moves", ())) * each + len(data.get("chance", ()))
    if plain + typed * (each + _TYPED) > QUICK_MOVES:
        return True
    lists_all = "labels" in include or typed * _TYPED_ON_ANY_BOARD > QUICK_MOVES
    return lists_all and is_custom(data)


def has_custom_board(tokens: TokenGames, data: Data) -> bool:
    """On the largest there are thousands of spots, and tens of thousands of legal moves."""
    if "token" in data:
        return tokens.has_custom_board(data["token"])
    return "custom_board" in data.get("setup", data)
