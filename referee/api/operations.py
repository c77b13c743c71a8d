"""What each of a game's POST routes takes, does and answers."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from importlib import import_module
from typing import Any

import msgspec

from referee.api.deeper_faults import with_deeper_faults
from referee.api.reading import Malformed, load, parse
from referee.core.game import Game
from referee.core.score import Score
from referee.service.play import Advice, Answer, Referee, check_game
from schemas.base import Shape
from schemas.contract import Contract

Data = dict[str, Any]

JSON = "application/json"
SVG = "image/svg+xml"

_encode = msgspec.json.Encoder().encode


def contract_of(game: Game) -> Contract:
    """A game's schemas are in the module that is named like its folder."""
    contract: Contract = import_module(f"schemas.{game.FACTS.folder.name}").CONTRACT
    return contract


@dataclass(frozen=True)
class Operation:
    game: Game
    referee: Referee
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
        return f"/v1/games/{self.game.FACTS.id}/{self.name}"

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
            raise with_deeper_faults(self.game, self.request, data, malformed) from None

    def respond(self, data: Data) -> bytes:
        answer = self.run(data)
        return _encode(answer) if self.answer else answer.encode()

    def _check_game(self, data: Data) -> None:
        named, token = data.get("game"), data.get("token")
        if "game" in self.request.fields and isinstance(named, str):
            check_game(self.game, named, "record")
        if "token" in self.request.fields and isinstance(token, str):
            check_game(self.game, self.referee.game_of(token), "token")


def operations(game: Game, referee: Referee) -> list[Operation]:
    contract, shapes = contract_of(game), game.SHAPES
    title, position = contract.title, contract.position
    move_list: Any = list[shapes.move]  # type: ignore[name-defined]
    # msgspec works out a union's members on each call, but a struct's fields only once.
    holder = msgspec.defstruct("Moves", [("moves", move_list, [])])

    def moves_of(data: Data) -> Any:
        return msgspec.structs.astuple(msgspec.convert(data, holder))[0]

    def start(data: Data) -> Answer:
        match = referee.start(game, msgspec.convert(data, shapes.setup))
        return referee.answer(match, data.get("list_moves"))

    def moves(data: Data) -> Answer:
        match = referee.open(game, data["token"]).play(moves_of(data))
        return referee.answer(match, data.get("list_moves"))

    def replay(data: Data) -> Answer:
        check_game(game, data.get("game"), "record")
        match = referee.replay(game, msgspec.convert(data["setup"], shapes.setup), moves_of(data))
        return referee.answer(match, data.get("list_moves", data["setup"].get("list_moves")))

    def restore(data: Data) -> Answer:
        game.FACTS.check_version(data.get("rules_version", 1))
        board = msgspec.convert(data.get("custom_board"), game.BOARDS.shape | None)
        match = referee.restore(game, msgspec.convert(data["state"], shapes.state), board)
        return referee.answer(match.play(moves_of(data)), data.get("list_moves"))

    def picture(data: Data) -> str:
        return game.picture(referee.open(game, data["token"]).position)

    def suggest(data: Data) -> Advice:
        return referee.advise(game, **data)

    def score(kind: str, data: Data) -> Score:
        scorer = game.SCORERS[kind]
        return scorer.score(msgspec.convert(data, scorer.counts))

    route = partial(Operation, game, referee)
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
