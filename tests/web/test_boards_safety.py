"""Nothing on /boards changes a board unseen, and boards and claims can be told apart."""

import json
import re

from playwright.sync_api import expect

from tests.support.api import ROCKET, YUKON
from tests.support.boards_page import Editor, sample
from tests.support.browser import assert_fits, assert_ids_are_sound, come_back, visible_text
from tests.support.play_page import SMALL_PHONE


def swipe(page, start, end):
    screen = page.context.new_cdp_session(page)
    for kind, points in [("Start", [start]), ("Move", [end]), ("End", [])]:
        fingers = [{"x": x, "y": y} for x, y in points]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})


def test_what_is_typed_on_the_way_to_a_wrong_value_is_not_kept(desktop):
    editor = Editor(desktop).open(sample("shire"))

    def mistype(label, text, error):
        editor.field(label).select_text()
        desktop.keyboard.type(text)
        desktop.keyboard.press("Tab")
        expect(desktop.get_by_role("alert")).to_contain_text(error)
        assert editor.board() == sample("shire")
        expect(editor.button("Undo")).to_be_disabled()
        assert_ids_are_sound(desktop)

    editor.tap("A1")
    mistype("Id in moves", "milford", "already in use")
    editor.press("3 Details")
    mistype("Track tiles", "501", "from 0 to 500")
    editor.press("Track tiles: one more")
    expect(editor.field("Track tiles")).to_have_value("7")
    expect(desktop.get_by_role("alert")).to_be_hidden()


def test_every_label_is_its_own_fields(desktop):
    editor = Editor(desktop)
    for board, spots in [("shire", ["C2", "A1", "E2"]), ("creek", ["C3", "C3.2"])]:
        editor.open(sample(board))
        for spot in spots:
            editor.tap(spot)
            expect(editor.field("Id in moves")).to_be_visible()
            assert_ids_are_sound(desktop)
        for button in desktop.locator(".tools button, .tabs button").all()[::-1]:
            button.press("Enter")
            assert_ids_are_sound(desktop)
        editor.leave()
        assert_ids_are_sound(desktop)


def test_a_slip_or_a_swipe_changes_nothing_and_a_join_says_so(new_page):
    page = new_page(SMALL_PHONE)
    editor = Editor(page).begin(YUKON, bundled=True)
    board, (x, y) = editor.board(), editor.where("D4")
    swipe(page, (x, y), (x + 60, y))
    expect(page.locator(".inspector")).to_be_hidden()
    page.wait_for_function(
        "(x) => document.querySelector('[data-claim=D4]').getBoundingClientRect().x > x", arg=x
    )
    x, y = editor.where("D4")
    page.touchscreen.tap(x, y)
    expect(page.locator(".inspector h2")).to_have_text("Claim D4")
    swipe(page, (x, y), (x + 14, y))
    assert editor.board() == board

    swipe(page, (x, y), editor.where("E4"))
    expect(editor.caption).to_contain_text("Joined: 10 pairs of fields.")
    expect(editor.caption).to_contain_text("The ring of E4 is down to 10.")
    assert len(editor.board()["fields"]) == len(board["fields"]) - 10
    editor.button("Undo").press("Enter")
    editor.drag("D1.12", "D1.1")
    expect(editor.caption).to_contain_text("D1.12 with D1.1. The ring of D1 is down to 11.")


def test_an_edited_board_and_its_new_claims_have_names_of_their_own(desktop):
    editor = Editor(desktop).begin(YUKON, bundled=True)
    bundled = editor.board()
    editor.press("Claims", "Zoom out")
    for inner, outer in [("F5", "G5"), ("B4", "A4"), ("D2", "D1"), ("D6", "D7"), ("F4", "G4")]:
        (x, y), (to_x, to_y) = editor.where(inner), editor.where(outer)
        desktop.mouse.click(2 * to_x - x, 2 * to_y - y)
    edited = editor.saved()
    assert len(edited["claims"]) == len(bundled["claims"]) + 5
    for part, form in [("claims", r"[A-Z]\d+"), ("fields", r"[A-Z]\d+\.\d+")]:
        ids = [each["id"] for each in edited[part]]
        assert len(set(ids)) == len(ids)
        assert all(re.fullmatch(form, id) for id in ids), ids
    assert (edited["name"], edited.get("id")) == ("Yukon (copy)", None)

    for board in (edited, bundled):
        editor.leave()
        editor.open(board)
    editor.leave()
    names = ["Yukon (copy) 3", "Yukon (copy) 2", "Yukon (copy)"]
    expect(desktop.locator(".shelf li strong")).to_have_text(names)


def test_play_is_green_only_once_the_board_is_checked(desktop):
    editor, play = Editor(desktop).open(sample("shire")), desktop.get_by_role("link", name="Play")
    expect(play).to_contain_class("primary")
    desktop.context.set_offline(True)
    editor.press("Erase")
    editor.tap("A1")
    expect(play).not_to_contain_class("primary")
    expect(editor.verdict).to_have_text("Not checked")
    play.click()
    expect(editor.caption).to_contain_text("cannot be reached")


def test_long_names_can_be_told_apart_and_back_brings_later_changes(new_page):
    page = new_page(SMALL_PHONE)
    editor, stem = Editor(page), "The board of the club in Leeds, "
    editor.open(sample("shire") | {"name": f"{stem}1999"}).leave()
    editor.open(sample("shire") | {"name": f"{stem}2018"})
    assert visible_text(page.locator("h1"))[0].endswith("2018")
    assert_fits(page)

    for boards, heading in [([editor.kept() | {"name": "Fens"}], "Fens"), ([], "Board editor")]:
        come_back(page, {"referee.boards": json.dumps({"version": 1, "boards": boards})})
        expect(page.locator("h1")).to_have_text(heading)


def test_a_board_has_a_reminder_until_it_is_saved(desktop):
    editor, reminder = Editor(desktop).begin(ROCKET, bundled=True), desktop.locator(".reminder")
    expect(reminder).to_contain_text("exists only in this browser")
    editor.saved()
    expect(reminder).to_be_hidden()
    editor.press("3 Details", "Track tiles: one more")
    editor.leave()
    expect(reminder).to_be_visible()
    assert editor.saved()["supply"]["tracks"] == 61
    expect(reminder).to_be_hidden()
