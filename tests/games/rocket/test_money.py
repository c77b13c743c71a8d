"""Sections 7 to 10 of the rules. The expected values are model-labelled, from the rules' text."""

import pytest

from tests.games.rocket.scene import (
    CALL,
    PASS,
    bid,
    board,
    extend,
    holdings,
    line,
    paid,
    place,
    scene,
)
from tests.support.api import ROCKET
from tests.support.table import Table

rule = pytest.mark.rule
TO_BLUE = {"red": "D10 E10"}  # F9 is next to blue's start town.


def reach_city(*counts, **options):
    tokens = ["D8:steel " * count for count in counts]
    return scene(board({"D8": ["steel"] * 9}), tokens=tokens, **options).play(extend("red", "C9"))


@rule("SR-7.1")
def test_a_city_pays_once_for_each_line():
    on = board({"D8": ["steel"] * 3}, starts={"red": "C10", "blue": "E7"})
    table = scene(on, tokens=["D8:steel", "D8:steel D8:steel", ""], same_line_twice=True)
    assert table.play(extend("red", "C9")).each("money") == [1000, 2000, 0]
    assert table.play(extend("red", "C8")).each("money") == [1000, 2000, 0]
    assert table.play(extend("blue", "E8")).each("money") == [2000, 4000, 0]


@rule("SR-7.2")
def test_a_town_counts_what_this_move_reached():
    on = board({"B7": None, "D7": ["steel"], "B9": ["steel"]})
    table = scene(on, paths={"red": "C9"}, stations=["", "C8", ""]).play(extend("red", "C8"))
    assert paid(table, "town", "B7") == {"Bob": 4000}


@rule("SR-7.2")
def test_a_start_town_pays_nothing():
    table = scene(paths=TO_BLUE | {"blue": "H10"}, stations=["E10", "", ""]).play(
        extend("red", "F9")
    )
    assert (table.events("locomotive_moved")[0]["new_places"], table.events("payout")) == (
        ["G10"],
        [],
    )


@rule("SR-7.3")
@pytest.mark.parametrize(
    ("counts", "money"),
    [
        ((0, 0, 0), [0, 0, 0]),
        ((0, 3, 0), [0, 2000, 0]),
        ((2, 2, 1), [1500, 1500, 0]),
        ((1, 1, 1), [1000, 1000, 1000]),
        ((1, 2, 1), [500, 2000, 500]),
    ],
)
def test_ties(counts, money):
    assert reach_city(*counts, rounding=1).each("money") == money


@rule("SR-7.4")
def test_each_part_is_rounded_down_after_the_split():
    table = reach_city(2, 2, 0)
    assert table.each("money") == [1000, 1000, 0]
    assert table.events("payout")[0]["text"] == (
        "D8 pays for its tokens. Ann and Bob tie with 2 tokens: (2,000 + 1,000) / 2 = 1,500, "
        "rounded down to 1,000 each."
    )
    assert paid(reach_city(1, 2, 1), "city", "D8") == {"Ann": 0, "Bob": 2000, "Cas": 0}


@rule("SR-8.1")
def test_the_line_that_moves_is_the_one_that_ends():
    table = scene(paths=TO_BLUE).play(extend("red", "F9"))
    assert line(table, "red") == {
        "id": "red", "status": "merged", "merged_into": "blue", "locomotive": None,
        "heading": None, "track": ["D10", "E10", "F9"], "pile": 0, "places": [],
    }  # fmt: skip
    assert table.state["tracks_left"] == 57


@rule("SR-8.2")
def test_a_merger_pays_for_its_own_places_after_the_veto():
    on = board({"D9": None, "E9": None, "G9": None})
    table = scene(on, paths=TO_BLUE, shares={"red": (2, 4, 0)})
    table.play(extend("red", "F9"), CALL, bid(2, "F9"), PASS)
    assert paid(table, "merger", "red") == {"Ann": 5000, "Bob": 2000}


@rule("SR-8.1")
@pytest.mark.parametrize(
    ("blue", "hex", "joins"),
    [("G10", "F9", "G10"), ("G9", "F9", "G9"), ("G9 G8", "F9", "G9"), ("G11 G12", "F10", "G11")],
)
def test_a_merger_names_the_first_rail_that_it_joins(blue, hex, joins):
    table = scene(paths=TO_BLUE | {"blue": blue}).play(extend("red", hex))
    assert [(e["hex"], e["joins_hex"]) for e in table.events("merged")] == [(hex, joins)]


@rule("SR-8.3")
def test_two_shares_become_one_even_from_an_empty_pile():
    table = scene(paths=TO_BLUE, shares={"red": (2, 1, 5), "blue": (15, 0, 0), "green": (0, 0, 0)})
    table.play(extend("red", "F9"), PASS, PASS)
    assert (holdings(table, "red"), holdings(table, "blue")) == ([0, 0, 0], [16, 0, 2])
    assert line(table, "blue")["pile"] == 0


