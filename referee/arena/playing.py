"""One game between bots. It is told step by step, so that another process can take it over."""

import random
import reprlib
from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from time import process_time
from typing import Any, Literal, NamedTuple

import msgspec

from referee.arena.bots import Bot, at_random, described
from referee.arena.contest import Contest
from referee.core.advice import GameWithBot, suggest
from referee.core.advice.rating import choices
from referee.core.errors import RefereeError, Refusal
from referee.core.notation import Sent, write
from referee.core.playthrough import AnyPlaythrough, start
from referee.core.rules.outcome import MOST_PLIES, Notice, Outcome, winners_among
from referee.core.rules.protocol import AnyPosition
from referee.core.rules.secrets import seen_by
from referee.core.rules.shapes import BaseMove

_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 100


class Thinking(NamedTuple):
    """A bot is asked for the move that follows this ply."""

    player: str
    ply: int


class Moved(NamedTuple):
    player: str
    move: Any
    """As its JSON, before any die is thrown."""
    seconds: float | None = None
    """Of CPU time, if the player's own bot chose it."""


class Forfeit(NamedTuple):
    player: str
    ply: int
    why: str
    """What the bot did, as in "it returned None"."""
    kind: Literal["resigned", "timed_out"] = "resigned"


class Finished(NamedTuple):
    number: int
    outcome: Outcome
    scores: dict[str, int]
    seconds: dict[str, list[float]]
    """The CPU time of each move that a player's bot chose."""
    forfeits: list[Forfeit]
    record: dict[str, Any]


Step = Moved | Forfeit


class _BadMove(Exception):
    pass


def play(
    rules: GameWithBot[Any],
    bots: Mapping[str, Bot],
    contest: Contest,
    number: int,
    earlier: Sequence[Step] = (),
) -> Iterator[Thinking | Step | Finished]:
    """The game of this number, from where its `earlier` steps have left it."""
    players, seed = contest.seating(number), f"{contest.seed} {number}"
    setup = {**contest.setup, "players": players}
    dice = sha256(f"dice {seed}".encode()).digest()
    game = start(rules, msgspec.convert(setup, rules.SHAPES.setup), seed=dice)
    moves = [step for step in earlier if isinstance(step, Moved)]
    forfeits = [step for step in earlier if isinstance(step, Forfeit)]
    game = game.play(msgspec.convert(each.move, rules.SHAPES.move) for each in moves)
    opening = 2 * len(players) if contest.opening is None else contest.opening

    while not (reason := _ending(game, forfeits)):
        player = game.to_act or ""
        random.seed(f"moves {seed} {game.ply}")
        if any(each.player == player for each in forfeits):
            move = suggest(rules, _shown(game), "easy")[0].move  # As in a match.
            game, moved = game.play([move]), Moved(player, msgspec.to_builtins(move))
        elif game.ply < opening and (opened := _opened(game)):
            game, moved = opened
        else:
            yield Thinking(player, game.ply)
            try:
                game, moved = _asked(bots[player], game)
            except _BadMove as bad:
                forfeits.append(Forfeit(player, game.ply, str(bad)))
                yield forfeits[-1]
                continue
        moves.append(moved)
        yield moved

    able = set(players) - {each.player for each in forfeits}
    outcome = Outcome(reason, winners_among(rules, game.position, able) if able else [])
    yield Finished(
        number,
        outcome,
        {each.player: each.final_score for each in rules.standings(game.position)},
        {
            name: [m.seconds for m in moves if m.player == name and m.seconds is not None]
            for name in players
        },
        forfeits,
        _record(game, setup, forfeits, outcome),
    )


def _ending(game: AnyPlaythrough, forfeits: Sequence[Forfeit]) -> str | None:
    if game.to_act is None:
        return "played_out"
    if forfeits and len(game.position.names) - len(forfeits) < 2:
        return "forfeit"
    return "too_long" if game.ply >= MOST_PLIES else None


def _shown(game: AnyPlaythrough) -> AnyPosition:
    """What the player to act may know. It is a copy, so that no bot can change the game."""
    copy = game.rules.resume(game.position.board, game.rules.snapshot(game.position))
    return seen_by(game.rules, copy, game.to_act)


def _opened(game: AnyPlaythrough) -> tuple[AnyPlaythrough, Moved] | None:
    """A random move, unless it would end the game before the bots have had a say."""
    move = at_random(game.rules, _shown(game))
    after = game.play([move])
    return (after, Moved(game.to_act or "", msgspec.to_builtins(move))) if after.to_act else None


def _asked(bot: Bot, game: AnyPlaythrough) -> tuple[AnyPlaythrough, Moved]:
    position, began = _shown(game), process_time()
    try:
        answer = bot(game.rules, position)
    except BaseException as error:  # Also SystemExit. A worker ignores Ctrl-C.
        raise _BadMove(f"it raised {described(error)}") from error
    seconds = process_time() - began
    try:
        after = game.play([_read(game, answer)])
    except RefereeError as error:
        typed = write(game.rules, answer) if isinstance(answer, BaseMove) else answer
        cause = f"{error.code}, {error.rule}" if isinstance(error, Refusal) else error.code
        raise _BadMove(f"{_SHORT.repr(typed)} was refused ({cause}). {error.detail}") from error
    (move,) = choices([after.played[-1].move])
    return after, Moved(game.to_act or "", msgspec.to_builtins(move), seconds)


def _read(game: AnyPlaythrough, answer: object) -> Sent:
    why = ""
    if isinstance(answer, str):
        if len(typed := game.read(answer)) == 1:
            return typed[0]
    elif isinstance(answer, BaseMove | dict):
        try:  # Python lets a move be made of any values.
            move: BaseMove = msgspec.convert(msgspec.to_builtins(answer), game.rules.SHAPES.move)
            return move
        except (msgspec.ValidationError, TypeError, RecursionError) as error:
            why = f": {error}"
    raise _BadMove(f"it returned {_SHORT.repr(answer)}, which is not one move{why}")


def _record(
    game: AnyPlaythrough, setup: Mapping[str, Any], forfeits: Sequence[Forfeit], outcome: Outcome
) -> dict[str, Any]:
    facts = game.rules.FACTS
    record: dict[str, Any] = {
        "game": facts.id,
        "setup": {"rules_version": facts.rules_version, **setup},
        "moves": [each.move for each in game.written()],
    }
    if facts.uses_chance:
        record["chance"] = list(game.chance)
    if forfeits or outcome.reason != "played_out":
        record["notices"] = [Notice(each.ply, each.kind, each.player) for each in forfeits]
        record["outcome"] = outcome
    return {key: msgspec.to_builtins(value) for key, value in record.items()}
