"""Counting a contest's wins."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from referee.arena.contest import Contest
from referee.arena.playing import Finished

_Z_95 = NormalDist().inv_cdf(0.975)


class Tally(NamedTuple):
    """The results of one seat's bot."""

    player: str
    wins: list[float]
    """For each game, its share of the win."""
    scores: list[int]
    """In the games that it did not forfeit, since another plays on for it."""
    seconds: list[float]
    """The CPU time of each of its moves."""
    forfeits: int


def tallies(contest: Contest, games: Sequence[Finished]) -> list[Tally]:
    """In the order of the contest's bots."""
    return [
        Tally(
            name,
            [_share(name, game.outcome.winners) for game in games],
            [game.scores[name] for game in games if not _forfeited(name, game)],
            [each for game in games for each in game.seconds[name]],
            sum(_forfeited(name, game) for game in games),
        )
        for name in contest.names
    ]


def _forfeited(player: str, game: Finished) -> bool:
    return any(each.player == player for each in game.forfeits)


def _share(player: str, winners: Sequence[str]) -> float:
    return 1 / len(winners) if player in winners else 0


def win_rate(wins: Sequence[float]) -> tuple[float, float, float]:
    """The rate, and the ends of its 95% Wilson interval."""
    rate, spread = sum(wins) / len(wins), _Z_95**2 / len(wins)
    middle = (rate + spread / 2) / (1 + spread)
    half = sqrt(spread * rate * (1 - rate) + spread**2 / 4) / (1 + spread)
    return rate, max(0.0, middle - half), min(1.0, middle + half)
