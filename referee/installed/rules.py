"""An author's class as `Rules`. The referee adds turns, dice, refusals, standings and storage."""

from collections.abc import Callable, Collection, Container, Iterable, Sequence
from functools import cache, partial
from types import GenericAlias
from typing import Any, TypeVar

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from referee.core.advice.plain import plain_bot
from referee.core.advice.plain_guide import PlainGuide
from referee.core.boards.layout import Layout
from referee.core.boards.loading import Boards
from referee.core.errors import Fault, RefereeError, Refusal, reject
from referee.core.language import is_silent
from referee.core.language.words import play as words
from referee.core.language.words.pictures import status
from referee.core.language.words.typed import not_your_seat
from referee.core.notation import write
from referee.core.notation.forms import Notation
from referee.core.notation.writing import as_listed
from referee.core.rules.chance import BadChance, Chance, GivenChance, TrialChance, lending, thrown
from referee.core.rules.protocol import InputTypes
from referee.core.rules.secrets import Private
from referee.core.rules.shapes import (
    FACES,
    BaseMove,
    BaseRoll,
    Dice,
    DiceSource,
    Event,
    GameOver,
    Throw,
    TurnStarted,
    is_unordered,
    type_of,
)
from referee.core.rules.standings import (
    Breakdown,
    Result,
    Standing,
    by_player,
    ranked,
    score_parts,
)
from referee.core.rules.turns import check_turn
from referee.installed import bot
from referee.installed.drawing import picture
from referee.installed.outline import DICE, LEGAL, TURNS, Moved, Outline, State, require
from referee.installed.position import Board, Position
from referee.installed.secrets import InstalledSecrets
from referee.installed.table import scorers
from referee.plugin import Game

T = TypeVar("T")

ENDING = "played_out"
_NO_BOARD = "none"


