"""Ranks, winners, and what a score is made of."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from referee.core.language.words import play
from referee.core.rules.shapes import GameOver


class Standing(Struct, frozen=True, gc=False):
    player: str
    score: int
    final_score: int
    rank: int


class ScorePart(Struct, frozen=True, gc=False):
    id: str
    label: str
    note: str | None
    amount: int


class Breakdown(Struct, frozen=True):
    """The parts of one player's `final_score`."""

    player: str
    parts: list[ScorePart]


class Result(Struct, frozen=True):
    reason: str
    winners: list[str]


def ranks(scores: Sequence[int] | Sequence[tuple[int, ...]]) -> list[int]:
    """Players who tie share the rank: 1, 1, 3."""
    ordered: list[object] = [*sorted(scores, reverse=True)]
    return [ordered.index(score) + 1 for score in scores]


def ranked(names: Sequence[str], scores: Sequence[int], finals: Sequence[int]) -> list[Standing]:
    return list(map(Standing, names, scores, finals, ranks(finals)))


def score_parts(
    id: str, label: str, amounts: Iterable[int], note: str | None = None
) -> list[ScorePart]:
    """One part of the score, for each seat."""
    return [ScorePart(id, label, note, amount) for amount in amounts]


def by_player(names: Sequence[str], *parts: list[ScorePart]) -> list[Breakdown]:
    return [Breakdown(name, [each[seat] for each in parts]) for seat, name in enumerate(names)]


def winners(names: Sequence[str], scores: Sequence[int]) -> list[str]:
    best = max(scores, default=0)
    return [name for name, score in zip(names, scores, strict=True) if score == best]


def announced(result: Result, why: str, best: str) -> GameOver:
    return GameOver(result.reason, result.winners, play.game_over(why, result.winners, best))
