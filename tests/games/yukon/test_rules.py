"""Each rule of Gold am Yukon. The expected values are model-labelled, from the rules' text."""

import pytest

from tests.games.yukon.scene import (
    board,
    chains,
    claim,
    enter,
    new_game,
    roll,
    scene,
    start,
    step,
    steps,
)

rule = pytest.mark.rule


@rule("GY-1.1")
def test_neighbours_follow_each_other_in_a_ring():
    assert steps(scene("a", "x").play(roll(2))) == ["a b", "a f"]
    table = scene("c", "x").play(roll(2))
    assert steps(table) == ["c b", "c d", "c g"]
    table.refuses(step("c", "q"), "unknown_field", "GY-1.1")
    table.refuses(claim("Z", "c"), "unknown_claim", "GY-1.1")


@rule("GY-1.2")
def test_a_field_holds_one_stone():
    assert new_game(custom_board=None).each("reserve") == [12, 12]
    table = scene("fab", "cgh").play(roll(2))
    table.refuses(step("f", "c"), "field_occupied", "GY-1.2")


@rule("GY-1.2")
def test_a_chain_beside_itself_makes_no_new_link():
    table = scene("cghijkde", "x").play(roll(2))  # c is next to d, in the middle of the chain.
    assert steps(table) == ["c f", "e b"]


@rule("GY-1.3")
def test_start_stones():
    table = new_game()
    table.refuses(start("b"), "not_a_start_field", "GY-1.3")
    table.play(start("a")).refuses(start("a"), "field_occupied", "GY-1.2")
    assert (table.story, table.legal("start", "field")) == (["stone_placed"], ["o", "u", "x"])
    table.play(start("o"))
    assert (table.each("reserve"), table.state["phase"], table.to_act) == ([2, 2], "roll", "Ann")


@rule("GY-2.1")
def test_a_turn_opens_with_a_roll():
    table = scene("abc", "x")
    table.refuses(roll(2) | {"player": "Bob"}, "not_your_turn", "GY-2.1")
    table.refuses(step("a", "d"), "wrong_phase", "GY-2.1")
    table.play(roll(2)).refuses(enter("c", "d"), "wrong_phase", "GY-2.1")
    table.play(step("a", "d"), step("b", "e"), roll(1)).refuses(
        step("x", "y"), "wrong_phase", "GY-2.1"
    )
    ended = scene("m", "x").play(roll(2), claim("R", "m"))
    ended.refuses(roll(2) | {"player": "Ann"}, "game_over", "GY-2.1")


@rule("GY-2.2")
def test_who_says_what_the_die_shows():
    table = scene("abc", "x")
    assert table.position["legal_moves"] == [roll(die) for die in range(1, 7)]
    table.refuses({"type": "roll"}, "die_required", "GY-2.2")
    table = scene("abc", "x", dice="referee")
    assert table.position["legal_moves"] == [{"type": "roll"}]
    table.refuses(roll(3), "die_not_allowed", "GY-2.2")


@rule("GY-2.3")
def test_every_1_earns_another_throw_until_a_pip_is_spent():
    table = scene("abc", "x").play(roll(1), roll(1), roll(4))
    assert (table.state["pips"], table.state["may_roll"]) == (6, False)
    scene("abc", "x").play(roll(1), roll(1), step("a", "d")).refuses(
        roll(2), "wrong_phase", "GY-2.1"
    )
    scene("a", "x", on=board()).play(roll(1)).refuses(roll(2), "wrong_phase", "GY-2.1")


@rule("GY-2.4")
def test_pips_lapse_only_when_no_move_is_left():
    table = scene("x", "a", on=board(5)).play(roll(6), enter("x", "y"), enter("y", "z"))
    assert table.events("pips_lapsed")[0]["pips"] == 4
    shut_in = scene("a", "b", "f").play(roll(3))
    assert shut_in.position["legal_moves"] == [claim("P", "a")]


@rule("GY-2.5")
def test_a_team_that_cannot_act_is_skipped():
    table = scene("abcd", "xyz", "mnop").play(roll(2), step("a", "e"), step("b", "f"))
    assert (table.story[-2:], table.to_act) == (["turn_skipped", "turn_started"], "Cas")


@rule("GY-3.1")
def test_stones_come_in_at_either_end():
    table = scene("a", "x", on=board(5)).play(roll(6), enter("a", "b"), enter("a", "f"))
    assert chains(table)[0] == "fab"
    table.refuses(enter("a", "c"), "not_an_end", "GY-3.1")
    table.refuses(enter("b", "e"), "not_adjacent", "GY-3.1")
    table.refuses(enter("b", "a"), "field_occupied", "GY-1.2")


@rule("GY-3.2")
def test_the_turn_ends_with_the_last_stone():
    table = scene("ab", "x", on=board()).play(roll(5), enter("b", "c"))
    assert (table.events("pips_lapsed")[0]["pips"], table.to_act) == (4, "Bob")