class InstalledRules:
    def __init__(self, outline: Outline) -> None:
        self._outline, game = outline, outline.game
        self._by_score = outline.has("scores")
        self.FACTS = outline.facts
        self.SHAPES = InputTypes(outline.setup, outline.move, outline.state)
        self.SECRETS = InstalledSecrets(outline) if outline.has("view") else None
        self.BOARDS = Boards[Any, Board](
            game.boards or {_NO_BOARD: None},
            next(iter(game.boards), _NO_BOARD),
            outline.board or msgspec.Struct,
            game.board_faults,
            partial(Board, game),
        )
        self.NOTATION = Notation(
            outline.move,
            self.find_spots,
            text=self._label,
            taps=_taps if outline.has("taps") else None,
            listed=_listed,
            check=self._check,
            carries_chance=game.uses_chance,
        )
        self.SCORERS = scorers(game.table_counts)
        # A built-in game's package has these four too, and users of the library call them.
        self.Setup = outline.setup
        self.rate = bot.rate if outline.has("rate") else partial(plain_bot, self)
        self.judge = bot.judge if outline.has("rate") else None
        self.guide = partial(bot.RateGuide if outline.has("rate") else PlainGuide, self)
        # A stored format: the players, the options, the dice and the author's state, by field name.
        options = outline.options and outline.options | None
        parts = tuple[str, ...], options, DiceSource | None, outline.table
        self._decode = msgspec.msgpack.Decoder(GenericAlias(tuple, parts)).decode

    def start(self, setup: Any, chance: Chance | None = None) -> tuple[Position, list[Event]]:
        self.FACTS.check_version(setup.rules_version)
        reject("invalid_request", self.FACTS.seating_faults(setup.players))
        board = self.BOARDS.choose(setup.board, getattr(setup, "custom_board", None))
        game = self._set_up(board, setup.players, getattr(setup, "options", None))
        position = Position(
            board, game, getattr(setup, "dice", None), self._run(game.start, chance)
        )
        return position, self._what_follows(position, None)

    def _run(self, method: Callable[[], T], throw: Throw | None) -> T:
        """An author's `start` or `apply`."""
        if not (self.FACTS.uses_chance or self.SECRETS):
            return method()
        chance = throw if isinstance(throw, Chance) else GivenChance()
        try:
            with lending(chance if self.FACTS.uses_chance else None):
                return method()
        except BadChance:
            raise
        except RefereeError as error:  # It could tell a secret or a throw, and cost no move.
            raise TypeError("start and apply must refuse nothing: that is for refusal") from error

    def _set_up(self, board: Board, players: Iterable[str], options: Any) -> Game[Any, Any]:
        game = self._outline.game()
        game.players, game.board = tuple(players), board.data
        game.options = options or game.options
        return game

    def to_act(self, position: Position) -> str | None:
        return None if position.seat is None else position.names[position.seat]

    def prompt(self, position: Position) -> str:
        return words.over() if position.seat is None else position.game.prompt(position.known)

    def referee_throws(self, position: Position) -> bool:
        return position.dice == "referee"

    def legal_moves(
        self, position: Position, types: Container[str] | None = None
    ) -> list[BaseMove]:
        for kind in set(map(type, position.choices)).difference(self._outline.moves):
            raise TypeError(f"legal_moves gives a {kind.__name__}, which Game[...] does not name")
        moves: list[BaseMove] = []
        for move in position.choices:
            if types is None or type_of(move) in types:
                if isinstance(move, BaseRoll) and position.dice == "table":
                    moves += [replace(move, die=face) for face in FACES]
                else:
                    moves.append(move)
        return moves

    def apply(
        self, position: Position, move: BaseMove, throw: Throw | None = None
    ) -> tuple[Position, list[Event]]:
        require(not position.sight, "no move can be made in a view")
        move = self._checked(position, move, throw)
        table, told = self._run(partial(position.game.apply, position.table, move), throw)
        require(isinstance(table, self._outline.table), "apply must give the state and the events")
        after = Position(position.board, position.game, position.dice, table)
        events = [self._own_copy(position, each) for each in told]
        if all(isinstance(each, Private) for each in events):  # Or silence would give one away.
            player = self.to_act(position) or ""
            text = "" if is_silent() else words.moved(player, write(self, move))
            events.insert(0, Moved(player, text=text))
        return after, [*events, *self._what_follows(after, position.seat)]

    def _checked(self, position: Position, move: BaseMove, throw: Throw | None) -> BaseMove:
        """The move as the author's `apply` takes it, or its `Refusal`."""
        player = self.to_act(position)
        check_turn(self.FACTS, player, move, position.names)
        if position.is_for_onlooker:
            raise Refusal("not_your_turn", TURNS, not_your_seat(player or ""))
        move = replace(_listed(position, move), player=None)
        if (chosen := _chosen(move)) not in position.choices:
            plain = Refusal("illegal_move", LEGAL, words.illegal(write(self, move)))
            raise _reason(position, chosen) or plain
        if not isinstance(move, BaseRoll):
            return move
        is_listed = self.FACTS.uses_chance and move.die is None  # Then a lack is `chance_needed`.
        return replace(move, die=throw() if throw and is_listed else thrown(move, throw, DICE))

    def _check(self, position: Position, move: BaseMove) -> None:
        self._checked(position, move, TrialChance() if self.referee_throws(position) else None)

    def _own_copy(self, position: Position, event: Event | str) -> Event:
        """The playthrough writes its ply into each."""
        if isinstance(event, str):
            return Moved(self.to_act(position) or "", text=event)
        if isinstance(event, Private):
            require(self.SECRETS, "a Private event needs a game with view")
            require(all(map(position.is_seat, event.seats)), "a Private event needs seats from 0")
            require(not isinstance(event.event, Private), "a Private event holds a plain one")
            return Private(self._own_copy(position, event.event), tuple(event.seats))
        if type(event) not in self._outline.events:
            kind = type(event).__name__
            raise TypeError(f"apply gives a {kind}, which is not among the game's events")
        return replace(event)

    def _what_follows(self, position: Position, seat_before: int | None) -> list[Event]:
        if result := self.result(position):
            return [self.game_over(position, result)]
        player = self.to_act(position)
        if player is None or position.seat == seat_before:
            return []
        return [TurnStarted(player, words.turn_started(player))]

    def game_over(self, position: Position, result: Result) -> GameOver:
        return GameOver(result.reason, result.winners, status(words.over(), result.winners))

    def standings(self, position: Position) -> list[Standing]:
        game, table = position.game, position.table
        scores = game.scores(table)
        finals = scores if position.seat is None else game.final_scores(table)
        require(
            len(scores) == len(finals) == len(position.names)
            and all(type(score) is int for score in (*scores, *finals)),
            "scores and final_scores must give a whole number for each seat",
        )
        return ranked(position.names, scores, finals)

    def breakdown(self, position: Position) -> list[Breakdown]:
        standings = self.standings(position)
        parts = [score_parts("score", words.score(), [each.score for each in standings])]
        if self._outline.has("final_scores"):
            to_come = [each.final_score - each.score for each in standings]
            parts.append(score_parts("final_count", words.final_count(), to_come))
        return by_player(position.names, *parts)

    def result(self, position: Position) -> Result | None:
        if position.seat is not None:
            return None
        if self._by_score:
            return Result(
                ENDING, [each.player for each in self.standings(position) if each.rank == 1]
            )
        seats = set(position.game.winners(position.table))
        require(all(map(position.is_seat, seats)), "winners must give seats from 0")
        return Result(ENDING, [position.names[seat] for seat in sorted(seats)])

    def describe(self, position: Position, dice: Dice | None = None) -> State:
        if dice and position.sight:  # How often the game has drawn may be a secret too.
            dice = replace(dice, rolls=None)
        return State(
            board=position.board.id if self._outline.board else UNSET,
            players=list(position.names),
            options=position.game.options or UNSET,
            dice=(dice or Dice(position.dice)) if position.dice else UNSET,
            table=position.table,
        )

    def restore(self, state: Any, custom_board: Any = None) -> Position:
        board = self.BOARDS.of_state(state.board or _NO_BOARD, custom_board)
        reject("invalid_state", self.FACTS.seating_faults(state.players), "/state")
        game = self._set_up(board, state.players, state.options)
        reject("invalid_state", game.state_faults(state.table), "/state/table")
        position = Position(board, game, state.dice.source if state.dice else None, state.table)
        seat = game.to_act(state.table)
        if seat is not None and not (
            position.is_seat(seat) and list(game.legal_moves(state.table))
        ):
            reject("invalid_state", [Fault("/state/table", words.nobody_can_move())])
        if self.SECRETS and self.SECRETS.has_blanks(position):
            reject("invalid_state", [Fault("/state/table", words.is_a_view())])
        return position

    def snapshot(self, position: Position) -> bytes:
        kept = position.names, position.game.options, position.dice, position.table
        return msgspec.msgpack.encode(kept)

    def resume(self, board: Board, snapshot: bytes) -> Position:
        try:
            names, options, dice, table = self._decode(snapshot)
        except msgspec.ValidationError as error:
            detail = f"The stored state does not fit this release of {self.FACTS.name}: {error}."
            raise RefereeError("unsupported_version", detail) from None
        return Position(board, self._set_up(board, names, options), dice, table)

    def picture(self, position: Position, **how: Any) -> str:
        return picture(self, position, **how)

    def layout(self, board: Board) -> Layout[Any]:
        width, height, spots = board.plan
        return Layout(board.data or UNSET, width, height, spots, [])

    def find_spots(self, board: Board, name: str) -> Sequence[str]:
        found = board.spots.resolve(name) if self._outline.has_spots else None
        return () if found is None else (found,)

    def _label(self, position: Position, move: BaseMove) -> str:
        return position.game.label(position.known, move) or write(self, move)


