"""The referee's dice."""

import hashlib
import hmac
from collections import Counter

from referee.core.rules.chance import SeededChance
from tests.games.yukon.scene import board, new_game, start
from tests.support.api import YUKON, Api

api = Api(YUKON)
ROLL = {"type": "roll"}


def test_the_seed_is_shown_at_the_end_and_fixed_every_throw():
    position, throws = api.start(custom_board=board()), []
    commitment = position["state"]["dice"]["commitment"]
    while position["legal_moves"]:
        assert position["state"]["dice"] == {
            "source": "referee",
            "rolls": len(throws),
            "commitment": commitment,
            "seed": None,
        }
        position = api.play(position, position["legal_moves"][0])
        throws += [event["die"] for event in position["events"] if event["type"] == "rolled"]
    seed = bytes.fromhex(position["state"]["dice"]["seed"])
    assert hashlib.sha256(seed).hexdigest() == commitment
    digests = [hmac.digest(seed, str(n).encode(), "sha256") for n in range(len(throws))]
    assert throws == [next(byte for byte in digest if byte < 252) % 6 + 1 for digest in digests]
    assert position["game_id"] not in seed.hex()


def test_the_same_roll_gives_the_same_throw():
    table = new_game(dice="referee").play(start("a"), start("o"))
    assert api.play(table.position, ROLL) == api.play(table.position, ROLL)


def test_each_game_has_a_seed_of_its_own():
    assert api.start()["state"]["dice"]["commitment"] != api.start()["state"]["dice"]["commitment"]


def test_a_record_brings_its_own_throws_and_then_the_referee_throws():
    record = {
        "setup": {"players": ["Ann", "Bob"], "custom_board": board()},
        "moves": [start("a"), start("o")],
    }
    problem = api.refused("replay", record | {"moves": [*record["moves"], ROLL]})
    assert (problem["code"], problem["move_index"]) == ("die_required", 2)
    rolled = api.ok("replay", record | {"moves": [*record["moves"], ROLL | {"die": 5}]})
    assert (rolled["state"]["pips"], rolled["state"]["dice"]["rolls"]) == (5, 0)
    assert api.ok("replay", record)["legal_moves"] == [ROLL]


def test_import_begins_a_new_seed_whatever_the_state_says():
    state = new_game(dice="referee").play(start("a"), start("o"), ROLL).state
    forged = state | {"dice": state["dice"] | {"seed": "00" * 32, "rolls": -1, "commitment": 5}}
    dice = api.ok("import", {"state": forged, "custom_board": board()})["state"]["dice"]
    assert (dice["rolls"], dice["seed"]) == (0, None)
    assert dice["commitment"] not in (
        state["dice"]["commitment"],
        hashlib.sha256(bytes(32)).hexdigest(),
    )


def test_the_faces_come_up_evenly():
    counts = Counter(SeededChance(bytes(32), rolls)() for rolls in range(6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in counts.values())
