"""Stepping through a seeded game from any position, for measurements that look at each move."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from benchmarks.arena.opponents import Player
from referee.core.rules.protocol import AnyPosition, AnyRules
from referee.core.rules.shapes import BaseMove, BaseRoll
from referee.games import rocket, yukon

# Gold am Yukon has dice to make its games differ.
RANDOM_OPENING = {rocket.FACTS.id: 6, yukon.FACTS.id: 0}


def names_for(seats: int) -> list[str]:
    return [f"Player {seat + 1}" for seat in range(seats)]


def play_on(
    game: AnyRules, position: AnyPosition, player: Player, seed: int | str
) -> Iterator[tuple[BaseMove, AnyPosition]]:
    """Each move to the end of a game, as a record has it, and the position that follows it."""
    dice, random = Random(f"dice {seed}"), Random(f"moves {seed}")
    while game.to_act(position) is not None:
        move = player(game, position, random)
        if isinstance(move, BaseRoll):
            move = replace(move, die=dice.randint(1, 6))
        position, _events = game.apply(position, move)
        yield move, position
