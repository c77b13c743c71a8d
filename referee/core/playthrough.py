"""A game in progress. A token and a stored match are two ways to keep one."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, Generic

from msgspec import Struct
from msgspec.structs import replace

from referee.core.dice import SeededDice
from referee.core.errors import Refusal
from referee.core.game import PositionT, Rules
from referee.core.shapes import BaseMove, BaseRoll, Event
from referee.core.standings import Result, Standing


class Played(Struct, frozen=True, gc=False):
    """A move that was applied. A roll has its `die`, so these make up a record."""

    ply: int
    player: str
    move: BaseMove


class Kept(Struct, frozen=True, array_like=True, gc=False):
    """What it takes to go on with a game. This is a stored format."""

    game: str
    rules_version: int
    game_id: bytes
    ply: int
    seed: bytes | None
    """Of the referee's dice, in a game that has them."""
    rolls: int
    board: bytes
    """A bundled board's id, or a whole custom board if `custom`."""
    custom: bool
    snapshot: bytes


class PositionView(Struct, omit_defaults=True, kw_only=True, gc=False):
    """A Position, as the API has it."""

    game: str
    rules_version: int
    game_id: str
    ply: int
    token: str | None = None
    to_act: str | None
    prompt: str
    state: Struct
    events: Sequence[Event]
    legal_moves: Sequence[BaseMove]
    standings: list[Standing]
    result: Result | None


class Playthrough(Struct, Generic[PositionT], frozen=True, gc=False):
    """`played` and `events` go back to where it was begun or resumed."""

    rules: Rules[PositionT]
    game_id: bytes
    position: PositionT
    dice: SeededDice | None = None
    ply: int = 0
    played: tuple[Played, ...] = ()
    events: tuple[Event, ...] = ()

    @property
    def to_act(self) -> str | None:
        return self.rules.to_act(self.position)

    def play(
        self, moves: Iterable[BaseMove], *, recorded: bool = False
    ) -> "Playthrough[PositionT]":
        """The game after these moves, or a raised `Refusal`. `recorded` rolls bring their `die`."""
        rules, position, dice, ply = self.rules, self.position, self.dice, self.ply
        played, events = list(self.played), list(self.events)
        for index, move in enumerate(moves):
            player = rules.to_act(position)
            throw = None if dice is None or recorded else dice.throw
            try:
                position, caused = rules.apply(position, move, throw)
            except Refusal as refusal:
                refusal.move_index = index
                raise
            if dice and throw and isinstance(move, BaseRoll):
                move, dice = replace(move, die=throw()), dice.thrown()
            ply += 1
            for event in caused:
                event.ply = ply
            events += caused
            played.append(Played(ply, player or "", move))
        return Playthrough(rules, self.game_id, position, dice, ply, (*played,), (*events,))

    def view(
        self, types: Collection[str] | None = None, token: str | None = None, stopped: bool = False
    ) -> PositionView:
        """The game as a client sees it, with the legal moves of these `types`, or of all.

        Nobody can move in a game that is `stopped`, though its rules would go on.
        """
        rules, position, dice = self.rules, self.position, self.dice
        result, types = rules.result(position), () if stopped else types
        over = stopped or result is not None
        return PositionView(
            game=rules.FACTS.id,
            rules_version=rules.FACTS.rules_version,
            game_id=self.game_id.hex(),
            ply=self.ply,
            token=token,
            to_act=None if over else rules.to_act(position),
            prompt="The game is over." if stopped else rules.prompt(position),
            state=rules.describe(position, dice.describe(over=over) if dice else None),
            events=self.events,
            legal_moves=(
                rules.legal_moves(position) if types is None else rules.legal_moves(position, types)
            ),
            standings=rules.standings(position),
            result=result,
        )

    def keep(self) -> Kept:
        facts, dice, board = self.rules.FACTS, self.dice, self.position.board.reference
        return Kept(
            facts.id,
            facts.rules_version,
            self.game_id,
            self.ply,
            dice.seed if dice else None,
            dice.rolls if dice else 0,
            board if isinstance(board, bytes) else board.encode(),
            isinstance(board, bytes),
            self.rules.snapshot(self.position),
        )


AnyPlaythrough = Playthrough[Any]


def begin(
    rules: Rules[PositionT],
    position: PositionT,
    events: Iterable[Event],
    game_id: bytes,
    seed: bytes,
) -> Playthrough[PositionT]:
    """A game from this position on. The `seed` is for the referee's dice, if it has them."""
    dice = SeededDice(seed) if rules.referee_throws(position) else None
    return Playthrough(rules, game_id, position, dice, events=tuple(events))


def resume(rules: Rules[PositionT], kept: Kept) -> Playthrough[PositionT]:
    board = rules.BOARDS.by_reference(kept.board if kept.custom else kept.board.decode())
    dice = None if kept.seed is None else SeededDice(kept.seed, kept.rolls)
    return Playthrough(rules, kept.game_id, rules.resume(board, kept.snapshot), dice, kept.ply)
