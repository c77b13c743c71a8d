"""The moves of the built-in games have their bounds on the struct, and only the API holds them."""

import msgspec
import pytest

from referee.games import rocket
from tests.support.api import ROCKET, Api, pointers

BID = {"type": "bid", "hex": "G6"}


@pytest.mark.parametrize(
    ("move", "field"),
    [
        (BID | {"shares": -1}, "shares"),
        (BID | {"shares": 1000}, "shares"),
        ({"type": "take_token", "city": "derby", "good": "coal"}, "good"),
    ],
)
def test_the_api_refuses_what_the_library_leaves_to_the_rules(move, field):
    api = Api(ROCKET)
    problem = api.refusal(api.start(), move)
    assert (problem["code"], pointers(problem)) == ("invalid_request", [f"/moves/0/{field}"])
    assert getattr(msgspec.convert(move, rocket.Move), field) == move[field]
