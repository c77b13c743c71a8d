"""A review as it is answered, with its moves in full form."""

from typing import Any

from referee.core.advice.rating import Judge
from referee.core.notation import write
from referee.core.playthrough import AnyPlaythrough
from referee.core.review import review
from referee.service.bots import own_or_plain
from referee.service.match_records import notices_of

Data = dict[str, Any]


def reviewed(
    judge: Judge[Any] | None, first: AnyPlaythrough, last: AnyPlaythrough, record: Data
) -> Data:
    """Of the game that went from `first`, at ply 0, to `last`."""
    rules, moves = first.rules, [each.move for each in last.written()]
    notices = notices_of(last.position.names, last.ply, record)
    after, chance = record.get("after", 0), last.chance[len(first.chance) :]
    level = record.get("level", "strong")
    found = own_or_plain(
        rules,
        judge,
        lambda by: review(
            rules, by, first.position, moves, after, notices, chance=chance, level=level
        ),
    )
    plies = [
        {
            "ply": each.ply,
            "player": each.player,
            "notation": write(rules, each.move),
            "final_scores": each.final_scores,
            "best": None if each.best is None else write(rules, each.best),
            "loss": each.loss,
        }
        for each in found.plies
    ]
    return {"plies": plies, "next_after": found.next_after}
