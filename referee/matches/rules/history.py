"""Going back over a match's moves."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from referee.core.playthrough import AnyPlaythrough, resume, start
from referee.core.rules.protocol import AnyRules
from referee.core.rules.registration import Registration
from referee.core.rules.shapes import BaseMove, BaseRoll
from referee.matches.rules.match import Match, Run, StoredMove


class History(NamedTuple):
    """Some plies of a match: those of `run` that come after the ply `since`."""

    run: Run
    since: int
    setup: bytes | None = None
    """In JSON, if they begin before the set-up."""

    @property
    def moves(self) -> Sequence[StoredMove]:
        return self.run.moves[max(0, self.since - self.run.ply) :]


@cache
def _decoder(move: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(move)


def recorded(rules: AnyRules, stored: Sequence[StoredMove]) -> list[BaseMove]:
    decode = _decoder(rules.SHAPES.move).decode
    return [decode(each.move) for each in stored]


def first_position(rules: AnyRules, setup: object, game_id: bytes, seed: bytes) -> AnyPlaythrough:
    return start(rules, msgspec.convert(setup, rules.SHAPES.setup), game_id, seed)


def playthrough_before(game: Registration[Any], match: Match, history: History) -> AnyPlaythrough:
    """The game where these plies begin."""
    kept, run, rules = match.kept, history.run, game.rules(match.kept.rules_version)
    if history.setup is not None:
        setup = msgspec.json.decode(history.setup)
        return first_position(rules, setup, kept.game_id, kept.seed or b"")
    begun = resume(rules, replace(kept, ply=run.ply, rolls=run.rolls, snapshot=run.snapshot))
    then = _played(begun, run.moves[: history.since - run.ply])
    return replace(then, played=(), events=(), chance=())


def retold(game: Registration[Any], match: Match, history: History | None) -> AnyPlaythrough:
    """The game at the end of these plies, with their moves and events; or else as it stands."""
    if history is None:
        return resume(game.rules(match.kept.rules_version), match.kept)
    return _played(playthrough_before(game, match, history), history.moves)


def _played(game: AnyPlaythrough, stored: Sequence[StoredMove]) -> AnyPlaythrough:
    # The dice throw again what they threw then, and so their count is right too.
    return game.play(map(unthrown, recorded(game.rules, stored)))


def unthrown(move: BaseMove) -> BaseMove:
    return replace(move, die=None) if isinstance(move, BaseRoll) else move
