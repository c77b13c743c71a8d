"""Playing seeded games, and counting the wins."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from math import sqrt
from random import Random
from time import process_time

from msgspec.structs import replace

from benchmarks.arena.opponents import Player, at_random
from referee.core.rules.protocol import AnyPosition, AnyRules
from referee.core.rules.shapes import BaseMove, BaseRoll
from referee.games import rocket, yukon

# Gold am Yukon has dice to make its games differ.
RANDOM_OPENING = {rocket.FACTS.id: 6, yukon.FACTS.id: 0}
_Z_95 = 1.96


@dataclass
class Tally:
    """The results of the player under test."""

    wins: list[float] = field(default_factory=list)
    """For each game, its share of the win."""
    scores: list[list[int]] = field(default_factory=list)
    """For each game, the final scores, with its own first."""
    seconds: list[float] = field(default_factory=list)
    """The CPU time of each of its moves."""

    def win_rate(self) -> tuple[float, float, float]:
        """The rate, and the ends of its 95% Wilson interval."""
        games, spread = len(self.wins), _Z_95**2 / len(self.wins)
        rate = sum(self.wins) / games
        middle = (rate + spread / 2) / (1 + spread)
        half = sqrt(spread * rate * (1 - rate) + spread**2 / 4) / (1 + spread)
        return rate, middle - half, middle + half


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


def play(game: AnyRules, players: Sequence[Player], seed: int, opening: int, tally: Tally) -> None:
    """Play one game, with the first of `players` under test. The seed also picks its seat.

    The first `opening` moves are random, since bots would play the same game every time.
    """
    names = names_for(len(players))
    turned = names[seed % len(names) :] + names[: seed % len(names)]
    seated, plies = dict(zip(turned, players, strict=True)), count()

    def timed(game: AnyRules, position: AnyPosition, random: Random) -> BaseMove:
        if next(plies) < opening:
            return at_random(game, position, random)
        name, began = game.to_act(position) or "", process_time()
        move = seated[name](game, position, random)
        if name == turned[0]:
            tally.seconds.append(process_time() - began)
        return move

    *_, (_move, position) = play_on(game, game.start(game.SHAPES.setup(names))[0], timed, seed)
    scores = {standing.player: standing.score for standing in game.standings(position)}
    winners = [name for name, score in scores.items() if score == max(scores.values())]
    tally.wins.append((turned[0] in winners) / len(winners))
    tally.scores.append([scores[name] for name in turned])
