"""What keeps a newcomer with a small phone from a slip, or from a loss."""

from math import dist

import pytest
from playwright.sync_api import expect

from tests.support.api import ROCKET, YUKON, Api
from tests.support.browser import assert_ids_are_sound, visible_text
from tests.support.play_games import SMALL, STARTS, up_to
from tests.support.play_page import SMALL_PHONE

TWO = {"players": ["Ann", "Bob"]}


def typed(notation, setup=TWO):
    record = {"game": ROCKET, "setup": setup, "notation": notation, "include": ["played"]}
    played = Api(ROCKET).ok("replay", record)["played"]
    return {"game": ROCKET, "setup": setup, "moves": [each["move"] for each in played]}


@pytest.mark.parametrize(("locale", "title"), [("en-GB", "How to play"), ("nl", "Zo speel je")])
def test_how_to_play_is_offered_at_the_first_game_and_fits_one_screen(new_screen, locale, title):
    screen = new_screen(SMALL_PHONE, locale=locale)
    for game, words in [(ROCKET, "veto"), (YUKON, "laim")]:
        screen.come_back_to({"version": 1, "record": {"game": game, "setup": TWO, "moves": []}})
        expect(screen.button(title)).to_be_in_viewport(ratio=1)
        screen.press(title)
        expect(screen.menu).to_contain_text(words)
        expect(screen.menu).to_be_in_viewport(ratio=1)
        assert_ids_are_sound(screen.page)
        screen.page.keyboard.press("Escape")
        expect(screen.button(title)).to_have_count(0)
    screen.press("Menu", title)
    screen.page.keyboard.press("Escape")
    expect(screen.button(title)).to_be_focused()


def test_playing_on_from_earlier_asks_and_the_old_game_can_be_had_back(new_screen):
    record, screen = up_to(SMALL[ROCKET], 12), new_screen(SMALL_PHONE)
    screen.come_back_to({"version": 1, "record": record, "levels": ["easy", None]})
    screen.wait_for_person()
    whole = screen.moves()
    expect(screen.turn).to_contain_text("This game is kept only in this browser.")
    screen.press("Look back", "To the start", "Play on from here")
    expect(screen.turn).to_contain_text(f"The {len(whole)} moves after this one are then dropped.")
    screen.assert_accessible()
    assert screen.moves() == whole
    screen.press("Yes, play on")
    screen.wait_for_ply(2)
    expect(screen.button("Redo")).to_be_disabled()
    back = f"Back to the game of Ann and Bob ({len(whole)} moves)"
    screen.press(back)
    screen.wait_for_ply(len(whole))
    assert screen.moves() == whole

    # So can one that a new game has replaced.
    screen.page.goto("/play#new")
    screen.open(YUKON, TWO, STARTS).unfold("Earlier games")
    screen.press(back)
    screen.wait_for_ply(len(whole))
    assert (screen.moves(), screen.kept()["levels"]) == (whole, ["easy", None])


def test_a_bid_is_as_plain_as_the_pass_and_a_pass_tells_where_the_line_went(new_screen):
    veto = "extend mr G6, H9, take derby steel, extend mr F5, veto, bid 1 G5"
    record, screen = typed(veto), new_screen(SMALL_PHONE)
    screen.open(**record)
    for name in ("Bid for F5", "Pass"):
        expect(screen.button(name)).to_be_in_viewport(ratio=1)
    screen.press("Bid for F5")
    expect(screen.button("Bid 1 share for F5")).to_be_in_viewport(ratio=1)

    screen.come_back_to({"version": 1, "record": record, "levels": ["easy", None]})
    expect(screen.page.locator(".standings")).to_contain_text("easy computer")
    screen.press("Pass")
    screen.wait_for_person(after=len(record["moves"]) + 1)
    expect(screen.turn.locator(".news")).to_contain_text("locomotive moves from G6 to G5")


def test_a_finger_at_a_field_further_along_zooms_or_confirms(new_screen):
    moves = [*STARTS, {"type": "roll", "die": 5}]
    screen = new_screen(SMALL_PHONE).open(YUKON, TWO | {"dice": "table"}, moves)
    board = screen.page.locator(".frame > svg")
    walk = screen.turn.locator(".buttons .primary")
    whole = board.get_attribute("width")

    def beside(id):
        """Outside the ring, 6 pixels from the field's edge."""
        (x, y), (from_x, from_y) = screen.centre(id), screen.centre("C1")
        radius = screen.page.locator(f'[data-field="{id}"]').bounding_box()["width"] / 2
        scale = (radius + 6) / dist((x, y), (from_x, from_y))
        return x + (x - from_x) * scale, y + (y - from_y) * scale

    screen.tap_at(*screen.centre("C1.7"))
    expect(walk).to_have_text(["Walk to C1.7 (5 steps)"])
    screen.press("Cancel")
    screen.tap_at(*beside("C1.7"))
    expect(board).not_to_have_attribute("width", whole)
    screen.tap_at(*beside("C1.9"))
    expect(walk).to_have_text(["Walk to C1.9 (3 steps)"])
    assert screen.ply == 3


def test_long_names_differ_and_the_set_up_shows_what_is_not_usual(new_screen):
    names = ["Alexandra de Berg", "Alexandra de Burg", "Cas", "Dee"]
    setup = {"players": names, "options": {"rounding": 500}}
    screen = new_screen(SMALL_PHONE).open(ROCKET, setup, [])
    assert len(set(visible_text(screen.page.locator(".scores bdi")))) == 4
    screen.page.goto("/play#new")
    expect(screen.page.get_by_label("rounded down to")).to_be_visible()
    screen.tap(screen.page.get_by_text("and board"))
    screen.page.get_by_role("radio", name="Gold am Yukon").check()
    expect(screen.page.get_by_label("Who throws")).to_be_visible()
