"""Dice, draws and shuffles in an installed game, on the token routes and in the library."""

import hashlib
import hmac
from collections import Counter
from itertools import permutations

import pytest

from referee.conformance.subject import routes_of
from referee.core.errors import RefereeError
from referee.core.playthrough import start
from referee.core.rules.chance import SeededChance
from referee.installed.finding import served
from referee.plugin import Game, Refusal, Roll, Struct
from tests.installed.cant_stop import CantStop, Throw
from tests.installed.cards import CARDS, HighCard
from tests.installed.nim import Nim
from tests.installed.pig import Pig
from tests.support.api import YUKON, Api, pointers

ROLL, PLAYERS = {"type": "roll"}, ["Ann", "Bob"]
DEAL = ["c1", "d2", "s4", "h1", "h2", "h3"]


@pytest.fixture
def mountain():
    return routes_of(CantStop)


@pytest.fixture
def cards():
    return routes_of(HighCard)


def at_a_table(api, **body):
    return {"token": api.start(dice="table")["token"], **body}


@pytest.mark.parametrize(
    "body",
    [
        {"moves": [ROLL], "chance": ["3", "4", "2", "6"]},
        {"notation": "roll", "chance": [" 3", "4", "2", "6 "]},
        {"notation": "roll 3 4 2 6"},
        {"notation": "Ann: Roll 3 4 2 6."},
        {"notation": "roll 3 4", "chance": ["2", "6"]},
    ],
)
def test_a_throw_of_four_dice_is_one_move(mountain, body):
    after = mountain.ok("moves", at_a_table(mountain, **body, include=["chance", "played"]))
    assert (after["ply"], after["state"]["table"]["dice"]) == (1, [3, 4, 2, 6])
    assert (after["chance"], after["played"][0]["notation"]) == (["3", "4", "2", "6"], "roll")


@pytest.mark.parametrize(
    ("body", "code", "told"),
    [
        ({"moves": [ROLL]}, "chance_needed", "4 dice are to be thrown"),
        ({"notation": "roll 3 4 2"}, "chance_needed", "1 die is to be thrown"),
        ({"notation": "roll 3 4 2", "language": "nl"}, "chance_needed", "1 dobbelsteen"),
        ({"notation": "roll 3 4 2 7"}, "impossible_chance", '"7" cannot come up'),
        ({"notation": "roll 3 4 2 6 1"}, "invalid_request", "1 too many"),
        ({"moves": [ROLL], "chance": ["1"] * 6}, "invalid_request", "/chance/4"),
        ({"chance": ["1"]}, "invalid_request", "/chance/0"),
        ({"moves": [ROLL], "chance": [3, 4, 2, 6]}, "invalid_request", "/chance/0"),
        ({"notation": "stop 3"}, "illegal_move", "stop"),
    ],
)
def test_wrong_outcomes_are_refused_with_the_cause(mountain, body, code, told):
    problem = mountain.refused("moves", at_a_table(mountain, **body))
    assert problem["code"] == code
    assert told in problem["detail"]
    assert problem.get("move_index") == (None if code == "invalid_request" else 0)


def test_nobody_says_what_the_referee_throws(mountain, cards):
    token = {"token": mountain.start()["token"]}
    assert mountain.refused("moves", token | {"notation": "roll 6 6 6 6"})["rule"] == "ALL-3"
    listed = {"moves": [ROLL], "chance": ["6"] * 4}
    assert pointers(mountain.refused("moves", token | listed)) == ["/chance"]
    assert pointers(cards.refused("start", {"players": PLAYERS, "chance": DEAL})) == ["/chance"]


def test_a_long_game_can_be_typed_with_its_dice(mountain):
    """Two ones never fit once their column is won, so the game goes on."""
    opening = "roll 1 1 1 1, climb 2, stop"
    record = {"setup": {"players": PLAYERS}, "notation": opening + ", roll 1 1 1 1" * 150}
    assert mountain.ok("replay", record)["ply"] == 153


