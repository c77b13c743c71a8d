"""What each of a game's POST routes takes, does and answers."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import Any

import msgspec

from referee.api.reading import Malformed, load, parse
from referee.core.errors import Fault, Invalid
from referee.core.game import Game
from referee.service.play import Answer, Referee, wrong_game
from schemas.base import Shape
from schemas.contract import Contract, TableRoute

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
        # This comes first, since another game's moves would only be a heap of faults.
        other = data.get("game") if self.name == "replay" and isinstance(data, dict) else None
        if isinstance(other, str) and other != self.game.FACTS.id:
            raise wrong_game(self.game, other, "record")
        try:
            return load(self.request, data)
        except Malformed as malformed:
            raise self._with_deeper_faults(malformed, data) from None

    def respond(self, data: Data) -> bytes:
        answer = self.run(data)
        return _encode(answer) if self.answer else answer.encode()

    def _with_deeper_faults(self, malformed: Malformed, data: Any) -> Invalid:
        """A wrong value in a board or a state should not hide the faults that the rules find."""
        if malformed.oversized or malformed.code == "invalid_request":
            return malformed
        deeper: list[Fault] = []
        with suppress(msgspec.ValidationError, UnicodeError, KeyError):
            deeper = self._rule_faults(data.get("setup") or data, malformed.code)
        prefix, known = "/setup" if "setup" in data else "", {f.pointer for f in malformed.faults}
        faults = [Fault(prefix + fault.pointer, fault.detail) for fault in deeper]
        faults = malformed.faults + [fault for fault in faults if fault.pointer not in known]
        return Invalid(malformed.code, faults)

    def _rule_faults(self, data: Data, code: str) -> list[Fault]:
        boards = self.game.BOARDS
        board = msgspec.convert(data.get("custom_board"), boards.shape | None, strict=False)
        try:
            if code == "invalid_board":
                boards.check(board)
            else:
                state = msgspec.convert(data["state"], self.game.SHAPES.state, strict=False)
                self.game.restore(state, board)
        except Invalid as invalid:
            return invalid.faults if invalid.code == code else []
        return []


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
        match = referee.replay(game, msgspec.convert(data["setup"], shapes.setup), moves_of(data))
        return referee.answer(match, data.get("list_moves"))

    def restore(data: Data) -> Answer:
        game.FACTS.check_version(data.get("rules_version", 1))
        board = msgspec.convert(data.get("custom_board"), game.BOARDS.shape | None)
        match = referee.restore(game, msgspec.convert(data["state"], shapes.state), board)
        return referee.answer(match.play(moves_of(data)), data.get("list_moves"))

    def picture(data: Data) -> str:
        return game.picture(referee.open(game, data["token"]).position)

    def scorer(kind: str, route: TableRoute) -> Operation:
        counts, score = game.SCORERS[kind]
        return Operation(
            game, f"score/{kind}", f"score{title}{kind.title()}", route.summary,
            route.request(), contract.score, lambda data: score(msgspec.convert(data, counts)),
        )  # fmt: skip

    return [
        Operation(
            game, "start", f"start{title}Game", "Start a game",
            contract.setup(), position, start,
        ),
        Operation(
            game, "moves", f"apply{title}Moves", "Apply moves to a game",
            contract.moves_request(), position, moves, pure=True,
        ),
        Operation(
            game, "replay", f"replay{title}Record", "Replay a record, move by move",
            contract.record(), position, replay, pure=True,
        ),
        Operation(
            game, "import", f"import{title}State", "Set a game up from a state",
            contract.import_request(), position, restore, pure=True,
        ),
        Operation(
            game, "picture", f"draw{title}Picture", "Draw a position",
            contract.picture_request(), None, picture, pure=True,
        ),
        Operation(
            game, "suggest", f"suggest{title}Moves", "Suggest good moves",
            contract.suggest_request(), contract.suggestions,
            lambda data: referee.advise(game, **data), pure=True, slow=True,
        ),
        *(scorer(kind, route) for kind, route in contract.table_routes.items()),
    ]  # fmt: skip