@rule("GY-4.1")
def test_the_rear_stone_goes_to_the_front():
    table = scene("abc", "x").play(roll(3))
    table.refuses(step("b", "d"), "not_an_end", "GY-4.1")
    table.refuses(step("a", "f"), "not_adjacent", "GY-4.1")
    assert chains(table.play(step("c", "f")))[0] == "baf"


@rule("GY-4.2")
def test_later_steps_keep_the_direction():
    table = scene("abc", "x").play(roll(3))
    assert steps(table) == ["a d", "a g", "c f"]
    table.play(step("a", "g")).refuses(step("g", "a"), "wrong_direction", "GY-4.2")


@rule("GY-4.3")
def test_a_team_turns_round_at_a_rival():
    assert steps(scene("ab", "hi").play(roll(4), step("a", "c"), step("b", "g"))) == ["g b", "g d"]
    assert steps(scene("ab", "gh").play(roll(4), step("a", "c"))) == ["b d", "c a"]


@rule("GY-4.4")
def test_a_closed_loop_steps_onto_its_own_rear():
    table = scene("xyz", "a").play(roll(3))
    assert steps(table) == ["x x", "z z"]
    assert (chains(table.play(step("x", "x")))[0], steps(table)) == ("yzx", ["y y"])
    assert table.events("stepped")[0]["text"].endswith("round the loop: the stone on x now leads.")
    scene("xy", "a").play(roll(3)).refuses(step("x", "x"), "field_occupied", "GY-4.4")


@rule("GY-4.4")
def test_a_single_stone_goes_back_only_by_turning_round():
    table = scene("a", "x").play(roll(3), step("a", "b"))
    assert table.state["came_from"] == "a"
    table.refuses(step("b", "a"), "wrong_direction", "GY-4.4")
    assert steps(scene("a", "c").play(roll(3), step("a", "b"))) == ["b a"]


@rule("GY-5.1")
def test_a_claim_needs_the_whole_chain_on_its_ring():
    table = scene("cd", "ab").play(roll(2))
    assert table.legal("claim", "claim", "guard") == ["P c", "P d", "Q c", "Q d"]
    table.refuses(claim("X", "c"), "not_enclosed", "GY-5.1")
    table.play(claim("P", "c"), roll(2)).refuses(claim("P", "a"), "claim_taken", "GY-5.1")


@rule("GY-5.2")
def test_claiming_costs_a_pip_and_ends_the_turn():
    table = scene("abc", "x").play(roll(4), claim("P", "a"))
    assert (table.events("pips_lapsed")[0]["pips"], table.to_act) == (3, "Bob")
    assert scene("bc", "x").play(roll(1), step("b", "g")).to_act == "Bob"


@rule("GY-5.3")
def test_the_guard_is_the_rear_stone():
    table = scene("abc", "x").play(roll(4), step("c", "f"))
    table.refuses(claim("P", "f"), "wrong_guard", "GY-5.3")
    assert chains(table.play(claim("P", "b")))[0] == "af"


@rule("GY-5.4")
def test_the_claim_worth_6_takes_the_whole_team():
    table = scene("mno", "x", "u").play(roll(1), claim("R", "o"))
    assert table.events("claimed")[0]["guards"] == ["m", "n", "o"]
    table.play(roll(1), enter("x", "y"), roll(1), enter("u", "v"))
    assert (table.to_act, table.each("nuggets")) == ("Bob", [6, 0, 0])
    assert "turn_skipped" not in table.story


@rule("GY-6.1")
def test_the_endings():
    last = scene("ab", "cd", on=board(2, {"P": "abcdef"}, "ad")).play(roll(2), claim("P", "a"))
    alone = scene("mn", "ab").play(roll(2), claim("R", "m"))
    idle = scene("ab", "xy", idle_turns=58).play(roll(1), step("a", "c"))
    assert idle.position["result"] is None
    idle.play(roll(1), step("x", "z"))
    reasons = [table.position["result"]["reason"] for table in (last, alone, idle)]
    assert reasons == ["all_claimed", "one_team_left", "no_progress"]


@rule("GY-6.1")
def test_idle_turns_count_finished_turns():
    table = scene("a", "xyz", on=board(), idle_turns=5).play(roll(2), enter("a", "b"))
    assert table.state["idle_turns"] == 5
    assert table.play(enter("b", "c")).state["idle_turns"] == 0


@rule("GY-6.2")
def test_a_tie_shares_the_win():
    table = scene("a", "u", "x", claims=("", "", "")).play(
        roll(1), claim("P", "a"), roll(1), claim("Y", "u")
    )
    assert table.position["result"]["winners"] == ["Ann", "Bob"]
    assert [standing["rank"] for standing in table.position["standings"]] == [1, 1, 3]