def test_a_deal_at_a_table_is_no_move(cards):
    setup = {"players": PLAYERS, "dice": "table"}
    first = cards.ok("start", setup | {"chance": [card.upper() for card in DEAL]})
    assert (first["ply"], first["state"]["table"]["hands"][0]) == (0, DEAL[:3])
    short = cards.refused("start", setup | {"chance": DEAL[:4]})
    assert (short["code"], short["detail"]) == (
        "chance_needed",
        "Say what came up. 2 are to be drawn: the hands.",
    )
    twice = cards.refused("start", setup | {"chance": [*DEAL[:5], "c1"]})
    assert twice["code"] == "impossible_chance"
    assert "move_index" not in twice
    assert pointers(cards.refused("start", setup | {"chance": [*DEAL, "s1"]})) == ["/chance/6"]


def played_out(api):
    include = {"include": ["chance", "played"]}
    now = api.start(**include)
    record = {"setup": {"players": PLAYERS}, "moves": [], "chance": now["chance"]}
    while now["legal_moves"]:
        now = api.ok("moves", {"token": now["token"], "moves": now["legal_moves"][:1], **include})
        record["moves"] += [each["move"] for each in now["played"]]
        record["chance"] += now["chance"]
    return record, now


def test_every_draw_can_be_checked_against_the_seed(cards):
    record, last = played_out(cards)
    dice, left = last["state"]["dice"], sorted(CARDS)
    seed = bytes.fromhex(dice["seed"])
    assert (hashlib.sha256(seed).hexdigest(), dice["rolls"]) == (dice["commitment"], len(CARDS))
    for number, card in enumerate(record["chance"]):
        digest = hmac.digest(seed, str(number).encode(), "sha256")
        fair = next(byte for byte in digest if byte < 256 - 256 % len(left))
        assert left.pop(fair % len(left)) == card


def test_a_client_can_keep_a_record(cards):
    record, last = played_out(cards)
    again = cards.ok("replay", record | {"include": ["chance"]})
    assert (again["state"]["table"], again["chance"]) == (last["state"]["table"], record["chance"])
    with_deal = record["setup"] | {"chance": record["chance"][:6]}
    assert cards.ok("replay", record | {"setup": with_deal})["token"] == again["token"]
    assert cards.ok("replay", {"setup": with_deal})["ply"] == 0
    later = record | {"setup": with_deal, "chance": record["chance"][6:]}
    assert pointers(cards.refused("replay", later)) == ["/chance"]
    short = cards.refused("replay", record | {"chance": record["chance"][:8]})
    assert (short["code"], short["move_index"]) == ("chance_needed", 2)
    assert pointers(cards.refused("replay", record | {"moves": []})) == ["/chance/6"]
    assert len(cards.ok("review", record)["plies"]) == len(record["moves"])


def test_two_deals_of_one_record_go_on_with_different_seeds(cards):
    def commitment(deal):
        replayed = cards.ok("replay", {"setup": {"players": PLAYERS}, "chance": deal})
        return replayed["state"]["dice"]["commitment"]

    assert commitment(DEAL) == commitment(DEAL) != commitment(DEAL[::-1])


@pytest.mark.parametrize("game", ["pig", "yukon"])
def test_a_roll_is_the_simplest_case(game):
    api = routes_of(Pig) if game == "pig" else Api(YUKON)
    now, moves = api.start(dice="table"), []
    while now["legal_moves"][-1]["type"] != "roll":
        moves.append(now["legal_moves"][0])
        now = api.play(now, moves[-1])
    record = {"setup": {"players": PLAYERS, "dice": "table"}, "include": ["chance"]}
    thrown = api.ok("replay", record | {"moves": [*moves, ROLL | {"die": 4}]})
    assert thrown["chance"] == ["4"]
    for roll in (ROLL, ROLL | {"die": 4}):
        assert api.ok("replay", record | {"moves": [*moves, roll], "chance": ["4"]}) == thrown
    assert api.refused("replay", record | {"moves": [*moves, ROLL]})["code"] == "die_required"


class Throws(Struct, frozen=True):
    dice: tuple[int, ...] = ()


class Sixes(Game[Throws, Roll]):
    """After the roll's own die, each six earns another."""

    id, name, designer, seats = "sixes", "Sixes", "Traditional", range(2, 3)
    uses_chance = True

    def start(self):
        return Throws()

    def to_act(self, state):
        return None if state.dice else 0

    def legal_moves(self, state):
        return [Roll()]

    def apply(self, state, move):
        dice = [move.die]
        while dice[-1] == 6:
            dice += self.chance.dice()
        return Throws(tuple(dice)), []

    def winners(self, state):
        return [0]


