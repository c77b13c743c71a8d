"""Games from packages with more chance than one die, on /play."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_fits
from tests.support.play_games import PEOPLE
from tests.support.play_matches import BOB
from tests.support.play_page import SMALL_PHONE


@pytest.fixture
def server(plugin_server):
    return plugin_server


def field(screen, name):
    """What the plain rendering of the state has under this name."""
    return screen.page.locator(f".plain-state dt:text-is('{name}') + dd .value")


def step(screen, button, ply):
    screen.press(button)
    screen.page.wait_for_selector(f'.game[data-ply="{ply}"]:not([data-task])')


def test_the_record_keeps_its_chance_through_undo_a_reload_and_a_lost_token(new_screen):
    screen = new_screen(SMALL_PHONE).start("Can't Stop", PEOPLE)
    step(screen, "roll", 1)
    first = field(screen, "Dice").all_inner_texts()
    screen.tap(screen.turn.get_by_role("button", name="climb").first)
    screen.wait_for_person(after=1)
    step(screen, "roll", 3)
    record = screen.kept()["record"]
    assert (len(record["chance"]), record["chance"][:4]) == (8, first)

    step(screen, "Undo", 2)
    assert screen.kept()["record"]["chance"] == first
    step(screen, "roll", 3)
    assert screen.kept()["record"] == record
    step(screen, "Undo", 2)
    screen.keep(screen.kept() | {"anchor": {"token": "lost", "ply": 0}})
    screen.wait_for_person()
    step(screen, "Redo", 3)
    assert screen.saved_record() == record
    screen.press("Look back", "One move back")
    expect(field(screen, "Dice")).to_have_text(first)


def test_a_tables_record_goes_on_with_what_the_table_throws(new_screen):
    screen = new_screen(SMALL_PHONE)
    setup = {"players": list(PEOPLE), "dice": "table"}
    record = {"game": "cant-stop", "setup": setup, "notation": "roll 1 2 3 4, climb 3 7"}
    screen.choose_file("Open a record", record)
    screen.wait_for_ply(2)
    screen.press("roll")
    for typed, asked in [
        ("3 4 2", "4 dice are to be thrown"),
        ("3 4 2 7", "1 die is to be thrown"),
        ("3 4 2 6 6", '"7" cannot come up'),
        (" 3, 4, 2, 6", "more than this move needs"),
    ]:
        expect(screen.turn.locator(".prompt")).to_contain_text(asked)
        screen.page.get_by_label("All that came up").fill(typed)
        screen.press("Go on")
    screen.wait_for_ply(3)
    assert screen.kept()["record"]["chance"] == list("12343426")


def test_a_match_is_saved_and_reviewed_with_its_chance(new_screen, api):
    links = api.create("cant-stop", list(PEOPLE))
    api.join(links["Bob"], BOB)
    ann = new_screen(SMALL_PHONE, links["Ann"]).join()
    step(ann, "roll", 1)
    assert ann.saved_record()["chance"] == field(ann, "Dice").all_inner_texts()
    api.act(links[None], BOB, "resign", {})
    expect(ann.page.locator(".worst")).to_have_count(2)
    ann.press("Look back", "Hint")
    expect(ann.turn).to_contain_text("Hint: roll")


def test_one_person_sees_their_own_dice_and_is_never_asked(new_screen):
    screen = new_screen(SMALL_PHONE).start("Liar's Dice", {"Bot": "easy", "Ann": ""})
    screen.wait_for_person(after=0)
    dice = screen.kept()["record"]["chance"]
    seen = ["?", "?", *sorted(dice[2:])]
    expect(field(screen, "Dice")).to_have_text(seen)
    assert_fits(screen.page)
    screen.assert_accessible()
    screen.press("Look back")
    expect(screen.game).to_have_attribute("data-shown", "0")
    expect(field(screen, "Dice")).to_have_text(seen)
    screen.press("Back to the game", "liar")
    expect(field(screen, "Dice")).to_have_text([*sorted(dice[:2]), *sorted(dice[2:])])
    expect(screen.page.locator(".worst")).to_have_count(2)
    step(screen, "Undo", 1)
    expect(field(screen, "Dice")).to_have_text(seen)
