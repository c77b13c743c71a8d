"""What a match tells beside its moves, as it is answered and as a Record brings it back."""

from typing import Any

from marshmallow.fields import Field

from schemas import limits
from schemas.base import Input, Shape
from schemas.containers import Items, Part
from schemas.scalars import Choice, Ref, Text, Total

FORFEITS = ("resigned", "timed_out")
_KINDS = (*FORFEITS, "reinstated", "seat_changed", "taken_back", "paused", "resumed", "cancelled")
_ENDINGS = ("played_out", "forfeit", "too_long", "cancelled")


class _Notice(Shape):
    ply = Total("The moves that had been made by then, less any that were taken back since.")
    kind = Choice("What happened.", _KINDS, open_ended=True)


class Notice(_Notice):
    """Something that happened in a match, and is no move."""

    player = Text("The player concerned, or else the one who proposed it, if any.", nullable=True)
    text = Text("A plain sentence. Its wording may change.")


class NoticeInput(_Notice, Input):
    """A notice of a match. One that is past the record's last move is left out."""

    player = Ref("The player concerned.", optional=True, nullable=True)
    text = Text("It is not read.", optional=True)


class Outcome(Shape):
    """How a match ended."""

    reason = Choice("Why it ended.", _ENDINGS, open_ended=True)
    winners = Items(
        Text("A player."), "The best by `final_score` of those who have joined and not forfeited."
    )


class OutcomeInput(Input):
    """How a match ended. It holds if the record's moves go up to that end."""

    reason = Choice("Why it ended.", _ENDINGS, open_ended=True)
    winners = Items(Ref("A player."), "As the match named them.", most=limits.ERRORS)


def record_fields() -> dict[str, Field[Any]]:
    return {
        "notices": Items(NoticeInput, "Of a match.", most=limits.NOTICES, optional=True),
        "outcome": Part(OutcomeInput, optional=True),
    }