@pytest.mark.parametrize(
    ("body", "ruling"),
    [
        ({"moves": [ROLL], "chance": ["6", "6", "2"]}, [6, 6, 2]),
        ({"moves": [ROLL | {"die": 6}], "chance": ["6", "6", "2"]}, [6, 6, 2]),
        ({"notation": "roll 6 6 2"}, [6, 6, 2]),
        ({"notation": "roll 6 6", "chance": ["6", "2"]}, [6, 6, 6, 2]),
        ({"moves": [ROLL | {"die": 3}]}, [3]),
        ({"moves": [ROLL | {"die": 6}], "chance": ["2"]}, "impossible_chance"),
        ({"moves": [ROLL | {"die": 6}]}, "chance_needed"),
        ({"moves": [ROLL]}, "chance_needed"),
    ],
)
def test_a_roll_beside_other_chance_has_one_reading(body, ruling):
    api = routes_of(Sixes)
    answer = api.send("moves", at_a_table(api, **body)).json
    assert (answer.get("code") or answer["state"]["table"]["dice"]) == ruling


def test_a_game_without_chance_takes_none():
    nim = routes_of(Nim)
    assert nim.start(include=["chance"])["chance"] == []
    assert nim.ok("replay", {"setup": {"players": PLAYERS}, "chance": []})["ply"] == 0
    assert pointers(nim.refused("start", {"players": PLAYERS, "chance": ["1"]})) == ["/chance/0"]


def test_the_library_takes_a_seed_or_the_outcomes():
    rules = served(CantStop).newest
    seeded = start(rules, rules.Setup(PLAYERS), seed=b"secret").play([Throw()])
    table = start(rules, rules.Setup(PLAYERS, dice="table")).play([Throw()], chance=seeded.chance)
    assert table.position.table == seeded.position.table
    with pytest.raises(RefereeError, match="4 dice"):
        rules.apply(start(rules, rules.Setup(PLAYERS), seed=b"").position, Throw())


def test_chance_is_not_there_unless_declared_or_outside_a_move():
    class Undeclared(HighCard):
        uses_chance = False

    class Peeking(CantStop):
        def legal_moves(self, state):
            return [Throw()] * self.chance.dice()[0]

    for game in (Undeclared, Peeking):
        with pytest.raises(TypeError, match="uses_chance"):
            served(game)


def test_a_move_cannot_be_refused_after_its_throw():
    class Fussy(CantStop):
        def apply(self, state, move):
            raise Refusal("too_low", "CS-1", f"It would be {self.chance.dice()}.")

    with pytest.raises(TypeError, match="refuse nothing"):
        served(Fussy)


def chi_square(counts, kinds):
    mean = sum(counts.values()) / kinds
    return sum((count - mean) ** 2 for count in counts.values()) / mean + mean * (
        kinds - len(counts)
    )


def test_draws_and_shuffles_are_unbiased():
    """Each bound is passed by chance once in a thousand seeds. A plain remainder would pass it."""
    chance = SeededChance(b"seed")
    shuffles = Counter(tuple(chance.shuffle("abcd")) for _ in range(4_800))
    assert set(shuffles) == set(permutations("abcd"))
    assert chi_square(shuffles, 24) < 49.7
    assert chi_square(Counter(chance.dice(17_100, range(171))), 171) < 232.7
    wide = Counter(face // 10_000 for face in chance.dice(4_000, range(40_000)))
    assert chi_square(wide, 4) < 16.3
    hands = Counter(frozenset(chance.draw(range(6), 2)) for _ in range(3_000))
    assert chi_square(hands, 15) < 36.1
    loaded = Counter(chance.dice(3_000, ["blank", "blank", "hit"]))
    assert 1_900 < loaded["blank"] < 2_100


def test_a_draw_does_not_depend_on_how_the_things_are_kept():
    assert SeededChance(b"").draw(CARDS, 5) == SeededChance(b"").draw(set(CARDS), 5)
    with pytest.raises(ValueError, match="more things than there are"):
        SeededChance(b"").draw("ab", 3)
