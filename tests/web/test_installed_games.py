"""Games from packages on /play, which knows nothing of them."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_fits
from tests.support.play_page import SMALL_PHONE

PEOPLE = {"Ann": "", "Bob": ""}


@pytest.fixture
def server(plugin_server):
    return plugin_server


def winners(screen):
    return screen.page.locator(".final .winner bdi")


def test_a_game_without_a_picture_is_played_by_buttons_in_a_match(new_screen):
    ann = new_screen(SMALL_PHONE)
    links = ann.host("Nim", PEOPLE)
    ann.page.goto(links["Ann"])
    ann.join()
    bob = new_screen(SMALL_PHONE, links["Bob"]).join()
    for ply, (screen, move) in enumerate([(ann, "take 0 3"), (bob, "take 1 4"), (ann, "take 2 5")]):
        screen.wait_for_ply(ply)
        screen.make({"text": move, "spots": []})
    expect(winners(bob)).to_have_text(["Ann"])
    assert_fits(bob.page)


def test_a_game_with_dice_is_played_against_the_computer(new_screen):
    screen = new_screen(SMALL_PHONE).start("Pig", {"Ann": "", "Bot": "strong"})
    screen.wait_for_person()
    while not screen.is_over():
        screen.play("pass")
    expect(winners(screen)).to_have_text(["Bot"])
