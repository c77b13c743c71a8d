"""An evening's scoring on /table."""

import json

from playwright.sync_api import expect

from tests.support.api import Api
from tests.support.browser import PHONE
from tests.support.table_page import SHEETS, TablePage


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


def test_an_evening_of_stephensons_rocket(desktop):
    page = desktop
    table = TablePage(page).start("Ann", "Bob", "Cas")
    table.add("city", 2, 1)
    table.add("town", 4, 1, 2, 1)
    table.add("merger", 5, 3, 3, 1)
    table.expect_totals("6,000", "8,000", "1,000")
    expect(table.entries.nth(1)).to_contain_text(
        "Ann and Cas tie for second with 1 station: 2,000 / 2 = 1,000 each."
    )

    table.follow("Final")
    expect(table.field("Bob: Cash in hand")).to_have_value("8,000")
    table.field("Cas: Cash in hand").fill("12.000")
    expect(table.row("Cas: Cash in hand")).to_contain_text(
        "Cas counts 12,000 in hand, but the sheet has 1,000."
    )
    table.double_tap(table.button("Next: Goods"))  # It moves on only once.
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

    # The options apply to the whole sheet.
    page.get_by_text("Rules at this table").click()
    page.get_by_label("Only to a whole number").check()
    page.get_by_label("also pay a second prize").uncheck()
    page.get_by_label("extend one line twice").check()
    page.get_by_label("Tokens count even if").check()
    table.expect_totals("23,250", "19,250", "3,000")
    table.show("final/goods")
    expect(page.get_by_text("At this table every token counts")).to_be_visible()


def test_the_final_count_for_three_takes_under_30_taps(phone):
    table = TablePage(phone).start("Ann", "Bob", "Cas")
    phone.evaluate("window.taps = 0; addEventListener('pointerup', () => (taps += 1))")
    steps = {
        "Next: Goods": {"Steel": (3, 1, 0), "Textiles": (0, 2, 2), "Brewing": (1, 0, 3)}
        | {"Leather": (0, 2, 0)},
        "Next: Passengers": {"Passengers": (2, 0, 3)},
        "Next: Lines": {"Places, Line 1": 9, "Stations, Line 1": (2, 1, 0)}
        | {"Shares, Line 1": (8, 4, 2)},
        "Add a line": {"Places, Line 2": 5, "Stations, Line 2": (0, 1, 2)}
        | {"Shares, Line 2": (0, 3, 5)},
    }
    phone.get_by_role("link", name="Final").tap()
    for step, counts in steps.items():
        table.press(step)
        for what, held in counts.items():
            if isinstance(held, int):
                table.button(f"{what}: {held}").tap()
                continue
            for player, count in zip(("Ann", "Bob", "Cas"), held, strict=True):
                if count:
                    table.button(f"{player}: {what}: {count}").tap()
    table.press("Next: Ranking")
    table.expect_totals("30,000", "25,000", "26,000")
    expect(phone.locator(".verdict")).to_have_text("Ann wins with 30,000.")
    assert 20 < phone.evaluate("taps") < 30


def test_a_sheet_shows_and_takes_amounts_in_thousands(phone):
    table = TablePage(phone)
    expect(phone.get_by_text("We referee the rules of 1999")).to_be_visible()
    phone.get_by_label("Amounts in thousands").check()
    table.start("Ann", "R2D2")
    table.add("merger", 5, 3, 3)
    expect(table.entries).to_contain_text("(5 + 2.5) / 2 = 3.75, rounded down to 3 each.")
    table.show("final")
    table.press("More: Ann: Cash in hand")
    table.count("12000", first=1)
    expect(table.row("R2D2: Cash in hand")).to_contain_text("Type 12 for 12,000.")
    table.count("12,5", first=1)
    table.expect_totals("4", "12.5")
    table.show("final/ranking")
    expect(phone.get_by_text("R2D2 counts 12.5 in hand, but the sheet has 3.")).to_be_visible()
    expect(phone.get_by_text("Nothing has been counted under Goods and Lines.")).to_be_visible()
    expect(phone.locator(".verdict")).to_have_text("R2D2 wins with 12.5 points.")

    table.show("more")
    saved = table.save()
    assert saved == json.loads((SHEETS / "thousands-v1.json").read_text(encoding="utf-8"))
    score = Api(saved["game"]).ok("score/sheet", saved["sheet"])
    assert [each["score"] for each in score["standings"]] == [4000, 12_500]
    phone.get_by_label("Amounts in thousands").uncheck()
    table.expect_totals("4,000", "12,500")
    table.open_sample("thousands-v1.json")
    table.expect_totals("4", "12.5")