@rule("SR-8.4")
def test_places_that_were_taken_over_do_not_pay_again():
    on = board({"G9": ["steel"]})
    table = scene(on, paths=TO_BLUE, tokens=["", "G9:steel", ""]).play(extend("red", "F9"))
    assert line(table, "blue")["places"] == ["C10", "G10", "G9"]
    assert table.play(extend("blue", "H9")).events("payout") == []


@rule("SR-9.1")
def test_a_line_that_can_reach_nothing_is_isolated_at_the_set_up():
    hexes = ["A1", "A2", "A3", "E1", "E2", "E3", "E4", "E5"]
    on = board(starts={"red": "A1", "blue": "E1", "green": "E5"}, hexes=hexes)
    table = Table(ROCKET, "start", {"players": ["Ann", "Bob"], "custom_board": on})
    assert [(e["type"], e.get("line"), e["ply"]) for e in table.position["events"]] == [
        ("isolated", "red", 0), ("turn_started", None, 0),
    ]  # fmt: skip


@rule("SR-9.1")
def test_a_turn_that_is_too_sharp_is_no_way_out():
    others = ["E1", "E2", "E3", "E4", "E5"]
    starts = {"red": "A1", "blue": "E1", "green": "E5"}
    for branch, town, status in [("B4", "C5", "active"), ("B3", "C3", "isolated")]:
        # From A4, heading south, B4 is a turn of 60 degrees. B3 can be entered only from A3.
        on = board({town: None}, starts, ["A1", "A2", "A3", "A4", branch, town, *others])
        table = scene(on, paths={"red": "A2 A3"}).play(extend("red", "A4"))
        assert line(table, "red")["status"] == status


@rule("SR-9.2")
def test_an_isolated_line_gives_no_share_but_can_be_vetoed_and_merge():
    table = scene(paths=TO_BLUE, shares={"red": (0, 2, 0)}, isolated=["red"])
    table.play(extend("red", "F10"))
    assert (holdings(table, "red"), table.to_act) == ([0, 2, 0], "Bob")
    assert line(table.play(PASS), "red")["status"] == "merged"


@rule("SR-10.1")
def test_the_endings():
    last_tile = scene(board(tracks=1), paths={"red": "C9"}).play(extend("red", "C8"))
    assert last_tile.position["result"]["reason"] == "tracks_used"
    one_over = scene(board(tracks=2), paths=TO_BLUE).play(extend("red", "F9"))
    assert (one_over.state["tracks_left"], one_over.state["phase"]) == (0, "over")
    no_shares = scene(board(shares=1)).play(extend("red", "C9"), extend("blue", "G9"))
    assert no_shares.position["result"] == {"reason": "one_line_left", "winners": ["Ann"]}


def last_move(**options):
    on = board({"D8": ["steel"] * 3, "A1": ["steel"] * 3, "B9": None}, tracks=3)
    table = scene(
        on,
        paths={"red": "C9 C8 C7"},
        shares={"red": (4, 0, 0), "green": (0, 1, 2)},
        stations=["C9", "C7", ""],
        tokens=["D8:steel D8:steel", "D8:steel", "A1:steel A1:steel A1:steel"],
        passengers=(0, 0, 1),
        isolated=["green"],
        **options,
    )
    return table.play(extend("red", "C6"))


@rule("SR-10.2")
def test_the_final_count_of_tokens():
    assert paid(last_move(), "final_tokens", "steel") == {"Ann": 6000, "Bob": 3000}
    assert paid(last_move(), "final_tokens", "passengers") == {"Cas": 6000}
    assert paid(last_move(tokens_second_prize=False), "final_tokens", "steel") == {
        "Ann": 6000,
        "Bob": 0,
    }
    assert paid(last_move(unconnected_tokens_score=True), "final_tokens", "steel") == {
        "Ann": 3000,
        "Cas": 6000,
    }
    text = last_move().events("payout")[0]["text"]
    assert text.endswith("Tokens of cities that no line reached are set aside.")


@rule("SR-10.3")
def test_the_final_count_of_stations():
    assert paid(last_move(), "final_stations", "red") == {"Ann": 2000, "Bob": 2000}


@rule("SR-10.4")
def test_the_final_count_of_shares():
    assert paid(last_move(), "final_shares", "red") == {"Ann": 3000}
    assert paid(last_move(rounding=500), "final_shares", "green") == {"Bob": 500, "Cas": 1000}


@rule("SR-10.5")
def test_ranks_follow_the_final_score_and_ties_share_them():
    table = scene(shares={"red": (0, 1, 1)}, rounding=1).play(place("A1"))
    standings = [(s["score"], s["final_score"], s["rank"]) for s in table.position["standings"]]
    assert standings == [(0, 0, 3), (0, 750, 1), (0, 750, 1)]
    assert last_move().position["result"]["winners"] == ["Ann"]
