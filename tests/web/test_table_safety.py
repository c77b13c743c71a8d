"""Nothing on /table changes a score unseen, and people are told what exists only in the browser."""

from playwright.sync_api import expect

from tests.support.browser import assert_fits, assert_ids_are_sound, come_back, visible_text
from tests.support.play_page import SMALL_PHONE
from tests.support.table_page import STORAGE_KEY, TablePage

COUNT_ASKS = """Object.defineProperty(navigator, "storage", {
    value: { persist: async () => (window.asks = (window.asks ?? 0) + 1) },
})"""


def test_a_label_leads_to_its_own_field(new_page):
    page = new_page(SMALL_PHONE)
    table = TablePage(page).start("Ann", "Bob")
    table.show("final/lines")
    table.press("Add a line")
    table.press("Add a line")
    table.tap(table.row("Bob: Stations, Line 3").locator("label"))
    page.keyboard.type("7")
    expect(table.field("Bob: Stations, Line 3")).to_have_value("7")
    expect(table.field("Bob: Stations, Line 1")).to_have_value("0")
    assert_ids_are_sound(page)


def test_a_new_sheet_shows_the_rules_that_it_takes_over(new_page):
    page = new_page(SMALL_PHONE)
    table = TablePage(page)
    table.tap(page.get_by_text("Rules at this table"))
    page.get_by_label("To 500").check()
    table.start("Ann", "Bob").add("city", 1, 1)
    table.expect_totals("1,500", "1,500")

    table.show("new")
    expect(page.get_by_text("Round each payout down: to 500")).to_be_in_viewport(ratio=1)
    table.tap(page.get_by_text("Rules at this table"))
    page.get_by_label("the smallest banknote").check()
    page.reload()
    table.proceed()
    table.add("city", 1, 1)
    table.expect_totals("1,000", "1,000")
    table.show("earlier")
    table.press("Open")
    table.expect_totals("1,500", "1,500")


def test_an_undone_entry_can_be_discarded_and_back_brings_later_changes(phone):
    table = TablePage(phone).start("Ann", "Bob")
    table.add("city", 2, 1)
    with_entry = table.stored()
    table.press("Undo")
    table.press("Discard")
    expect(phone.locator(".left-out, .half-made")).to_have_count(0)

    table.press("Undo")
    table.show("city")
    expect(phone.get_by_text("These counts were entered earlier")).to_be_visible()
    table.press("Discard")
    expect(table.field("Ann: Tokens from this city")).to_have_value("0")
    table.count(1)
    expect(table.button("Discard")).to_be_hidden()

    come_back(phone, {STORAGE_KEY: with_entry, "referee.language": '"nl"'})
    table.expect_totals("2.000", "1.000")


def test_an_empty_sheet_has_no_winner(phone):
    table = TablePage(phone)
    for game, ranking in [("Gold am Yukon", "ranking"), ("Stephenson's Rocket", "final/ranking")]:
        table.show("new")
        table.start(game=game).show(ranking)
        expect(phone.locator(".verdict")).to_contain_text("there is no winner")
        expect(phone.locator(".leads")).to_have_count(0)


def test_long_names_can_be_told_apart(new_page):
    page = new_page(SMALL_PHONE)
    names = ["Alexandra van der Berg", "Alexandra van der Burg", "W" * 39 + "1", "W" * 39 + "2"]
    table = TablePage(page).start(*names)
    table.show("city")
    table.count(2, 1)
    table.settle()
    for place in (".totals dt", ".stepper label"):
        expect(page.locator(place)).to_have_text(names)
        assert len(set(visible_text(page.locator(place)))) == 4
    assert_fits(page)


def test_a_sheet_is_kept_for_good_and_has_a_reminder_until_it_is_saved(phone):
    phone.add_init_script(COUNT_ASKS)
    table, reminder = TablePage(phone), phone.locator(".reminder")
    assert phone.evaluate("window.asks") is None
    table.start("Ann", "Bob", game="Gold am Yukon").count(1)
    assert phone.evaluate("window.asks") == 1

    table.show("ranking")
    expect(reminder).to_contain_text("exists only in this browser")
    table.save()
    expect(reminder).to_be_hidden()
    table.show("claims")
    table.count(2)
    table.show("more")
    expect(reminder).to_be_visible()

    table.open_sample("rocket-v1.json").show("more")
    expect(reminder).to_be_hidden()
    table.show("earlier")
    expect(reminder).to_be_visible()
    assert table.save()["sheet"]["players"][0] == {"name": "Ann", "claims": [1, 1]}
    expect(reminder).to_be_hidden()
