"""The end of the game, and who wins (GY-6.1, GY-6.2)."""

from referee.core.rules.shapes import GameOver
from referee.core.rules.standings import (
    Breakdown,
    Result,
    Standing,
    announced,
    by_player,
    ranked,
    score_parts,
    winners,
)
from referee.games.yukon.chains import can_act
from referee.games.yukon.facts import IDLE_TURNS_EACH
from referee.games.yukon.position import Position, nuggets
from referee.games.yukon.words import narration, pieces


def all_stones(position: Position) -> frozenset[str]:
    return position.rivals.union(position.teams[position.active].chain)


def teams_able(position: Position, stones: frozenset[str]) -> list[bool]:
    """For each team, whether it can act while these fields hold stones."""
    able = []
    for team in position.teams:  # Quicker than a comprehension, before Python 3.12.
        able.append(can_act(position, team, stones))
    return able


def ending(position: Position, able: list[bool], idle_turns: int) -> str | None:
    """The reason for which the game ends between two turns, if there is one."""
    if len(position.owned) == len(position.board.grounds):
        return "all_claimed"
    if able.count(True) < 2:
        return "one_team_left"
    return "no_progress" if idle_turns >= IDLE_TURNS_EACH * len(able) else None


def _scores(position: Position) -> list[int]:
    return [nuggets(position.board, team) for team in position.teams]


def announce_end(position: Position, reason: str) -> GameOver:
    return game_over(position, Result(reason, winners(position.names, _scores(position))))


def game_over(position: Position, result: Result) -> GameOver:
    score = _scores(position)[position.names.index(result.winners[0])]
    return announced(result, narration.why_over(result.reason), pieces.nuggets(score))


def standings(position: Position) -> list[Standing]:
    """Each player's nuggets. The end of the game adds none."""
    scores = _scores(position)
    return ranked(position.names, scores, scores)


def breakdown(position: Position) -> list[Breakdown]:
    """Nothing but nuggets counts."""
    parts = score_parts("nuggets", pieces.nuggets_heading(), _scores(position))
    return by_player(position.names, parts)


def result(position: Position) -> Result | None:
    """Why the game ended and who won, or None while it goes on."""
    if position.phase != "over":
        return None
    reason = ending(position, teams_able(position, all_stones(position)), position.idle_turns)
    return Result(reason, winners(position.names, _scores(position))) if reason else None