def test_an_evening_of_gold_am_yukon(phone):
    table = TablePage(phone).start("Ann", "Bob", "Cas", "Dee", "Eve", game="Gold am Yukon")
    table.count(2, 0, 0, 1, 0, 2, 1, 1)
    expect(table.row("Bob: Worth 6")).to_contain_text("That makes 2 claims worth 6")
    table.press("Less: Bob: Worth 6")
    expect(phone.get_by_text("2 × 2 + 1 × 4 = 8 nuggets")).to_be_visible()
    phone.get_by_text("A claim of another worth").click()
    table.press("Add this worth")
    table.press("More: Eve: Worth 3")
    expect(table.row("Eve: Worth 3")).to_contain_text("No claim of the printed game")
    table.press("Show the ranking")
    expect(phone.locator(".verdict")).to_have_text("Ann and Bob share the win with 8 nuggets.")
    expect(phone.locator(".rank")).to_have_text(["1", "1", "3", "4", "4"])


def test_counts_follow_a_renamed_player_and_a_removal_says_first_what_it_changes(phone):
    table = TablePage(phone).start("Ann", "Bob")
    table.add("city", 1, 2)
    table.show("players")
    phone.get_by_label("Player 1").fill("Anna")
    table.press("Remove Bob")
    expect(table.alert).to_have_text(
        "Saving removes all the counts of Bob. "
        "The others' earlier payouts then change: Ann from 1,000 to 2,000."
    )
    table.expect_totals("1,000", "2,000")
    table.press("Add a player")
    phone.keyboard.type(" ANNA")
    table.press("Remove and save")
    expect(phone.get_by_text("This name is already in use.")).to_be_visible()
    phone.get_by_role("textbox", name="Player 2").fill("Cas")
    table.press("Remove and save")
    table.expect_totals("2,000", "0")
    expect(table.entries).to_contain_text("Anna is first")
    expect(table.news).to_have_text("Bob removed.")
    table.press("Undo")
    table.expect_totals("1,000", "2,000")

    table.show("players")
    phone.context.set_offline(True)
    table.press("Remove Ann")
    expect(table.alert).to_contain_text("earlier payouts may then change")
    phone.context.set_offline(False)
    table.press("Undo")
    phone.get_by_label("Player 2").first.fill("")  # Wiping a name removes nobody.
    table.press("Save the players")
    expect(table.entries).to_contain_text("Player 2 is first with 2 tokens")


def test_warnings_stand_beside_their_counts(phone):
    table = TablePage(phone).start("Ann", "Bob")
    table.show("city")
    table.count(2, 2)
    expect(table.row("Bob: Tokens from this city")).to_contain_text(
        "That makes 4 tokens from one city, and a city has 3."
    )
    expect(phone.locator(".warning")).to_have_count(1)
    table.show("town")
    table.count(1, 8)
    expect(table.row("Places")).to_contain_text("at least 2 places")
    expect(table.row("Ann: Stations on the line")).to_contain_text("8 stations for one player")
    table.show("final")
    table.count(12)
    expect(table.row("Ann: Cash in hand")).to_contain_text("No payouts add up to 12.")
    table.show("final/lines")
    phone.get_by_label("Name of line 1").fill("L/M~S")
    table.count(99, 0, 0, 20, 20)
    expect(table.row("Places, L/M~S")).to_contain_text("99 places, and the board has 28")
    expect(table.row("Bob: Shares, L/M~S")).to_contain_text("40 shares of one line")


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
