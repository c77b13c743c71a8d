"""What each stateless request does, from a body that has passed its schema to its answer."""

from functools import cache
from typing import Any

import msgspec

from referee.core.advice import ask
from referee.core.game import Game
from referee.core.playthrough import PositionView
from referee.core.score import Score
from referee.core.shapes import BaseMove
from referee.service.play import TokenGames

Data = dict[str, Any]


def start(tokens: TokenGames, data: Data) -> PositionView:
    rules = tokens.game.rules(data.get("rules_version", 1))
    begun = tokens.start(rules, msgspec.convert(data, rules.SHAPES.setup))
    return tokens.seal(begun, data.get("list_moves"))


def moves(tokens: TokenGames, data: Data) -> PositionView:
    opened = tokens.open(data["token"])
    return tokens.seal(opened.play(moves_of(opened.rules, data)), data.get("list_moves"))


def replay(tokens: TokenGames, data: Data) -> PositionView:
    tokens.check_game(data.get("game"), "record")
    setup = data["setup"]
    rules = tokens.game.rules(setup.get("rules_version", 1))
    played = tokens.replay(rules, msgspec.convert(setup, rules.SHAPES.setup), moves_of(rules, data))
    return tokens.seal(played, data.get("list_moves", setup.get("list_moves")))


def restore(tokens: TokenGames, data: Data) -> PositionView:
    rules = tokens.game.rules(data.get("rules_version", 1))
    board = msgspec.convert(data.get("custom_board"), rules.BOARDS.shape | None)
    begun = tokens.restore(rules, msgspec.convert(data["state"], rules.SHAPES.state), board)
    return tokens.seal(begun.play(moves_of(rules, data)), data.get("list_moves"))


def picture(tokens: TokenGames, data: Data) -> str:
    opened = tokens.open(data["token"])
    return opened.rules.picture(opened.position)


def suggest(tokens: TokenGames, data: Data) -> Data:
    opened = tokens.open(data["token"])
    rated = ask(tokens.game.bot, opened.rules, opened.position, data.get("level", "strong"))
    return {"to_act": opened.to_act, "suggestions": rated[: data.get("count", 1)]}


def score(tokens: TokenGames, data: Data, *, kind: str) -> Score:
    scorer = tokens.game.newest.SCORERS[kind]
    return scorer.score(msgspec.convert(data, scorer.counts))


def moves_of(rules: Game, data: Data) -> list[BaseMove]:
    listed: list[BaseMove] = msgspec.convert(data, _holder(rules.SHAPES.move)).moves
    return listed


@cache
def _holder(move: Any) -> Any:
    """msgspec works out a union's members on each call, but a struct's fields only once."""
    move_list: Any = list[move]
    return msgspec.defstruct("Moves", [("moves", move_list, [])])
