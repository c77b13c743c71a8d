"""Suggesting moves: from a game's own bot, or else from a plain one that suits any game."""

from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec
from typing import Literal

from msgspec import Struct

from referee.core.game import AnyPosition, Game
from referee.core.shapes import BaseMove

Level = Literal["easy", "strong"]


class Suggestion(Struct, frozen=True):
    move: BaseMove
    expected_lead: float
    """The bot's estimate of the player's final score less the best rival's."""


Bot = Callable[[AnyPosition, Level], list[Suggestion]]
"""Rates legal moves, best first: at least ten, or all that there are."""


def suggest(
    game: Game, position: AnyPosition, level: Level = "strong", count: int = 1
) -> list[Suggestion]:
    """The `count` best legal moves, best first. A position holds no dice to come."""
    if game.to_act(position) is None:
        return []
    return _bot_of(game)(position, level)[:count]


@cache
def _bot_of(game: Game) -> Bot:
    # A bot is a user of its game's package, so the package cannot import it.
    name = f"{game.__name__}.bot"
    return import_module(name).rate if find_spec(name) else partial(plain_bot, game)


def plain_bot(game: Game, position: AnyPosition, level: Level) -> list[Suggestion]:
    """Rate each move by the lead that it leaves at once. Ties keep the order that ends games."""
    player = game.to_act(position)

    def lead(move: BaseMove) -> float:
        after, _ = game.apply(position, move)
        scores = {each.player: each.final_score for each in game.standings(after)}
        return scores.pop(player or "") - max(scores.values())

    rated = [Suggestion(move, lead(move)) for move in game.legal_moves(position)]
    return sorted(rated, key=lambda suggestion: -suggestion.expected_lead)
