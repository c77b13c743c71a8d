"""Payouts, warnings and winners for authors."""

import math
from fractions import Fraction
from itertools import product
from typing import ClassVar, Literal

import pytest

from referee.conformance.subject import routes_of
from referee.core.language import speaking
from referee.games.rocket.events import Paid
from referee.plugin import (
    Count,
    Game,
    Holder,
    Move,
    Payout,
    Players,
    Struct,
    TableCount,
    TableScore,
    Unordered,
    majority,
    optional,
    too_many,
)
from tests.installed.nim import Nim
from tests.support.api import pointers

Crop = Literal["rye", "oats"]
NAMES = ["Ann", "Bob", "Cas"]


class Farmer(Holder):
    sacks: dict[Crop, Count] = {}  # noqa: RUF012


class Harvest(Struct):
    players: Players[Farmer]


def paid(names, sacks):
    return majority(sacks, 10, 5).payout(names, "market", "FA-1", "rye", "Rye is sold.")


def market(harvest):
    names = [each.name for each in harvest.players]
    sacks = [each.sacks.get("rye", 0) for each in harvest.players]
    warnings = too_many("too_much_rye", "/players/{}/sacks/rye", sacks, 9)
    return TableScore(dict.fromkeys(names, 1), [paid(names, sacks)], warnings)


def plain(harvest):
    return {each.name: sum(each.sacks.values()) for each in harvest.players}


class Barn(Struct, frozen=True):
    is_sold: bool


class Sell(Move, frozen=True):
    crops: Unordered[Crop] = optional(())
    cheap: bool = optional(False)


EXAMPLE = Harvest([Farmer("Ann", {"rye": 2})])


class Farm(Game[Barn, Sell]):
    id, name, designer, seats = "farm", "Farm", "Traditional", range(2, 3)
    events = (Payout,)
    table_counts: ClassVar = {
        "market": TableCount(EXAMPLE, market),
        "round": TableCount(EXAMPLE, plain),
        "final": TableCount(EXAMPLE, market),
        "winter": TableCount(EXAMPLE, market, final=True),
    }

    def start(self):
        return Barn(False)

    def to_act(self, state):
        return None if state.is_sold else 0

    def legal_moves(self, state):
        lots = [(), ("rye",), ("rye", "rye"), ("rye", "oats")]
        return [Sell(crops, cheap) for crops in lots for cheap in (False, True)]

    def apply(self, state, move):
        return Barn(True), [paid(self.players, [2, 1])]

    def scores(self, state):
        return [10, 5] if state.is_sold else [0, 0]


class Tallied(Nim):
    table_counts: ClassVar = {
        "tally": TableCount(EXAMPLE, plain),
        "round": TableCount(EXAMPLE, plain, final=False),
        "market": TableCount(EXAMPLE, market),
    }


farm = routes_of(Farm)


def harvest(*sacks, names=NAMES):
    players = zip(names, sacks, strict=False)
    return {"players": [{"name": name, "sacks": {"rye": count}} for name, count in players]}


@pytest.mark.parametrize(("round_up", "both"), [*product([False, True], repeat=2)])
def test_a_majority_pays_each_place_its_rounded_part(round_up, both):
    for holdings in product(range(4), repeat=4):
        ranked = sorted(filter(None, holdings), reverse=True)
        prizes = [700 + 350 * (both and len(ranked) == 1), 350, 0, 0]
        expected = []
        for holding in holdings:
            own = [prize for prize, each in zip(prizes, ranked, strict=False) if each == holding]
            part = Fraction(sum(own), 100 * len(own) or 1)
            expected.append(100 * (math.ceil if round_up else math.floor)(part))
        found = majority(holdings, 700, 350, unit=100, round_up=round_up, sole_takes_both=both)
        assert found.amounts == expected, holdings


@pytest.mark.parametrize(
    ("holdings", "language", "text"),
    [
        ([0, 0, 0], "en", "Nobody is paid."),
        ([0, 4, 0], "en", "Bob takes both prizes with 4: 3,000 + 1,500 = 4,500."),
        ([0, 4, 0], "nl", "Bob krijgt beide prijzen met 4: 3.000 + 1.500 = 4.500."),
        (
            [2, 2, 1],
            "en",
            "Ann and Bob tie with 2: (3,000 + 1,500) / 2 = 2,250, rounded up to 2,300 each.",
        ),
        (
            [3, 1, 1],
            "nl",
            "Ann is eerste met 3: 3.000. Bob en Cas delen de tweede plaats met 1: "
            "1.500 / 2 = 750, naar boven afgerond op 800 per persoon.",
        ),
    ],
)
def test_a_payout_gives_its_sum_in_words(holdings, language, text):
    decided = majority(holdings, 3000, 1500, unit=100, round_up=True, sole_takes_both=True)
    with speaking(language):
        assert decided.payout(NAMES, "merger", "X-1").text == text


