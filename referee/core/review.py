"""Going through a game afterwards: the scores after each move, and what the move gave away."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from referee.core.advice import weigh
from referee.core.advice.plain import trial_cost
from referee.core.advice.rating import Judge, Level, choices
from referee.core.advice.work import Work
from referee.core.errors import Refusal, outside, reject
from referee.core.notation.writing import as_listed
from referee.core.rules.chance import GivenChance
from referee.core.rules.outcome import Notice, forfeited_by
from referee.core.rules.protocol import PositionT, Rules
from referee.core.rules.shapes import BaseMove, BaseRoll

BUDGET = 850_000
"""The work of one call. It takes one ply in any case."""
_MOVE_REPLAYED = 10


class ReviewedPly(Struct, frozen=True, gc=False):
    ply: int
    player: str
    move: BaseMove
    """As the referee spells it. A roll has its `die`."""
    final_scores: list[int]
    """After the move, in seat order."""
    best: BaseMove | None
    """What the bot would have played. None where the player had no choice, and so is `loss`."""
    loss: float | None
    """The `expected_lead` given away, 0 or more."""


class Review(Struct, frozen=True):
    plies: list[ReviewedPly]
    next_after: int | None
    """The `after` with which to go on, or None at the end."""


def review(
    rules: Rules[PositionT],
    judge: Judge[PositionT] | None,
    start: PositionT,
    moves: Sequence[BaseMove],
    after: int = 0,
    notices: Sequence[Notice] = (),
    *,
    chance: Sequence[str] = (),
    level: Level = "strong",
) -> Review:
    """The plies that follow the ply `after`, as many as a fixed amount of work allows.

    `moves` are a record's, from the position `start`. They are rated at `level` by the game's
    `judge`, or else by the plain bot. An illegal one raises its `Refusal`, in any part of the game.
    `chance` lists what came up in them, in a game that needs more than a roll's `die`.
    What the computer played for a seat after the `notices` of its forfeit is not rated.
    """
    reject("invalid_request", outside("/after", after, 0, len(moves)))
    (position, used), work = _replay(rules, start, moves, after, chance), Work()
    given = GivenChance(chance[used:])
    work.add(_MOVE_REPLAYED * len(moves))
    plies: list[ReviewedPly] = []
    for ply in range(after + 1, len(moves) + 1):
        player, legal = rules.to_act(position) or "", choices(rules.legal_moves(position))
        move = _spelled(moves[ply - 1], legal)
        # Each ply has a count of its own, so that its verdict is the same in any part of a review.
        best, loss, part = None, None, Work(within=work)
        if len(legal) > 1 and player not in forfeited_by(notices, ply - 1):
            best, loss = weigh(judge, rules, position, choices([move])[0], level, part)
        position, _events = rules.apply(position, move, given)
        scores = [standing.final_score for standing in rules.standings(position)]
        plies.append(ReviewedPly(ply, player, move, scores, best, loss))
        part.add(trial_cost(rules, position) + len(legal))
        # The next ply is likely to cost as much as this one, but a search may follow any ply.
        coming = max(part.done, BUDGET // 2) if level == "expert" else part.done
        if work.done + coming > BUDGET and ply < len(moves):
            return Review(plies, ply)
    return Review(plies, None)


def _replay(
    rules: Rules[PositionT],
    start: PositionT,
    moves: Sequence[BaseMove],
    after: int,
    chance: Sequence[str],
) -> tuple[PositionT, int]:
    """The position at the ply `after` and the outcomes used, once all moves have proved legal."""
    position, wanted, given = start, (start, 0), GivenChance(chance)
    for index, move in enumerate(moves):
        try:
            position, _events = rules.apply(position, move, given)
        except Refusal as refusal:
            refusal.move_index = index
            raise
        if index + 1 == after:
            wanted = position, len(given.outcomes)
    return wanted


def _spelled(move: BaseMove, legal: Sequence[BaseMove]) -> BaseMove:
    """A legal move as it is listed. A record may name its player, and spell ids in any way."""
    move = replace(move, player=None)
    return move if isinstance(move, BaseRoll) else as_listed(move, legal)
