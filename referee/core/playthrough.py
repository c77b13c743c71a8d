"""A game in progress. A token and a stored match are two ways to keep one."""

from collections.abc import Collection, Container, Iterable, Sequence
from typing import Any, Generic

from msgspec import Struct
from msgspec.structs import replace

from referee.core.errors import Fault, Invalid, Refusal
from referee.core.language.words import play as words
from referee.core.language.words.chance import outcomes_not_allowed
from referee.core.language.words.typed import not_your_seat
from referee.core.notation import Label, Sent, Typed, labels, read_moves, spelled, write
from referee.core.notation.matching import UnclearMove, choose
from referee.core.notation.passes import with_passes
from referee.core.rules.chance import BadChance, Chance, GivenChance, SeededChance, SeededDice
from referee.core.rules.outcome import Ruling
from referee.core.rules.protocol import PositionT, Rules
from referee.core.rules.secrets import seen_by, told_to, unwrapped
from referee.core.rules.shapes import BaseMove, BaseRoll, Event, GameOver
from referee.core.rules.standings import Breakdown, Result, Standing


class Played(Struct, frozen=True, gc=False):
    """A move that was applied. A roll has its `die`, so these make up a record."""

    ply: int
    player: str
    move: BaseMove


class Written(Played, frozen=True, gc=False):
    """The same with its full form, and its ids as the board has them."""

    notation: str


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
    played: list[Written] | None = None
    labels: list[Label] | None = None
    breakdown: list[Breakdown] | None = None
    chance: Sequence[str] | None = None


