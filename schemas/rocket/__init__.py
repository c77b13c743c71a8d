"""The wire contract of Stephenson's Rocket."""

from schemas import limits
from schemas.containers import Items
from schemas.contract import Contract, Structs
from schemas.rocket.board import RocketBoard
from schemas.rocket.options import options_input
from schemas.rocket.state import PLAYERS, RocketState, RocketStateInput
from schemas.rocket.table import TABLE_ROUTES, RocketScore
from schemas.scalars import Ref


def contract(structs: Structs) -> Contract:
    return Contract(
        title="Rocket",
        has_vetoes=True,
        players=PLAYERS,
        board=RocketBoard,
        setup_fields={"options": options_input()},
        structs=structs,
        endings=("tracks_used", "one_line_left"),
        state=RocketState,
        state_input=RocketStateInput,
        score=RocketScore,
        table_routes=TABLE_ROUTES,
        orders=lambda optional: {
            "pass_on": Items(
                Ref("A line's id."),
                "The referee passes in a veto when another player extends one of these lines.",
                most=limits.ERRORS,
                optional=optional,
            )
        },
        example_record={
            "setup": {"players": ["Ann", "Bob"]},
            "moves": [
                {"type": "take_token", "city": "derby", "good": "steel"},
                {"type": "extend", "line": "mr", "hex": "G6"},
            ],
        },
    )
