"""The options of Stephenson's Rocket, as they are sent and as they are answered."""

from typing import Any

from schemas.base import Input, shape
from schemas.containers import Part
from schemas.scalars import Flag, Whole


def _fields(*, optional: bool) -> dict[str, Any]:
    return {
        "tokens_second_prize": Flag(
            "Whether the final count of tokens has a second prize (SR-10.2). The default is true.",
            optional=optional,
        ),
        "unconnected_tokens_score": Flag(
            "Whether tokens of cities that no line reached count (SR-10.2). The default is false.",
            optional=optional,
        ),
        "same_line_twice": Flag(
            "Whether both actions may extend one line (SR-5.4). The default is false.",
            optional=optional,
        ),
        "rounding": Whole(
            "What each part of a payout is rounded down to (SR-7.4). The default is 1000.",
            enum=[1000, 500, 1],
            optional=optional,
        ),
    }


RocketOptions = shape("RocketOptions", "The options in force.", _fields(optional=False))
RocketOptionsInput = shape(
    "RocketOptionsInput",
    "Options. The defaults are the printed game.",
    _fields(optional=True),
    Input,
)


def options_input() -> Part:
    return Part(RocketOptionsInput, optional=True)
