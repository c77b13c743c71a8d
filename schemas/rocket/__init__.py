"""The wire contract of Stephenson's Rocket."""

from schemas.contract import Contract
from schemas.rocket.board import RocketBoard
from schemas.rocket.events import EVENTS
from schemas.rocket.moves import MOVES
from schemas.rocket.options import options_input
from schemas.rocket.state import PLAYERS, RocketState, RocketStateInput
from schemas.rocket.table import TABLE_ROUTES, RocketScore

CONTRACT = Contract(
    title="Rocket",
    players=PLAYERS,
    board=RocketBoard,
    setup_fields={"options": options_input()},
    moves=MOVES,
    events=EVENTS,
    endings=("tracks_used", "one_line_left"),
    state=RocketState,
    state_input=RocketStateInput,
    score=RocketScore,
    table_routes=TABLE_ROUTES,
    example_record={
        "setup": {"players": ["Ann", "Bob"]},
        "moves": [
            {"type": "take_token", "city": "derby", "good": "steel"},
            {"type": "extend", "line": "mr", "hex": "G6"},
        ],
    },
)
