"""Going back over a match's moves."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from referee.core.game import Game
from referee.core.playthrough import AnyPlaythrough, resume
from referee.core.registration import Registration
from referee.core.shapes import BaseMove, BaseRoll
from referee.matches.creating import first_position
from referee.matches.match import Match, StoredMove


class History(NamedTuple):
    """A run of a match's plies. With `setup`, it begins before the first."""

    moves: Sequence[StoredMove] = ()
    setup: bytes | None = None


@cache
def _decoder(move: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(move)


def recorded(rules: Game, stored: Sequence[StoredMove]) -> list[BaseMove]:
    decode = _decoder(rules.SHAPES.move).decode
    return [decode(each.move) for each in stored]


def playthrough_before(game: Registration[Any], match: Match, move: StoredMove) -> AnyPlaythrough:
    assert move.snapshot is not None
    kept = replace(match.kept, ply=move.ply - 1, rolls=move.rolls, snapshot=move.snapshot)
    return resume(game.rules(kept.rules_version), kept)


def retold(game: Registration[Any], match: Match, history: History) -> AnyPlaythrough | None:
    """The game at the end of a run, with the run's moves and events. None for an empty run."""
    kept = match.kept
    if history.setup is not None:
        setup = msgspec.json.decode(history.setup)
        begun = first_position(
            game.rules(kept.rules_version), setup, kept.game_id, kept.seed or b""
        )
    elif history.moves:
        begun = playthrough_before(game, match, history.moves[0])
    else:
        return None
    # The dice throw again what they threw then, and so their count is right too.
    return begun.play(unthrown(move) for move in recorded(begun.rules, history.moves))


def unthrown(move: BaseMove) -> BaseMove:
    return replace(move, die=None) if isinstance(move, BaseRoll) else move
