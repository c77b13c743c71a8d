"""The play page's set-up, board and notices."""

import copy

import pytest
from playwright.sync_api import expect

from tests.fixtures.play.screen import Screen, case
from tests.support.api import ROCKET, YUKON
from tests.support.browser import PHONE, assert_accessible, assert_fits

PEOPLE = {"Ann": "", "Bob": ""}


def test_the_set_up_sends_the_options_and_shows_what_is_refused(phone):
    screen = Screen(phone)
    choices = {"rounded down to": "500", "twice in a turn": "Allowed"}
    screen.fill_in(ROCKET, {"Zoë": "", "ZOË": "", "": "strong"}, choices=choices)
    screen.press("Start the game")
    expect(screen.alert).to_contain_text("repeats")
    expect(phone.get_by_label("Name of player 2")).to_have_attribute("aria-invalid", "true")
    assert_fits(phone)
    assert_accessible(phone)

    phone.get_by_label("Name of player 2").fill("Cas")
    screen.press("Start the game")
    screen.wait_for_ply(0)
    kept = screen.kept()
    assert kept["levels"] == [None, None, "strong"]
    assert kept["record"]["setup"]["players"] == ["Zoë", "Cas", "Ann"]
    assert kept["record"]["setup"]["options"] == {
        "tokens_second_prize": True,
        "unconnected_tokens_score": False,
        "same_line_twice": True,
        "rounding": 500,
    }


def test_a_piece_shows_where_it_may_go_and_a_hint_is_marked(phone):
    screen = Screen(phone).start(ROCKET, PEOPLE)
    targets = phone.locator(".marks .target")
    screen.tap(screen.spot("hex", "H6"))
    expect(targets).to_have_count(6)
    screen.press("Cancel")
    expect(targets).to_have_count(0)

    move = screen.hint()
    if "hex" in move:
        outline = screen.spot("hex", move["hex"]).get_attribute("d")
        expect(phone.locator(".marks .hint")).to_have_attribute("d", outline)
    expect(phone.locator(".marks .hint")).to_have_count(1)
    assert_accessible(phone)
    screen.press("Do that")
    screen.wait_for_ply(1)
    assert screen.kept()["record"]["moves"] == [move]

    screen.press("Menu")
    screen.tap(phone.get_by_text("The rules"))
    expect(phone.get_by_role("dialog")).to_contain_text("SR-5.1")
    assert_accessible(phone)


def test_small_fields_take_a_near_miss_and_zoom_in_when_in_doubt(phone):
    screen = Screen(phone).start(YUKON, PEOPLE, choices={"Who throws": "We do, at the table"})
    box = screen.spot("field", "C1.12").bounding_box()
    phone.touchscreen.tap(box["x"] - 6, box["y"] + box["height"] / 2)
    screen.wait_for_ply(1)
    screen.make({"type": "start", "field": "E7.6"})
    screen.make({"type": "roll", "die": 3})

    field = screen.spot("field", "C1.1")
    field.tap()
    assert field.bounding_box()["width"] >= 24
    assert screen.ply == 3
    field.tap()
    screen.wait_for_ply(4)
    assert screen.kept()["record"]["moves"][-1]["field"] == "C1.1"
    assert_fits(phone)


def test_a_pinch_zooms_the_board(phone):
    screen = Screen(phone).start(YUKON, PEOPLE)
    claim, touch = screen.spot("claim", "D4"), phone.context.new_cdp_session(phone)
    before = claim.bounding_box()
    x, y = before["x"] + before["width"] / 2, before["y"] + before["height"] / 2
    for kind, spread in [("touchStart", 30), ("touchMove", 60), ("touchMove", 90)]:
        points = [{"x": x - spread, "y": y}, {"x": x + spread, "y": y}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    phone.wait_for_function(
        "wide => document.querySelector('[data-claim=D4]').getBoundingClientRect().width > wide",
        arg=2.5 * before["width"],
    )
    assert claim.bounding_box()["x"] < x < claim.bounding_box()["x"] + 3 * before["width"]


@pytest.mark.parametrize("game", [ROCKET, YUKON])
def test_long_and_odd_names_stay_text_and_fit(new_page, game):
    players = ["W" * 40, "<img src=x onerror=alert(1)>&amp;\uffff", "שלום " * 7 + "עולם", "🚂" * 40]
    players += ["漢" * 40, "__proto__"] * (game == YUKON)
    screen = Screen(new_page(PHONE)).open(game, {"players": players}, [])
    screen.hint()
    screen.press("Do that")
    screen.wait_for_ply(1)
    expect(screen.page.locator(".scores bdi")).to_have_text(players)
    expect(screen.page.locator(".scores .badge svg")).to_have_count(len(players))
    assert_fits(screen.page)


def test_a_board_may_spell_its_hexes_loosely(desktop):
    setup = copy.deepcopy(case(ROCKET, "A city pays first and second")["setup"])
    city = next(place for place in setup["custom_board"]["places"] if place["kind"] == "city")
    hex, city["hex"] = city["hex"], f" {city['hex'].lower()}"
    screen = Screen(desktop).open(ROCKET, setup, [])
    screen.tap(screen.spot("hex", hex))
    expect(screen.button(f"Take {city['tokens'][0]} from {city['name']}")).to_be_visible()


def test_a_double_tap_makes_one_move(desktop):
    screen = Screen(desktop).open(YUKON, {"players": ["Ann", "Bob"], "dice": "table"}, [])
    screen.make({"type": "start", "field": "C1.12"})
    screen.make({"type": "start", "field": "E7.6"})
    screen.make({"type": "roll", "die": 1})
    screen.make({"type": "enter", "beside": "C1.12", "field": "C1.1"})
    screen.make({"type": "roll", "die": 2})
    desktop.evaluate("window.hasty = true")
    screen.tap(screen.spot("field", "E7.7"))
    screen.wait_for_ply(6)
    screen.tap(screen.spot("field", "E7.7"))  # Or this would pick the new stone.
    expect(screen.turn).to_contain_text("Bob, bring in a stone")


def test_a_failed_move_says_so_and_can_be_tried_again(phone):
    screen = Screen(phone).start(YUKON, {"Ann": "", "Bob": "easy"})
    for route, ply in [("**/moves", 0), ("**/picture", 0), ("**/suggest", 1)]:
        phone.unroute_all()
        phone.route(route, lambda request: request.abort())
        with phone.expect_event("requestfailed"):
            first = route == "**/moves"
            screen.tap(screen.spot("field", "C1.12") if first else screen.button("Try again"))
        screen.wait_for_person(after=ply - 1)
        expect(screen.alert).to_contain_text("cannot be reached")
        assert screen.ply == ply
    phone.unroute_all()
    screen.press("Try again")
    screen.wait_for_ply(2)
    expect(screen.alert).to_have_count(0)


def test_a_late_answer_does_no_harm(desktop):
    screen = Screen(desktop).start(YUKON, {"Ann": "", "Bob": "easy"})
    held = []
    desktop.route("**/suggest", lambda request: held.append(request))
    with desktop.expect_request("**/suggest"):
        screen.tap(screen.spot("field", "C1.12"))
    screen.tap(screen.spot("field", "E7.6"))  # It is not Ann's turn.
    screen.press("Undo")
    screen.wait_for_ply(0)
    held[0].fulfill(json={"suggestions": [{"move": {"type": "start", "field": "E7.6"}}]})
    desktop.unroute_all()
    screen.make({"type": "start", "field": "E7.6"})
    assert screen.ply == 2
    assert screen.kept()["record"]["moves"][0]["field"] == "E7.6"
