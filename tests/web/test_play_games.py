"""Whole games on the play page: by tapping, by keyboard, and against the computer."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from tests.fixtures.play.screen import Screen, case
from tests.support.api import ROCKET, YUKON, Api
from tests.support.browser import DESKTOP, PHONE, assert_accessible, assert_fits
from tests.support.processes import BIN

SIZES = pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
TABLE_DICE = {"Who throws": "We do, at the table"}
SMALL = {
    ROCKET: case(ROCKET, "The final count pays passengers, stations and shares"),
    YUKON: case(YUKON, "Every claim is owned"),
}


def without_players(moves):
    return [{key: value for key, value in move.items() if key != "player"} for move in moves]


def assert_ended_as_recorded(screen, game):
    record = screen.saved_record()
    assert list(record) == ["game", "setup", "moves"]
    position = Api(game).ok("replay", record)
    expect(screen.turn).to_contain_text(position["events"][-1]["text"])
    winners = screen.page.locator(".standings .winner bdi")
    expect(winners).to_have_text(position["result"]["winners"])
    return record


@SIZES
@pytest.mark.parametrize("game", [ROCKET, YUKON])
def test_a_game_is_tapped_to_its_end(new_page, size, game):
    setup, moves = SMALL[game]["setup"], SMALL[game]["moves"]
    screen = Screen(new_page(size, color_scheme="dark" if size is PHONE else "light"))
    seats = dict.fromkeys(setup["players"], "")
    screen.start(game, seats, setup["custom_board"], TABLE_DICE if game == YUKON else None)
    for move in moves:
        screen.make(move)

    assert assert_ended_as_recorded(screen, game)["moves"] == without_players(moves)
    expect(screen.log).to_contain_text("The final count" if game == ROCKET else "claims")
    assert_fits(screen.page)
    assert_accessible(screen.page)


@pytest.mark.parametrize(("game", "size"), [(ROCKET, PHONE), (YUKON, DESKTOP)], ids=[ROCKET, YUKON])
def test_a_game_against_the_computer_gives_a_record_that_replays(new_page, game, size, tmp_path):
    seats = {"Ann": "", "Bob": "strong", "Cas": "easy"}
    screen = Screen(new_page(size)).start(game, seats, SMALL[game]["setup"]["custom_board"])
    while not screen.is_over():
        screen.make(screen.hint())

    file = tmp_path / "record.json"
    file.write_text(json.dumps(assert_ended_as_recorded(screen, game)), encoding="utf-8")
    assert "The game is over" in subprocess.check_output(
        [BIN / "referee", "replay", file], text=True
    )


def test_a_station_is_moved_by_tapping(phone):
    worked = case(ROCKET, "A station moves next to its own old hex")
    screen = Screen(phone).open(ROCKET, worked["setup"], worked["moves"][:-1])
    screen.make(worked["moves"][-1])
    assert screen.kept()["record"]["moves"][-1]["type"] == "move_station"


def test_a_game_is_played_from_the_list_by_keyboard(desktop):
    screen = Screen(desktop).open(YUKON, SMALL[YUKON]["setup"], [])
    desktop.locator(".move-list summary").press("Enter")
    expect(desktop.locator(".move-list [role=group]")).not_to_have_count(0)
    assert_accessible(desktop)
    for ply in range(1, 7):
        while desktop.evaluate("document.activeElement.localName") != "button":
            desktop.keyboard.press("Tab")
        desktop.keyboard.press("Enter")
        screen.wait_for_ply(ply)
        expect(desktop.locator(".move-list :focus")).to_have_count(1)


def test_the_list_has_every_legal_move_once(desktop):
    worked = case(ROCKET, "A whole game of 4 on the bundled board")
    record = {"setup": worked["setup"], "moves": worked["moves"][:160]}
    Screen(desktop).open(ROCKET, **record)
    desktop.get_by_text("All moves").click()
    listed = desktop.locator(".move-list :is(option, button:not([aria-label]))")
    expect(listed).to_have_count(len(Api(ROCKET).ok("replay", record)["legal_moves"]))
    assert len(set(listed.all_text_contents())) == listed.count()


def test_the_table_throws_for_the_computer(phone):
    screen = Screen(phone).start(YUKON, {"Ann": "easy", "Bob": "easy"}, choices=TABLE_DICE)
    expect(screen.turn).to_contain_text("Ann wants to roll. Throw for the computer")
    screen.make({"type": "roll", "die": 2})
    expect(screen.turn).to_contain_text("Bob wants to roll")
    types = [move["type"] for move in screen.kept()["record"]["moves"]]
    assert types == ["start", "start", "roll", "enter", "enter"]


def test_undo_goes_back_to_the_persons_last_move_and_keeps_the_dice(desktop):
    screen = Screen(desktop).start(YUKON, {"Ann": "", "Bob": "easy"})
    expect(screen.button("Undo")).to_be_disabled()
    screen.make({"type": "start", "field": "C1.12"})
    ply = screen.ply
    screen.make({"type": "roll"})
    while screen.ply == ply + 1:  # Until the computer has had its turn too.
        ply, move = screen.ply, screen.hint()
        screen.make(move)
    played = screen.kept()["record"]["moves"]

    screen.press("Undo")
    screen.wait_for_ply(ply)
    screen.make(move)
    assert screen.kept()["record"]["moves"] == played


def test_the_computer_moves_one_by_one_and_can_be_paused(desktop):
    desktop.clock.install()
    desktop.clock.pause_at(2_000_000_000)
    screen = Screen(desktop, speed="normal")
    screen.start(YUKON, {"Ann": "easy", "Bob": "easy"})
    for ply in (0, 1):
        expect(screen.turn).to_contain_text("is playing")
        assert screen.ply == ply
        desktop.clock.run_for(1000)
        screen.wait_for_ply(ply + 1)

    screen.press("Undo")
    expect(screen.turn).to_contain_text("Bob is paused")
    screen.press("Go on")
    screen.press("Pause")
    desktop.clock.run_for(5000)
    screen.press("Menu")
    desktop.get_by_label("Bob is").select_option("")
    screen.press("Close")
    expect(screen.turn).to_contain_text("Bob, put a stone")
    assert screen.ply == 1
