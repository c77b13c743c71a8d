"""Refereeing: open a game, apply moves, describe the position, and seal it."""

import hmac
import secrets
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

import msgspec
from msgspec import Struct

from referee.core.advice import Level, Suggestion, suggest
from referee.core.errors import Invalid, RefereeError, Refusal
from referee.core.game import AnyPosition, Game
from referee.core.shapes import BaseMove, BaseSetup, Event, Throw
from referee.core.standings import Result, Standing
from referee.games import GAMES
from referee.service.dice import SeededDice
from referee.service.keys import subkey
from referee.service.tokens import Contents, Sealer


class Answer(Struct, gc=False):
    """A Position, as the API has it."""

    game: str
    rules_version: int
    game_id: str
    ply: int
    token: str
    to_act: str | None
    prompt: str
    state: Struct
    events: list[Event]
    legal_moves: Sequence[BaseMove]
    standings: list[Standing]
    result: Result | None


class Advice(Struct):
    to_act: str | None
    suggestions: list[Suggestion]


@dataclass(slots=True)
class Match:
    """One game, for the length of one request."""

    game: Game
    game_id: bytes
    position: AnyPosition
    dice: SeededDice | None
    ply: int = 0
    events: list[Event] = field(default_factory=list)

    def play(self, moves: Sequence[BaseMove]) -> "Match":
        return self.apply(moves, self.dice.throw if self.dice else None)

    def apply(self, moves: Sequence[BaseMove], throw: Throw | None) -> "Match":
        for index, move in enumerate(moves):
            try:
                self.position, events = self.game.apply(self.position, move, throw)
            except Refusal as refusal:
                refusal.move_index = index
                raise
            self.ply += 1
            for event in events:
                event.ply = self.ply
            self.events += events
        return self


def check_game(game: Game, named: str | None, thing: str) -> None:
    """Refuse a token or a record that names another game."""
    if named is not None and named != game.FACTS.id:
        name = GAMES[named].FACTS.name if named in GAMES else "another game"
        raise RefereeError("wrong_game", f"This {thing} is of {name}, not of {game.FACTS.name}.")


class Referee:
    def __init__(
        self, keys: Sequence[str], entropy: Callable[[], bytes] = secrets.token_bytes
    ) -> None:
        self._sealer = Sealer(keys)
        self._id_key = subkey(keys[0], "game ids")
        self._seed_key = subkey(keys[0], "dice seeds")
        self._entropy = entropy

    def start(self, game: Game, setup: BaseSetup) -> Match:
        position, events = game.start(setup)
        return self._begin(game, position, events, ["start", self._entropy()])

    def replay(self, game: Game, setup: BaseSetup, moves: Sequence[BaseMove]) -> Match:
        try:
            position, events = game.start(setup)
        except Invalid as invalid:
            raise invalid.under("/setup") from None
        return self._begin(game, position, events, ["replay", setup, moves]).apply(moves, None)

    def restore(self, game: Game, state: Struct, custom_board: Any) -> Match:
        position = game.restore(state, custom_board)
        return self._begin(game, position, [], ["import", game.describe(position), custom_board])

    def open(self, game: Game, token: str) -> Match:
        kept = self._sealer.open(token)
        check_game(game, kept.game, "token")
        game.FACTS.check_version(kept.rules_version)
        board = game.BOARDS.by_reference(kept.board if kept.custom else kept.board.decode())
        dice = None if kept.seed is None else SeededDice(kept.seed, kept.rolls)
        return Match(game, kept.game_id, game.resume(board, kept.snapshot), dice, kept.ply)

    def game_of(self, token: str) -> str | None:
        """The id of a token's game, or None if it does not open."""
        try:
            return self._sealer.open(token).game
        except RefereeError:
            return None

    def answer(self, match: Match, list_moves: Collection[str] | None = None) -> Answer:
        game, position, dice = match.game, match.position, match.dice
        result = game.result(position)
        return Answer(
            game.FACTS.id,
            game.FACTS.rules_version,
            match.game_id.hex(),
            match.ply,
            self._seal(match),
            game.to_act(position),
            game.prompt(position),
            game.describe(position, dice.describe(over=result is not None) if dice else None),
            match.events,
            game.legal_moves(position)
            if list_moves is None
            else game.legal_moves(position, list_moves),
            game.standings(position),
            result,
        )

    def advise(self, game: Game, token: str, level: Level = "strong", count: int = 1) -> Advice:
        position = self.open(game, token).position
        return Advice(game.to_act(position), suggest(game, position, level, count))

    def _begin(
        self, game: Game, position: AnyPosition, events: list[Event], origin: object
    ) -> Match:
        """The id and the seed follow from the origin, but only for whoever has the key."""
        message = msgspec.msgpack.encode([game.FACTS.id, origin])
        game_id = hmac.digest(self._id_key, message, "sha256")[:16]
        dice = None
        if game.referee_throws(position):
            dice = SeededDice(hmac.digest(self._seed_key, message, "sha256"))
        return Match(game, game_id, position, dice, 0, events)

    def _seal(self, match: Match) -> str:
        game, dice, board = match.game, match.dice, match.position.board.reference
        custom = isinstance(board, bytes)
        contents = Contents(
            game.FACTS.id,
            game.FACTS.rules_version,
            match.game_id,
            match.ply,
            dice.seed if dice else None,
            dice.rolls if dice else 0,
            board if custom else board.encode(),
            custom,
            game.snapshot(match.position),
        )
        return self._sealer.seal(contents)
