"""Sections 1 to 5 of the rules. The expected values are model-labelled, from the rules' text."""

import pytest

from tests.games.rocket.scene import (
    CALL,
    PASS,
    bid,
    board,
    extend,
    holdings,
    line,
    place,
    scene,
    shift,
    take,
)
from tests.support.api import ROCKET
from tests.support.table import Table

rule = pytest.mark.rule
CITY = board({"A1": ["steel", "steel", "leather"]})


@rule("SR-1.1")
@pytest.mark.parametrize(
    ("start", "neighbours"), [("C5", "C4 D4 D5 C6 B5 B4"), ("D5", "D4 E5 E6 D6 C6 C5")]
)
def test_neighbours_and_headings(start, neighbours):
    on = board(starts={"red": start, "blue": "K10"})
    for hex, heading in zip(neighbours.split(), ["n", "ne", "se", "s", "sw", "nw"], strict=True):
        assert line(scene(on).play(extend("red", hex)), "red")["heading"] == heading


@rule("SR-1.1")
def test_the_edges_of_the_board_do_not_wrap_round():
    table = scene(board(starts={"red": "A1", "blue": "B12", "green": "L12"}))
    assert table.legal("extend", "line", "hex") == [
        "blue A12", "blue B11", "blue C12", "green K12", "green L11", "red A2", "red B1",
    ]  # fmt: skip


@rule("SR-1.1")
def test_unknown_things():
    table = scene(board({"A1": None}))
    table.refuses(place("M1"), "unknown_hex", "SR-1.1")
    table.refuses(extend("pink", "C9"), "unknown_line", "SR-1.1")
    table.refuses(take("A1", "steel"), "unknown_city", "SR-1.1")


@rule("SR-1.2")
def test_the_set_up():
    table = Table(ROCKET, "start", {"players": ["Ann", "Bob"]})
    assert (table.state["tracks_left"], table.state["passengers_left"]) == (60, 9)
    assert [each["pile"] for each in table.state["lines"]] == [16] * 7
    assert [len(city["tokens"]) for city in table.state["cities"]] == [3] * 12
    assert line(table, "gwr")["locomotive"] == "B14"
    assert table.each("money") == [0, 0]
    assert scene(board(tracks=5, shares=2)).state["tracks_left"] == 5


@rule("SR-1.3")
def test_a_start_town_is_a_rail_only_until_its_locomotive_leaves():
    waiting = scene(paths={"red": "D10 E10"}).play(extend("red", "F9"))
    assert line(waiting, "red")["merged_into"] == "blue"
    gone = scene(paths={"red": "D10 E10", "blue": "H10"}).play(extend("red", "F9"))
    assert line(gone, "red")["places"] == ["C10", "G10"]


@rule("SR-1.4")
def test_a_place_next_to_the_start_town_needs_a_rail_of_its_own():
    table = scene(board({"D9": None, "C11": None}))
    assert line(table, "red")["places"] == ["C10"]
    assert line(table.play(extend("red", "C9")), "red")["places"] == ["C10", "D9"]


@rule("SR-1.5")
def test_only_stations_on_the_rails_belong_to_a_line():
    table = scene(board({"D5": None}), paths={"red": "C9 C8 C7"}, stations=["C9", "B7", ""])
    assert table.play(extend("red", "C6")).each("money") == [2000, 0, 0]


@rule("SR-2.1")
def test_a_turn_is_two_actions_in_seat_order():
    table, order = scene(), []
    for hex in ["A1", "A3", "A5", "A7", "E1", "E3", "E5"]:
        order.append((table.to_act, table.state["actions_left"]))
        table.play(place(hex))
    assert order == [(name, left) for name in ("Ann", "Bob", "Cas") for left in (2, 1)] + [
        ("Ann", 2)
    ]


@rule("SR-2.1")
def test_the_turn_is_judged_before_the_phase_and_the_end_before_both():
    table = scene()
    table.refuses(PASS | {"player": "Bob"}, "not_your_turn", "SR-2.1")
    for move in (PASS, CALL, bid(1, "Z9")):
        table.refuses(move, "wrong_phase", "SR-2.1")
    over = Table(ROCKET, "start", {"players": ["Ann", "Bob"], "custom_board": board(tracks=0)})
    over.refuses(PASS | {"player": "Bob"}, "game_over", "SR-2.1")


@rule("SR-3.1")
def test_tokens_run_out():
    table = scene(CITY)
    assert table.legal("take_token", "good") == ["leather", "steel"]
    table.refuses(take("A1", "brewing"), "token_unavailable", "SR-3.1")
    table.play(take("A1", "steel"), take("A1", "steel"))
    table.refuses(take("A1", "steel"), "token_unavailable", "SR-3.1")
    assert table.state["cities"] == [{"id": "A1", "tokens": ["leather"]}]


@rule("SR-4.1")
def test_stations_run_out():
    scene(board(stations=1)).play(place("A1")).refuses(place("A5"), "no_station_left", "SR-4.1")


@rule("SR-4.2")
@pytest.mark.parametrize("hex", ["A1", "C9", "C7", "E1"])
def test_a_station_needs_an_empty_hex(hex):
    table = scene(CITY, paths={"red": "C9 C8 C7"}, stations=["", "E1", ""])
    table.refuses(place(hex), "hex_occupied", "SR-4.2")


