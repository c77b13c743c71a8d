"""What a request may ask for beside its own work, and the shapes that it then gets."""

from collections.abc import Collection
from functools import cache
from typing import Any

from marshmallow.fields import Field

from schemas import limits
from schemas.base import Shape, shape
from schemas.containers import Items, Part
from schemas.scalars import Choice, Name, Note, Points, Text

INCLUDES = ("played", "labels", "breakdown")


def language() -> Name:
    return Name(
        "Of every text and picture: `en` (the default) or `nl`, with any region.", optional=True
    )


def include(*more: str) -> Items:
    return Items(
        Choice("A field of a Position.", (*INCLUDES, *more), open_ended=True),
        "The fields to add to the answer.",
        most=limits.ERRORS,
        optional=True,
    )


def outcomes(description: str) -> Items:
    outcome = Note(
        "A face of a die, such as `4`, or the name of what was drawn.", limits.OUTCOME_LENGTH
    )
    return Items(outcome, description, most=limits.OUTCOMES, optional=True)


def with_language(bodies: Collection[type[Shape]]) -> dict[type[Shape], type[Shape]]:
    """Each body with `language`, also inside another: the document has one shape for a name."""

    @cache
    def extended(body: type[Shape]) -> type[Shape]:
        parts = {
            key: Part(extended(inner), part.metadata["description"], optional=not part.required)
            for key, part in body().fields.items()
            if isinstance(part, Part) and (inner := type(part.schema)) in bodies
        }
        return shape(body.__name__, body.__doc__ or "", {**parts, "language": language()}, body)

    return {body: extended(body) for body in bodies}


def full_form() -> Text:
    return Text("The move's full form, such as `extend mr G6`.")


def label_fields() -> dict[str, Field[Any]]:
    return {
        "notation": full_form(),
        "text": Text("Fit for a button. Its wording may change."),
        "spots": Items(Text("A spot's id."), "What a player taps to make the move, in order."),
    }


Label = shape("Label", "How to show a legal move.", label_fields())


class ScorePart(Shape):
    """One part of a player's `final_score`."""

    id = Text(
        "Which part. Known values: `cash`, `final_tokens`, `final_stations`, `final_shares`, "
        "`nuggets`, `score`, `final_count`."
    )
    label = Text("Fit for the head of a column. Its wording may change.")
    note = Text("A footnote to the label. Its wording may change.", nullable=True)
    amount = Points("What it adds to the score.")


class Breakdown(Shape):
    """What one player's `final_score` is made of."""

    player = Text("The player.")
    parts = Items(ScorePart, "They sum to `final_score`. All players have the same, in one order.")
