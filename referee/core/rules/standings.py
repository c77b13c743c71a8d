"""Ranks and winners."""

from collections.abc import Sequence

from msgspec import Struct

from referee.core.language.words import play
from referee.core.rules.shapes import GameOver


class Standing(Struct, frozen=True, gc=False):
    player: str
    score: int
    final_score: int
    rank: int


class Result(Struct, frozen=True):
    reason: str
    winners: list[str]


def ranks(scores: Sequence[int] | Sequence[tuple[int, ...]]) -> list[int]:
    """Players who tie share the rank: 1, 1, 3."""
    ordered: list[object] = [*sorted(scores, reverse=True)]
    return [ordered.index(score) + 1 for score in scores]


def ranked(names: Sequence[str], scores: Sequence[int], finals: Sequence[int]) -> list[Standing]:
    return list(map(Standing, names, scores, finals, ranks(finals)))


def winners(names: Sequence[str], scores: Sequence[int]) -> list[str]:
    best = max(scores, default=0)
    return [name for name, score in zip(names, scores, strict=True) if score == best]


def announced(result: Result, why: str, best: str) -> GameOver:
    return GameOver(result.reason, result.winners, play.game_over(why, result.winners, best))