@rule("SR-4.3")
def test_a_station_keeps_away_from_locomotives_and_stations():
    table = scene(CITY, paths={"red": "C9 C8 C7"}, stations=["", "H8", ""])
    table.refuses(place("C6"), "next_to_locomotive", "SR-4.3")
    table.refuses(place("K9"), "next_to_locomotive", "SR-4.3")
    assert (
        table.refuses(place("H7"), "next_to_station", "SR-4.3")
        == "H7 is next to Bob's station on H8."
    )
    assert table.play(place("B9"), place("A2")).each("stations")[0] == ["B9", "A2"]


@rule("SR-4.4")
def test_moving_a_station():
    table = scene(paths={"red": "C9 C8"}, stations=["C9 E3", "E5", ""])
    table.refuses(shift("E5", "A1"), "not_your_station", "SR-4.4")
    table.refuses(shift("C9", "A1"), "station_connected", "SR-4.4")
    table.refuses(shift("E3", "E3"), "hex_occupied", "SR-4.4")
    table.refuses(shift("E3", "E4"), "next_to_station", "SR-4.3")
    assert table.play(shift("E3", "E2")).each("stations")[0] == ["C9", "E2"]


@rule("SR-5.1")
def test_a_locomotive_turns_by_60_degrees_at_most():
    table = scene(paths={"red": "C9"})
    assert [move for move in table.legal("extend", "line", "hex") if "red" in move] == [
        "red B8",
        "red C8",
        "red D8",
    ]
    table.refuses(extend("red", "D9"), "out_of_reach", "SR-5.1")
    table.refuses(extend("red", "C7"), "out_of_reach", "SR-5.1")


@rule("SR-5.1")
def test_a_merged_line_stays_put():
    table = scene(paths={"red": "D10 E10"}, same_line_twice=True).play(extend("red", "F9"))
    table.refuses(extend("red", "G9"), "line_merged", "SR-5.1")


@rule("SR-5.2")
def test_a_locomotive_enters_no_place_and_no_rail():
    scene(board({"C9": None})).refuses(extend("red", "C9"), "hex_occupied", "SR-5.2")
    looped = scene(paths={"red": "C9 C8 D7 E8 E9 D9"})
    looped.refuses(extend("red", "C9"), "hex_occupied", "SR-5.2")


@rule("SR-5.3")
def test_a_hex_next_to_two_other_lines():
    on = board(starts={"red": "C10", "blue": "B7", "green": "D7"})
    scene(on, paths={"red": "C9"}).refuses(extend("red", "C8"), "touches_two_lines", "SR-5.3")


@rule("SR-5.3")
def test_lines_that_have_merged_count_as_one():
    on = board(starts={"red": "C10", "blue": "B7", "green": "D7", "pink": "K1"})
    table = scene(on, paths={"red": "C9"}).play(extend("blue", "C7"), extend("red", "C8"))
    assert [each["merged_into"] for each in table.state["lines"]] == ["green", "green", None, None]


@rule("SR-5.4")
def test_one_line_twice_needs_the_option():
    table = scene().play(extend("red", "C9"))
    assert "already extended Red" in table.refuses(
        extend("red", "C8"), "line_already_extended", "SR-5.4"
    )
    assert (
        scene(same_line_twice=True).play(extend("red", "C9"), extend("red", "C8")).to_act == "Bob"
    )


@rule("SR-5.5")
def test_the_order_of_an_extension():
    on = board({"E9": None, "G9": ["steel"]}, starts={"red": "C10", "blue": "G10"})
    table = scene(on, paths={"red": "D10 E10"}, stations=["", "F9", ""]).play(extend("red", "F9"))
    assert table.story[:7] == [
        "extension_proposed", "share_taken", "locomotive_moved", "passenger_taken",
        "payout", "payout", "merged",
    ]  # fmt: skip
    assert [payout["reason"] for payout in table.events("payout")[:3]] == [
        "city",
        "merger",
        "final_tokens",
    ]
    assert table.story[-1] == "game_over"


@rule("SR-5.5")
def test_a_start_town_takes_no_tile_and_an_empty_pile_gives_no_share():
    table = scene(shares={"red": (16, 0, 0)}, same_line_twice=True).play(extend("red", "C9"))
    assert (table.state["tracks_left"], holdings(table, "red")) == (60, [16, 0, 0])
    assert line(table.play(extend("red", "C8")), "red")["track"] == ["C9"]


@rule("SR-5.6")
@pytest.mark.parametrize(
    ("stations", "taken", "after"),
    [
        (["", "C9", ""], (0, 0, 0), 1),
        (["C9", "", ""], (0, 0, 0), 0),
        (["", "C9", ""], (0, 4, 5), 0),
    ],
)
def test_a_passenger_for_a_rivals_station(stations, taken, after):
    table = scene(stations=stations, passengers=taken).play(extend("red", "C9"))
    assert table.each("passengers")[0] == after


@rule("SR-5.6")
def test_no_passenger_when_a_rival_wins_the_veto_for_the_same_hex():
    table = scene(stations=["", "", "C9"], shares={"red": (0, 2, 0)})
    assert table.play(extend("red", "C9"), CALL, bid(2, "C9")).each("passengers") == [0, 0, 0]
