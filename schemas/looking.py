"""Pictures, layouts and reviews: the parts that are the same in every game."""

from typing import Any

from marshmallow.fields import Field

from schemas.base import Shape
from schemas.containers import Items
from schemas.scalars import Choice, Flag, Points, Real, Ref, Text, Total, Whole

MOST_MARKS = 200
LEAST_WIDTH, MOST_WIDTH = 200, 2400


def picture_fields() -> dict[str, Field[Any]]:
    return {
        "panel": Flag(
            "Whether to draw the players' holdings too. The default is true.", optional=True
        ),
        "marks": Items(Ref("A spot's id."), "The spots to ring.", most=MOST_MARKS, optional=True),
    }


def width() -> Whole:
    description = "In pixels. The default is 1,200. No picture is higher than 4,000."
    return Whole(description, LEAST_WIDTH, MOST_WIDTH, optional=True)


def spots() -> Items:
    return Items(Ref("A spot's id."), "What was tapped.", least=1, most=2)


class Spot(Shape):
    """What a player can point at."""

    id = Text("What moves call it. It may name both a field and a claim.")
    kind = Text("What it is. Known values: `hex`, `field`, `claim`.")
    x = Real("Its centre, from 0 to the layout's `width`.")
    y = Real("Its centre, from 0 at the top to the layout's `height`.")
    radius = Real("Its size, in the same units.")
    neighbours = Items(Text("A spot's id."), "The spots next to it. A claim's are its ring.")


class BoardWarning(Shape):
    """What a board may have, but is probably a slip."""

    code = Choice("What is odd.", ("cut_off", "hole", "unlike_printed"), open_ended=True)
    pointer = Text("A JSON Pointer to it, as in a request with this `custom_board`.")
    text = Text("A plain sentence. Its wording may change.")


class ReviewedPly(Shape):
    """A move of a game, and what the bot makes of it."""

    ply = Total("Which move it was, from 1.")
    player = Text("Who made it.")
    notation = Text("Its full form.")
    final_scores = Items(Points("A score."), "Each `final_score` after it, in seat order.")
    best = Text(
        "What the bot would have played. Null if the player had no choice, or had forfeited.",
        nullable=True,
    )
    loss = Real("The `expected_lead` given away, 0 or more. Null if `best` is.", nullable=True)


class Review(Shape):
    """A part of a game, move by move."""

    plies = Items(
        ReviewedPly, "Those that follow `after`, as many as a fixed amount of work allows."
    )
    next_after = Total("The `after` to send next. Null at the end.", nullable=True)
