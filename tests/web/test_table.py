"""An evening's scoring on /table."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE
from tests.support.table_page import TablePage


def test_a_tied_merger_is_a_few_taps_away_and_fits_a_small_screen(new_page):
    page = new_page(PHONE | {"viewport": {"width": 360, "height": 660}})
    table = TablePage(page).start()
    assert not page.evaluate("isSecureContext")
    table.follow("Merger")
    for name, taps in {"Places": 4, "Player 1": 3, "Player 2": 3, "Player 3": 1}.items():
        for _ in range(taps):
            page.get_by_role("button", name=f"More: {name}").tap()

    expect(table.result).to_contain_text(
        "Player 1 and Player 2 tie with 3 shares: "
        "(5,000 + 2,500) / 2 = 3,750, rounded down to 3,000 each."
    )
    expect(page.locator(".gain")).to_have_text(["+3,000", "+3,000"])
    expect(page.locator(".swap")).to_have_text(["hands in 3, gets 1"] * 2 + ["hands in 1, gets 0"])
    result = table.result.bounding_box()
    assert page.evaluate("scrollY") == 0
    assert result["y"] + result["height"] <= page.locator(".dock").bounding_box()["y"]


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_an_evening_of_stephensons_rocket(new_page, size):
    page = new_page(size)
    table = TablePage(page).start("Ann", "Bob", "Cas")
    table.add("city", 2, 1)
    table.add("town", 4, 1, 2, 1)
    table.add("merger", 5, 3, 3, 1)
    table.expect_totals("6,000", "8,000", "1,000")
    expect(table.entries.nth(1)).to_contain_text(
        "Ann and Cas tie for second with 1 station: 2,000 / 2 = 1,000 each."
    )

    table.show("final")
    expect(table.field("Bob: Cash in hand")).to_have_value("8,000")
    table.field("Cas: Cash in hand").fill("12.000")
    expect(table.row("Cas: Cash in hand")).to_contain_text("differs from the sheet")
    page.get_by_role("button", name="Next: Goods").dblclick()  # It moves on only once.
    expect(page.get_by_text("set aside the tokens from cities that no line")).to_be_visible()
    table.count(3, 1)
    table.press("Next: Passengers")
    table.count(0, 2)
    table.press("Next: Lines")
    page.get_by_label("Name of line 1").fill("Midland")
    table.count(6, 1, 0, 0, 2, 2, 0)
    table.press("Add a line")
    table.field("Places, Line 2").fill("2")
    table.field("Cas: Shares, Line 2").fill("1")
    table.press("Next: Ranking")

    expect(page.locator(".verdict")).to_have_text("Ann wins with 22,000.")
    expect(page.locator(".ranking h2")).to_have_text(
        ["1 Ann 22,000", "2 Bob 21,000", "3 Cas 14,000"]
    )
    ann = page.locator(".ranking li").first
    expect(ann.locator("dt")).to_have_text(
        [
            "Cash in hand",
            "Steel 3 tokens",
            "Stations, Midland 1 station",
            "Shares, Midland 2 shares",
        ]
    )
    expect(ann.locator("dd")).to_have_text(["6,000", "6,000", "6,000", "4,000"])
    table.follow("Check Cash")
    table.press("Use the sheet's 1,000")
    table.expect_totals("22,000", "21,000", "3,000")


def test_an_evening_of_gold_am_yukon(phone):
    table = TablePage(phone).start("Ann", "Bob", "Cas", "Dee", "Eve", game="Gold am Yukon")
    table.count(2, 0, 0, 1, 0, 2, 1, 1)
    expect(table.row("Bob: Worth 6")).to_contain_text("more of these claims")
    table.press("Less: Bob: Worth 6")
    expect(phone.get_by_text("2 × 2 + 1 × 4 = 8 nuggets")).to_be_visible()
    phone.get_by_text("A claim of another worth").click()
    table.press("Add this worth")
    table.press("More: Eve: Worth 3")
    expect(table.row("Eve: Worth 3")).to_contain_text("No claim of the printed game")
    table.press("Show the ranking")
    expect(phone.locator(".verdict")).to_have_text("Ann and Bob share the win with 8 nuggets.")
    expect(phone.locator(".rank")).to_have_text(["1", "1", "3", "4", "4"])


def test_entries_are_corrected_and_removed_and_removals_are_undone(phone):
    table = TablePage(phone).start("Ann", "Bob")
    table.add("city", 2, 1)
    table.add("town", 4, 1)
    for button, totals in [("Cancel", "6,000"), ("Save the correction", "5,000")]:
        table.entries.last.get_by_role("link").click()
        table.count(1, 2)
        table.press(button)
        expect(phone.locator(".totals dd").first).to_have_text(totals)

    for _ in range(2):
        table.entries.first.get_by_role("button", name="Remove").click()
    table.expect_totals("0", "0")
    phone.reload()
    for _ in range(2):
        table.press("Undo")
    table.expect_totals("5,000", "2,000")

    table.show("more")
    table.show("new")
    table.press("Start")
    table.expect_totals("0", "0")
    table.press("Undo")
    table.expect_totals("5,000", "2,000")


def test_counts_follow_a_renamed_player_and_leave_with_a_removed_one(phone):
    table = TablePage(phone).start("Ann", "Bob")
    table.add("city", 1, 2)
    table.show("more")
    table.show("players")
    phone.get_by_label("Player 1").fill("Anna")
    table.press("Remove Bob")
    table.press("Add a player")
    phone.keyboard.type(" ANNA")
    table.press("Save the players")
    expect(phone.get_by_text("This name is already in use.")).to_be_visible()
    phone.get_by_role("textbox", name="Player 2").fill("Cas")
    table.press("Save the players")
    table.expect_totals("2,000", "0")
    expect(table.entries).to_contain_text("Anna is first")
    table.press("Undo")
    table.expect_totals("1,000", "2,000")


def test_the_options_apply_to_the_whole_sheet(phone):
    table = TablePage(phone).start("Ann", "Bob")
    table.add("merger", 5, 3, 3)
    table.show("final")
    table.show("final/goods")
    table.count(2, 1)
    table.expect_totals("9,000", "6,000")
    phone.get_by_text("Rules at this table").click()
    phone.get_by_label("Only to a whole number").check()
    phone.get_by_label("also pay a second prize").uncheck()
    phone.get_by_label("extend one line twice").check()
    phone.get_by_label("Tokens count even if").check()
    table.expect_totals("9,750", "3,750")
    expect(phone.get_by_text("At this table every token counts")).to_be_visible()


def test_warnings_stand_beside_their_counts(phone):
    table = TablePage(phone).start("Ann", "Bob")
    table.show("city")
    table.count(2, 2)
    expect(table.row("Bob: Tokens from this city")).to_contain_text("more tokens")
    expect(phone.locator(".warning")).to_have_count(1)
    table.show("town")
    table.count(1, 8)
    expect(table.row("Places")).to_contain_text("Too few")
    expect(table.row("Ann: Stations on the line")).to_contain_text("more stations")
    table.show("final")
    table.count(12)
    expect(table.row("Ann: Cash in hand")).to_contain_text("Are the thousands missing?")
    table.show("final/lines")
    phone.get_by_label("Name of line 1").fill("L/M~S")
    table.count(99, 0, 0, 20, 20)
    expect(table.row("Places, L/M~S")).to_contain_text("more places")
    expect(table.row("Bob: Shares, L/M~S")).to_contain_text("more shares")


def test_a_merger_by_keyboard_alone(desktop):
    table = TablePage(desktop)
    expect(desktop.get_by_role("heading")).to_be_focused()

    def keys(*names):
        for name in names:
            desktop.keyboard.press(name)

    keys("Tab", "Tab", "Tab", "A", "Enter", "B", "Enter", "Enter", "Enter", "Enter")
    expect(desktop.get_by_role("heading", name="Score sheet")).to_be_focused()
    keys("Tab", "Tab", "Tab", "Enter")
    expect(desktop.get_by_role("heading", name="Merger")).to_be_focused()
    keys("Tab", "Tab", "5", "Tab", "ArrowUp", "ArrowUp", "ArrowDown", "Enter", "1", "2")
    keys("Enter", "Enter")
    table.expect_totals("2,000", "5,000")