def _chosen(move: BaseMove) -> BaseMove:
    """A move as the author lists it."""
    move = replace(move, player=None)
    return replace(move, die=None) if isinstance(move, BaseRoll) else move


def _reason(position: Position, move: BaseMove) -> Refusal | None:
    """The move is illegal in any case, also if it is too wild for the author's code."""
    try:
        return position.game.refusal(position.known, move)
    except Refusal as refusal:
        return refusal
    except Exception:
        return None


def _taps(position: Position, move: BaseMove) -> Sequence[str]:
    return position.game.taps(position.known, _chosen(move))


def _listed(position: Position, move: BaseMove) -> BaseMove:
    """With its words spelled as in the legal move that it is, if it is one."""
    own = _in_listed_order(_chosen(move), position.choices)
    listed = replace(as_listed(own, position.choices), player=move.player)
    return replace(listed, die=move.die) if isinstance(move, BaseRoll) else listed


def _in_listed_order(move: BaseMove, legal: Collection[BaseMove]) -> BaseMove:
    if move in legal or not (fields := _unordered_fields(type(move))):
        return move

    def in_order(each: BaseMove) -> BaseMove:
        return replace(each, **{name: sorted(getattr(each, name), key=repr) for name in fields})

    wanted = in_order(move)
    return next((x for x in legal if type(x) is type(move) and in_order(x) == wanted), move)


@cache
def _unordered_fields(kind: type) -> list[str]:
    return [each.name for each in msgspec.structs.fields(kind) if is_unordered(each.type)]
