"""What a match decides beside the rules: who has forfeited, and so who ranks where and who wins."""

from collections.abc import Container, Sequence

from msgspec import Struct
from msgspec.structs import replace

from referee.core.rules.protocol import AnyPosition, AnyRules
from referee.core.rules.standings import Standing, ranks, winners

MOST_PLIES = 5_000
"""At this ply a match ends as `too_long`."""
FORFEITS = ("resigned", "timed_out")
PLAYER_NOTICES = (*FORFEITS, "reinstated", "seat_changed")
MATCH_NOTICES = ("taken_back", "paused", "resumed", "cancelled")
"""The `player` of these is the one who proposed it, if one did."""


class Notice(Struct, frozen=True):
    """Something that happened after this ply, and is no move."""

    ply: int
    kind: str
    player: str | None


class Outcome(Struct, frozen=True):
    reason: str
    winners: list[str]


class Ruling(Struct, frozen=True):
    """What a match has decided by some ply."""

    forfeited: frozenset[str] = frozenset()
    outcome: Outcome | None = None
    unstarted: bool = False
    """Whether a game with secrets still waits for people to join."""

    def ranked(self, standings: list[Standing]) -> list[Standing]:
        """The winners come first, and whoever has forfeited comes last."""
        if not (self.outcome or self.forfeited):
            return standings
        won = self.outcome.winners if self.outcome else ()
        places = ranks(
            [(s.player in won, s.player not in self.forfeited, s.final_score) for s in standings]
        )
        return [replace(each, rank=rank) for each, rank in zip(standings, places, strict=True)]


def forfeited_by(notices: Sequence[Notice], ply: int) -> frozenset[str]:
    """The players for whom the computer makes the move that follows this ply."""
    is_out = {
        each.player: each.kind in FORFEITS
        for each in notices
        if each.player and each.ply <= ply and each.kind in (*FORFEITS, "reinstated")
    }
    return frozenset(player for player, out in is_out.items() if out)


def winners_among(rules: AnyRules, position: AnyPosition, players: Container[str]) -> list[str]:
    """The best of these players by `final_score`."""
    if (result := rules.result(position)) and not result.winners:
        return []  # Some games can be lost by all.
    left = [each for each in rules.standings(position) if each.player in players]
    return winners([each.player for each in left], [each.final_score for each in left])
