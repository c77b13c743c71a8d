"""Section 6 of the rules. The expected values are model-labelled, from the rules' text."""

import pytest

from tests.games.rocket.scene import CALL, PASS, bid, extend, holdings, line, scene

rule = pytest.mark.rule


def proposed(*shares, **more):
    """Ann has just taken a share, and wants red on C8."""
    return scene(paths={"red": "C9"}, shares={"red": shares}, **more).play(extend("red", "C8"))


@rule("SR-6.1")
def test_shareholders_are_asked_in_turn():
    assert proposed(3, 0, 0).state["veto"] is None
    assert proposed(0, 0, 1).to_act == "Cas"
    table = proposed(0, 1, 1)
    assert (table.to_act, table.position["legal_moves"]) == ("Bob", [PASS, CALL])
    assert line(table, "red")["locomotive"] == "C9"
    table.refuses(bid(1, "C8"), "wrong_phase", "SR-2.1")
    assert line(table.play(PASS, PASS), "red")["locomotive"] == "C8"


@rule("SR-6.2")
def test_bidding_begins_at_the_movers_left_whoever_called():
    table = proposed(0, 2, 3).play(PASS, CALL)
    assert table.to_act == "Bob"
    assert table.legal("bid", "shares", "hex") == ["1 B8", "1 C8", "1 D8", "2 B8", "2 C8", "2 D8"]
    table.refuses(bid(0, "D8"), "bid_too_low", "SR-6.2")
    table.refuses(bid(3, "D8"), "not_enough_shares", "SR-6.2")
    table.refuses(bid(1, "D9"), "out_of_reach", "SR-5.1")
    table.play(bid(2, "D8")).refuses(bid(2, "B8"), "bid_too_low", "SR-6.2")


@rule("SR-6.2")
def test_a_player_who_cannot_beat_the_bid_is_not_asked():
    assert proposed(5, 2, 2).play(CALL, bid(2, "D8")).to_act == "Ann"


@rule("SR-6.3")
def test_the_mover_defends_by_matching_with_the_new_share():
    table = proposed(1, 2, 0).play(CALL, bid(2, "D8"))
    assert table.legal("bid", "shares", "hex") == ["2 C8"]
    table.refuses(bid(1, "C8"), "bid_too_low", "SR-6.3")
    table.refuses(bid(2, "B8"), "must_defend_hex", "SR-6.3")
    table.play(bid(2, "C8"))
    assert (line(table, "red")["locomotive"], holdings(table, "red")) == ("C8", [0, 2, 0])


@rule("SR-6.3")
def test_without_a_bid_the_move_stands_at_no_cost():
    table = proposed(0, 1, 0).play(CALL, PASS)
    assert (line(table, "red")["locomotive"], holdings(table, "red")) == ("C8", [1, 1, 0])
    assert "veto_won" not in table.story


@rule("SR-6.4")
def test_only_the_winner_pays():
    table = proposed(0, 1, 3).play(CALL, bid(1, "B8"), bid(2, "D8"))
    assert (line(table, "red")["locomotive"], line(table, "red")["pile"]) == ("D8", 13)
    assert holdings(table, "red") == [1, 1, 1]


@rule("SR-6.4")
def test_the_pile_never_holds_more_than_it_began_with():
    table = proposed(0, 5, 0, piles={"red": 15}).play(CALL, bid(5, "D8"))
    assert line(table, "red")["pile"] == 16
