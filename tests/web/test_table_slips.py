"""No slip of the thumb on /table loses a count, or changes one unseen."""

import json

from playwright.sync_api import expect

from tests.support.table_page import UNKNOWN, TablePage


def test_a_double_tap_does_one_thing_and_the_notice_says_which(phone):
    table = TablePage(phone).start("Ann", "Bob", "Cas", "Dee")
    for _ in range(3):
        table.add("city", 1)
    remove = table.button("Remove").first
    table.double_tap(remove, apart=0.12)
    expect(table.news).to_have_text("Entry 3 (City) removed.")
    expect(table.entries).to_have_count(2)
    table.double_tap(table.button("Remove").last, then=remove)
    expect(table.news).to_have_text("Entry 1 (City) removed.")
    table.double_tap(table.button("Undo"))
    expect(table.news).to_have_text("Entry 1 (City) put back.")
    expect(table.entries).to_have_count(2)
    table.double_tap(remove, apart=0.6)  # That is two taps.
    expect(table.entries).to_have_count(0)

    table.show("final/lines")
    table.double_tap(table.button("More: Places, Line 1"), apart=0.12)  # And so is this.
    expect(table.field("Places, Line 1")).to_have_value("3")
    table.double_tap(table.button("Add a line"))
    expect(phone.locator(".line")).to_have_count(2)
    table.double_tap(table.button("Remove Line 1"))
    expect(table.news).to_have_text("Line 1 removed.")
    expect(table.field("Places, Line 2")).to_have_value("1")

    table.show("players")
    table.double_tap(table.button("Remove Bob"))
    expect(table.news).to_contain_text("Bob removed.")
    expect(phone.get_by_role("textbox")).to_have_count(3)


def test_every_step_of_an_evening_is_undone_and_redone(phone):
    table = TablePage(phone).open_sample("rocket-v1.json")

    def shelf():
        return json.loads(table.stored())["evening"]["shelf"]

    def type_places():
        table.field("Places").tap()
        phone.keyboard.type("12")

    shelves = [shelf()]
    for screen, step in [
        ("sheet", lambda: table.tap(table.button("Remove").nth(2))),
        ("city", lambda: table.press("More: Bob: Tokens from this city")),
        ("city", lambda: table.press("More: Bob: Tokens from this city")),
        ("city", table.proceed),
        ("entry/3", type_places),
        ("entry/3", lambda: table.press("Cancel")),
        ("entry/3", type_places),
        ("entry/3", table.proceed),
        ("town", type_places),
        ("town", lambda: table.press("Clear")),
        ("final/goods", lambda: table.press("Cas: Steel: 4")),
        ("final/lines", lambda: table.press("Remove Midland")),
        ("more", lambda: phone.get_by_label("Amounts in thousands").check()),
        ("players", lambda: (table.press("Remove Bob"), table.proceed())),
        ("new", table.proceed),
        ("more", lambda: table.open_sample("yukon-v1.json")),
        ("claims", lambda: table.press("More: Cas: Worth 4")),
        ("earlier", lambda: table.press("Remove")),
    ]:
        table.show(screen)
        step()
        assert shelf() != shelves[-1]
        shelves.append(shelf())

    for keys, way, end in [("Control+z", shelves[::-1], "Undo"), ("Control+y", shelves, "Redo")]:
        phone.reload()
        expect(table.button(end)).to_be_enabled()
        for expected in way[1:]:
            phone.keyboard.press(keys)
            assert shelf() == expected
        expect(table.button(end)).to_be_disabled()


def test_cash_follows_the_sheet_and_never_moves_from_an_unknown_amount(phone):
    table = TablePage(phone).open_sample("bare-sheet.json")
    table.tap(table.button("Remove").first)
    ann, zoe = (table.field(f"{name}: Cash in hand") for name in ("Ann", "Zoë"))
    table.show("final")
    expect(ann).to_have_value("3,500")
    table.press("More: Ann: Cash in hand")
    expect(ann).to_have_value("4,000")
    table.press("Less: Ann: Cash in hand")
    zoe.fill("9")
    zoe.fill("5.500")  # The sheet's own amount.
    table.add("city", 2, 1)
    table.show("final")
    expect(ann).to_have_value("5,500")
    expect(zoe).to_have_value("6,500")

    phone.context.set_offline(True)
    table.add("city", 0, 1)
    table.show("final")
    expect(table.row("Zoë: Cash in hand")).to_contain_text("not scored yet")
    table.button("More: Zoë: Cash in hand").click(force=True)
    zoe.press("ArrowUp")
    expect(zoe).to_have_value("")
    table.expect_totals(UNKNOWN, UNKNOWN)
    phone.context.set_offline(False)
    table.expect_totals("5,500", "8,500")


def test_no_game_is_lost_to_another_sheet(phone):
    table = TablePage(phone).start("Eve", "Fay")
    table.add("city", 1)
    table.show("town")
    table.count(7)
    for name in ("yukon-v1.json", "rocket-v1.json", "yukon-v1.json"):
        table.show("more")
        table.open_sample(name)
        if name == "rocket-v1.json":
            expect(table.news).to_contain_text("The one before is under More, Earlier sheets.")
    for _ in range(2):
        table.show("new")
        table.proceed()
    phone.reload()
    table.follow("More")
    table.follow("Earlier sheets (3)")  # Neither a copy nor an empty sheet is among them.
    expect(table.entries.last).to_contain_text("1 entry · 1 half made")
    table.tap(table.button("Open").last)
    expect(table.news).to_have_text("Score sheet (Eve, Fay) opened.")
    table.expect_totals("2,000", "0")
    table.show("town")
    expect(table.field("Places")).to_have_value("7")


def test_the_ranking_and_saving_say_what_is_left_out(phone):
    table = TablePage(phone).open_sample("rocket-v1.json")
    table.show("merger")
    table.press("More: Places")
    table.press("Less: Places")  # Nothing is left of this one.
    table.show("town")
    phone.get_by_label("Name (optional)").fill("Crewe")
    table.count(5, 0, 1)
    table.show("entry/1")
    table.count(0)
    correction = "the unsaved correction of Entry 1 (City, Derby)"
    town = "the half-made entry “Railway town (Crewe)”"

    table.show("more")
    assert len(table.save()["sheet"]["entries"]) == 3
    expect(table.alert).to_have_text(f"Saved, but without {correction} and {town}.")
    table.show("final/ranking")
    expect(phone.locator(".left-out p")).to_have_text(
        [f"The totals leave out {what}." for what in (correction, town)]
    )
    expect(phone.locator(".verdict")).to_have_text("So far, Ann leads with 22,000.")
    for button in ("Cancel", "Add to the sheet"):
        table.tap(phone.get_by_role("link", name="Finish", exact=True).first)
        table.press(button)
    table.show("final/ranking")
    expect(phone.locator(".verdict")).to_have_text("Bob wins with 26,000.")
    expect(phone.locator(".left-out")).to_have_count(0)