def test_a_payout_event_has_the_fields_of_the_rockets_and_of_a_tables():
    event = farm.play(farm.start(), {"type": "sell"})["events"][0]
    assert event.keys() == {"type", *Paid.__struct_fields__}
    (payout,) = farm.ok("score/market", harvest(2, 1))["payouts"]
    assert event == payout | {"type": "payout", "ply": 1}
    assert payout["text"] == "Rye is sold. Ann is first with 2: 10. Bob is second with 1: 5."


def test_a_table_gets_its_totals_and_its_warnings():
    score = farm.ok("score/market", harvest(4, 6, 0))
    assert [(each["score"], each["rank"]) for each in score["standings"]] == [
        (6, 2),
        (11, 1),
        (1, 3),
    ]
    assert score["warnings"] == [
        {
            "code": "too_much_rye",
            "pointer": "/players/1/sacks/rye",
            "text": "That makes 10, and the game has 9.",
        }
    ]


def test_only_a_final_count_has_winners():
    def with_winners(api):
        kinds = api.game.contract.table_routes
        return [kind for kind in kinds if api.ok(f"score/{kind}", harvest(1, 2))["winners"]]

    assert with_winners(farm) == ["final", "winter"]
    assert with_winners(routes_of(Tallied)) == ["tally"]


@pytest.mark.parametrize("kind", ["market", "round"])
@pytest.mark.parametrize("name", ["Ann", " ANN", "", " ", "a\x00", "a" * 41, "\ud800", 7])
def test_a_name_that_the_rockets_table_refuses_is_refused(kind, name):
    problem = farm.refused(f"score/{kind}", harvest(1, 2, names=["Ann", name]))
    assert (problem["status"], pointers(problem)) == (422, ["/players/1/name"])


def test_the_keys_of_a_count_match_in_any_letter_case_and_once():
    def body(**sacks):
        return {"players": [{"name": "Ann", "sacks": sacks}]}

    assert farm.ok("score/market", body(RYE=2)) == farm.ok("score/market", body(rye=2))
    for sacks in ({"rye": 1, "Rye": 1}, {"Rye": -1}, {"oats": 1, "corn": 1}):
        problem = farm.refused("score/market", body(**sacks))
        assert pointers(problem) == [f"/players/0/sacks/{[*sacks][-1]}"]


@pytest.mark.parametrize(
    ("typed", "crops", "cheap"),
    [
        ("sell", [], False),
        ("sell Rye", ["rye"], False),
        ("sell rye rye true", ["rye", "rye"], True),
        ("sell oats rye", ["rye", "oats"], False),
        ("sell oats rye CHEAP", ["rye", "oats"], True),
        ('sell "oats rye" true', ["rye", "oats"], True),
        ('sell "" true', [], True),
        (r'sell "[\"rye\"]" false', ["rye"], False),
    ],
)
def test_several_words_and_a_flag_are_typed_plainly(typed, crops, cheap):
    body = {"token": farm.start()["token"], "notation": typed, "include": ["played"]}
    (played,) = farm.ok("moves", body)["played"]
    assert played["move"] == {"type": "sell", "crops": crops, "cheap": cheap}


def test_the_full_form_of_unordered_words_has_spaces():
    labels = farm.start(include=["labels"])["labels"][::2]
    lots = ('""', "rye", '"rye rye"', '"rye oats"')
    assert [each["notation"] for each in labels] == [f"sell {lot} false" for lot in lots]


class Swap(Move, frozen=True):
    crops: Unordered[Crop | None]


class Fallow(Game[Barn, Swap]):
    id, name, designer, seats = "fallow", "Fallow", "Traditional", range(2, 3)
    start, to_act, scores = Farm.start, Farm.to_act, Farm.scores

    def legal_moves(self, state):
        return [Swap(("rye", None))]

    def apply(self, state, move):
        return Barn(True), []


def test_unordered_items_that_are_not_all_words_are_written_as_json():
    api = routes_of(Fallow)
    start = api.start(include=["labels"])
    (label,) = start["labels"]
    assert label["notation"] == r'swap "[\"rye\",null]"'
    assert api.ok("moves", {"token": start["token"], "notation": label["notation"]})["ply"] == 1
