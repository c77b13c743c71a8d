"""The four points on which tables differ (section 11). The defaults are the printed game."""

from typing import Literal

from msgspec import Struct


class Options(Struct, frozen=True, gc=False):
    tokens_second_prize: bool = True
    unconnected_tokens_score: bool = False
    same_line_twice: bool = False
    rounding: Literal[1000, 500, 1] = 1000