class Playthrough(Struct, Generic[PositionT], frozen=True, gc=False):
    """`played`, `events` and the outcomes of `chance` go back to where it was begun or resumed."""

    rules: Rules[PositionT]
    game_id: bytes
    position: PositionT
    dice: SeededDice | None = None
    ply: int = 0
    played: tuple[Played, ...] = ()
    events: tuple[Event, ...] = ()
    chance: tuple[str, ...] = ()

    @property
    def to_act(self) -> str | None:
        return self.rules.to_act(self.position)

    def read(self, notation: str) -> list[Sent]:
        """Typed moves, ready for `play`. Nothing is applied, and no die is thrown."""
        return read_moves(self.rules, seen_by(self.rules, self.position, self.to_act), notation)

    def seen_by(self, player: str | None) -> "Playthrough[PositionT]":
        """The game with only what this player may know, to be looked at. None is the public."""
        if self.rules.SECRETS is None or self.to_act is None:
            return self
        seat = None if player is None else self.position.names.index(player)
        view = seen_by(self.rules, self.position, player)
        return replace(self, position=view, events=told_to(self.events, seat), chance=())

    def play(
        self,
        moves: Iterable[Sent],
        *,
        recorded: bool = False,
        assume_passes: bool = False,
        seats: Container[str] | None = None,
        chance: Sequence[str] | GivenChance = (),
    ) -> "Playthrough[PositionT]":
        """The game after these moves, or a raised `Refusal` or `UnclearMove`.

        With table dice, and for `recorded` moves, a roll brings its `die` and `chance` lists the
        other outcomes. With `seats`, a move for any other player is refused.
        """
        rules, position, dice, ply = self.rules, self.position, self.dice, self.ply
        played, events = list(self.played), list(self.events)
        listed, outcomes = rules.NOTATION.listed, list(self.chance)
        source = _source(rules, None if recorded else dice, chance)
        given, before = source if isinstance(source, GivenChance) else None, len(outcomes)
        steps = with_passes(rules, moves, lambda: position) if assume_passes else enumerate(moves)
        for index, sent in steps:
            player = rules.to_act(position)
            used = len(source.outcomes) if source else 0
            try:
                if seats is not None and player is not None and player not in seats:
                    raise Refusal("not_your_turn", rules.FACTS.turn_rule, not_your_seat(player))
                move = choose(rules, position, sent) if isinstance(sent, Typed) else sent
                if isinstance(sent, Typed) and sent.chance and move is sent.full:
                    _bring(rules, given, sent.chance)
                if listed:
                    move = listed(position, move)
                position, caused = rules.apply(position, move, source)
            except (Refusal, UnclearMove) as error:
                error.move_index = index
                raise
            except BadChance as error:
                error.members["move_index"] = index
                raise
            if given:
                given.check_brought_are_used()
            if source:
                outcomes += source.outcomes[used:]
                if isinstance(move, BaseRoll):
                    move = replace(move, die=int(source.outcomes[used]))
            elif isinstance(move, BaseRoll):
                outcomes.append(str(move.die))
            ply += 1
            for event in caused:
                event.ply = ply
            events += caused
            played.append(Played(ply, player or "", move))
        if given:
            given.check_all_are_used()
        elif source and dice:
            dice = SeededDice(dice.seed, dice.rolls + len(outcomes) - before)
        so_far = (*played,), (*events,), (*outcomes,)
        return Playthrough(rules, self.game_id, position, dice, ply, *so_far)

    def written(self) -> list[Written]:
        """The moves `played`, as the referee spells them."""
        rules, position, written = self.rules, self.position, []
        for each in self.played:
            move = spelled(rules, position, each.move)
            written.append(Written(each.ply, each.player, move, write(rules, move)))
        return written

    def view(
        self,
        types: Collection[str] | None = None,
        token: str | None = None,
        ruling: Ruling | None = None,
        include: Container[str] = (),
    ) -> PositionView:
        """The game as a client sees it, with the legal moves of these `types`, or of all.

        It hides nothing, so a game with secrets is first `seen_by` somebody.
        In a match, its `ruling` goes before the rules' own ranks, winners and end.
        """
        rules, position, dice = self.rules, self.position, self.dice
        result, events, standings = rules.result(position), self.events, rules.standings(position)
        outcome = ruling.outcome if ruling else None
        if ruling:
            standings = ruling.ranked(standings)
        if result and outcome and outcome.winners != result.winners:
            result = Result(result.reason, outcome.winners)
            last = replace(rules.game_over(position, result), ply=self.ply)
            events = tuple(last if isinstance(each, GameOver) else each for each in events)
        over, types = bool(result or outcome), () if outcome else types
        legal = rules.legal_moves(position) if types is None else rules.legal_moves(position, types)
        return PositionView(
            game=rules.FACTS.id,
            rules_version=rules.FACTS.rules_version,
            game_id=self.game_id.hex(),
            ply=self.ply,
            token=token,
            to_act=None if over else rules.to_act(position),
            prompt=words.over() if outcome else rules.prompt(position),
            state=rules.describe(position, dice.describe(over=over) if dice else None),
            events=unwrapped(events) if rules.SECRETS else events,
            legal_moves=legal,
            standings=standings,
            result=result,
            played=self.written() if "played" in include else None,
            labels=labels(rules, position, legal) if "labels" in include else None,
            breakdown=rules.breakdown(position) if "breakdown" in include else None,
            chance=self.chance if "chance" in include else None,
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


def _source(
    rules: Rules[Any], dice: SeededDice | None, chance: Sequence[str] | GivenChance
) -> Chance | None:
    """None where no move can ask for more than the `die` that it has itself."""
    given = chance if isinstance(chance, GivenChance) else GivenChance(chance) if chance else None
    if dice is None:
        return given or (GivenChance() if rules.FACTS.uses_chance else None)
    if given and given.listed:
        detail = 'The referee throws and draws in this game. Outcomes need `"dice": "table"`.'
        raise Invalid("invalid_request", [Fault("/chance", detail)])
    return SeededChance(dice.seed, dice.rolls)


def _bring(rules: Rules[Any], given: GivenChance | None, own: Sequence[str]) -> None:
    if given is None:
        raise Refusal("die_not_allowed", rules.FACTS.chance_rule or "", outcomes_not_allowed(own))
    given.bring(own)


def _dice_of(seed: bytes | None) -> SeededDice:
    if seed is None:
        raise ValueError("The referee's dice need a seed, such as secrets.token_bytes().")
    return SeededDice(seed)


def set_up(rules: Rules[PositionT], setup: Any, chance: Chance | None) -> Playthrough[PositionT]:
    """The game before its first move, still without an id or the referee's dice."""
    position, events = rules.start(*((setup, chance) if rules.FACTS.uses_chance else (setup,)))
    outcomes = tuple(chance.outcomes) if chance else ()
    return Playthrough(rules, b"", position, events=tuple(events), chance=outcomes)


def start(
    rules: Rules[PositionT],
    setup: Any,
    game_id: bytes = b"",
    seed: bytes | None = None,
    chance: Sequence[str] = (),
) -> Playthrough[PositionT]:
    """A new game. The `seed` is for the referee's dice, and `chance` for those of a table."""
    dice = _dice_of(seed) if getattr(setup, "dice", None) == "referee" else None
    source = _source(rules, dice, chance)
    first = set_up(rules, setup, source)
    if isinstance(source, GivenChance):
        source.check_all_are_used()
    return replace(first, game_id=game_id, dice=dice and SeededDice(dice.seed, len(first.chance)))


def begin(
    rules: Rules[PositionT],
    position: PositionT,
    events: Iterable[Event] = (),
    game_id: bytes = b"",
    seed: bytes | None = None,
) -> Playthrough[PositionT]:
    """A game from this position on. The `seed` is for the referee's dice, if it has them."""
    dice = _dice_of(seed) if rules.referee_throws(position) else None
    return Playthrough(rules, game_id, position, dice, events=tuple(events))


def resume(rules: Rules[PositionT], kept: Kept) -> Playthrough[PositionT]:
    board = rules.BOARDS.by_reference(kept.board if kept.custom else kept.board.decode())
    dice = None if kept.seed is None else SeededDice(kept.seed, kept.rolls)
    return Playthrough(rules, kept.game_id, rules.resume(board, kept.snapshot), dice, kept.ply)
