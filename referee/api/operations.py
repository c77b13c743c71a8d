"""What each of a game's POST routes takes, does and answers."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import msgspec

from referee.api.deeper_faults import with_deeper_faults
from referee.api.reading import Malformed, load, parse
from referee.core.advice import ask
from referee.core.playthrough import PositionView
from referee.core.score import Score
from referee.registry import ServedGame
from referee.service.play import TokenGames
from schemas.base import Shape

Data = dict[str, Any]

JSON = "application/json"
SVG = "image/svg+xml"

_encode = msgspec.json.Encoder().encode


@dataclass(frozen=True)
class Operation:
    game: ServedGame[Any]
    tokens: TokenGames
    name: str
    id: str
    summary: str
    request: Shape
    answer: type[Shape] | None
    """None for a picture."""
    run: Callable[[Data], Any]
    pure: bool = False
    """Equal requests get equal answers, and are worth caching."""
    slow: bool = False

    @property
    def path(self) -> str:
        return f"/v1/games/{self.game.id}/{self.name}"

    @cached_property
    def media_type(self) -> str:
        return JSON if self.answer else SVG

    def read(self, body: bytes) -> Data:
        data = parse(body)
        try:
            return load(self.request, data)
        except Malformed as malformed:
            if isinstance(data, dict):  # Another game's moves would only be a heap of faults.
                self._check_game(data)
            raise with_deeper_faults(self.game.newest, self.request, data, malformed) from None

    def respond(self, data: Data) -> bytes:
        answer = self.run(data)
        return _encode(answer) if self.answer else answer.encode()

    def _check_game(self, data: Data) -> None:
        named, token = data.get("game"), data.get("token")
        if "game" in self.request.fields and isinstance(named, str):
            self.tokens.check_game(named, "record")
        if "token" in self.request.fields and isinstance(token, str):
            self.tokens.check_game(self.tokens.game_of(token), "token")


def operations(game: ServedGame[Any], tokens: TokenGames) -> list[Operation]:
    contract, shapes = game.contract, game.newest.SHAPES
    title, position = contract.title, contract.position
    move_list: Any = list[shapes.move]  # type: ignore[name-defined]
    # msgspec works out a union's members on each call, but a struct's fields only once.
    holder = msgspec.defstruct("Moves", [("moves", move_list, [])])

    def moves_of(data: Data) -> Any:
        return msgspec.structs.astuple(msgspec.convert(data, holder))[0]

    def start(data: Data) -> PositionView:
        setup = msgspec.convert(data, shapes.setup)
        begun = tokens.start(game.rules(setup.rules_version), setup)
        return tokens.seal(begun, data.get("list_moves"))

    def moves(data: Data) -> PositionView:
        return tokens.seal(tokens.open(data["token"]).play(moves_of(data)), data.get("list_moves"))

    def replay(data: Data) -> PositionView:
        tokens.check_game(data.get("game"), "record")
        setup = msgspec.convert(data["setup"], shapes.setup)
        played = tokens.replay(game.rules(setup.rules_version), setup, moves_of(data))
        return tokens.seal(played, data.get("list_moves", data["setup"].get("list_moves")))

    def restore(data: Data) -> PositionView:
        rules = game.rules(data.get("rules_version", 1))
        board = msgspec.convert(data.get("custom_board"), rules.BOARDS.shape | None)
        begun = tokens.restore(rules, msgspec.convert(data["state"], shapes.state), board)
        return tokens.seal(begun.play(moves_of(data)), data.get("list_moves"))

    def picture(data: Data) -> str:
        opened = tokens.open(data["token"])
        return opened.rules.picture(opened.position)

    def suggest(data: Data) -> Data:
        opened = tokens.open(data["token"])
        rated = ask(game.bot, opened.rules, opened.position, data.get("level", "strong"))
        return {"to_act": opened.to_act, "suggestions": rated[: data.get("count", 1)]}

    def score(kind: str, data: Data) -> Score:
        scorer = game.newest.SCORERS[kind]
        return scorer.score(msgspec.convert(data, scorer.counts))

    route = partial(Operation, game, tokens)
    return [
        route("start", f"start{title}Game", "Start a game",
              contract.setup(), position, start),
        route("moves", f"apply{title}Moves", "Apply moves to a game",
              contract.moves_request(), position, moves, pure=True),
        route("replay", f"replay{title}Record", "Replay a record, move by move",
              contract.record(), position, replay, pure=True),
        route("import", f"import{title}State", "Set a game up from a state",
              contract.import_request(), position, restore, pure=True),
        route("picture", f"draw{title}Picture", "Draw a position",
              contract.picture_request(), None, picture, pure=True),
        route("suggest", f"suggest{title}Moves", "Suggest good moves",
              contract.suggest_request(), contract.suggestions, suggest, pure=True, slow=True),
        *(route(f"score/{kind}", f"score{title}{kind.title()}", table.summary,
                table.request(), contract.score, partial(score, kind))
          for kind, table in contract.table_routes.items()),
    ]  # fmt: skip
