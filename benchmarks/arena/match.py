"""Playing seeded games, and counting the wins."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from time import process_time

from benchmarks.arena.opponents import Player, at_random
from referee.core.game import Game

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


def play(game: Game, players: Sequence[Player], seed: int, opening: int, tally: Tally) -> None:
    """Play one game, with the first of `players` under test. The seed also picks its seat.

    The first `opening` moves are random, since bots would play the same game every time.
    """
    names = [f"Player {seat + 1}" for seat in range(len(players))]
    turned = names[seed % len(names) :] + names[: seed % len(names)]
    seated = dict(zip(turned, players, strict=True))
    dice, random = Random(f"dice {seed}"), Random(f"moves {seed}")
    position, _ = game.start(game.SHAPES.setup(names))
    ply = 0
    while (name := game.to_act(position)) is not None:
        began = process_time()
        move = (at_random if ply < opening else seated[name])(game, position, random)
        if name == turned[0] and ply >= opening:
            tally.seconds.append(process_time() - began)
        position, _ = game.apply(position, move, lambda: dice.randint(1, 6))
        ply += 1
    scores = {standing.player: standing.score for standing in game.standings(position)}
    winners = [name for name, score in scores.items() if score == max(scores.values())]
    tally.wins.append((turned[0] in winners) / len(winners))
    tally.scores.append([scores[name] for name in turned])
