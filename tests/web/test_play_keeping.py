"""Resuming a game, and opening a record."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.api import ROCKET, YUKON, Api, new_client
from tests.support.browser import DESKTOP
from tests.support.play_games import STARTS, case
from tests.support.play_page import Screen
from tests.support.processes import ROOT

# What releases have stored. Add a file when the form changes, and never edit one.
SAMPLES = sorted((ROOT / "tests" / "fixtures" / "play").glob("kept-*.json"))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda file: file.stem)
def test_a_game_that_an_earlier_release_kept_is_resumed(new_screen, sample):
    kept = json.loads(sample.read_text(encoding="utf-8"))
    screen = new_screen(DESKTOP)
    screen.come_back_to(kept)
    screen.wait_for_ply(len(kept["record"]["moves"]))
    assert {key: screen.kept()[key] for key in kept} == kept
    expect(screen.page.locator(".standings")).to_contain_text("strong computer")
    screen.play(screen.hint())


def test_a_reload_keeps_the_position_the_log_and_undo(new_screen):
    screen = new_screen().start(YUKON, {"Ann": "", "Bob": ""})
    screen.play("start C1.12", "start E7.6", "roll")
    kept, log = screen.kept(), screen.log.inner_text()
    screen.page.reload()
    screen.wait_for_ply(3)
    assert (screen.kept(), screen.log.inner_text()) == (kept, log)
    screen.press("Undo")
    screen.wait_for_ply(2)


def test_a_game_outlives_the_servers_key(new_screen):
    stranger = Api(YUKON, new_client(REFEREE_SECRET_KEY="the key of a server that is gone now"))
    token = stranger.start()["token"]
    record = {"game": YUKON, "setup": {"players": ["Ann", "Bob"]}, "moves": STARTS}
    screen = new_screen(DESKTOP)
    screen.come_back_to({"version": 1, "record": record, "anchor": {"token": token, "ply": 0}})
    screen.wait_for_ply(2)

    # And once more, in the middle of play.
    body = json.dumps({"token": token})
    screen.page.route("**/moves", lambda request: request.continue_(post_data=body), times=1)
    screen.play("roll")
    expect(screen.log).to_contain_text("Ann throws")


def test_a_damaged_store_leads_to_the_set_up(new_screen):
    screen = new_screen(DESKTOP)
    for kept in [7, {"version": 1, "record": None}, {"version": 1, "record": {"moves": []}}]:
        screen.keep(kept)
        expect(screen.button("Start the game")).to_be_visible()
    screen.come_back_to({"version": 1, "record": {"game": ROCKET, "moves": [None]}, "levels": 3})
    expect(screen.alert).to_contain_text("The last game cannot be resumed")


def test_a_file_is_opened_only_if_it_is_a_legal_record(new_screen):
    screen, setup = new_screen(DESKTOP), {"players": ["Ann", "Bob"]}
    for content, words in [
        (b"{", "not JSON"),
        (None, "not the record of a game"),
        ({"game": "chess", "setup": setup, "moves": []}, "does not know"),
        ({"setup": setup, "moves": STARTS[:1] * 2}, "(GY-1.2, at move 2)"),
    ]:
        screen.choose_file("Open a record", content)
        expect(screen.alert).to_contain_text(words)

    typed = {"setup": setup | {"list_moves": []}, "notation": "C1.12, E7.6"}
    screen.choose_file("Open a record", typed)
    screen.wait_for_ply(2)
    assert screen.kept()["record"] == {"game": YUKON, "setup": setup, "moves": STARTS}

    screen.page.goto("/play#new")
    worked = case(YUKON, "Every claim is owned")
    screen.choose_file("Open a record", {"setup": worked["setup"], "moves": worked["moves"]})
    expect(screen.turn).to_contain_text("The game is over")
    screen.press("Undo")
    screen.wait_for_ply(len(worked["moves"]) - 1)


def test_a_second_tab_takes_the_game_over_and_the_browser_is_asked_to_keep_it(desktop):
    desktop.add_init_script("navigator.storage = { persist: async () => (window.asked = true) }")
    first = Screen(desktop).start(YUKON, {"Ann": "", "Bob": ""})
    second = Screen(desktop.context.new_page())
    second.play("start C1.12")
    expect(first.alert).to_contain_text("another tab")
    first.press("Continue here")
    first.wait_for_ply(1)
    assert desktop.evaluate("window.asked")


def test_the_page_plays_on_without_storage_and_says_so(desktop):
    screen = Screen(desktop)
    desktop.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    screen.start(YUKON, {"Ann": "", "Bob": ""}).tap_spot("C1.12")
    screen.wait_for_ply(1)
    expect(screen.turn).to_contain_text("This browser does not keep the game")
