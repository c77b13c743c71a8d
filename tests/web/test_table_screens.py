"""Every screen of /table fits a phone, has large controls, and passes axe-core."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible, assert_fits
from tests.support.table_page import SHEETS, TablePage

STEPS = [f"final/{step}" for step in ("goods", "passengers", "lines", "ranking")]
SCREENS = ["entry/3", "city", "town", "merger", "final", *STEPS, "more", "players"]
# Between them, these have every colour and the longest words.
SOME_SCREENS = ["entry/3", "town", "final/lines", "final/ranking", "more", "players"]
SMALL_CONTROLS = """() => [...document.querySelectorAll(
    "a, button, select, summary, .choice, input[type=text]")]
    .filter((control) => control.checkVisibility())
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.outerHTML)"""


def check(table):
    table.settle()
    table.page.evaluate("document.querySelectorAll('details').forEach((it) => (it.open = true))")
    assert_fits(table.page)
    assert table.page.evaluate(SMALL_CONTROLS) == []
    # axe cannot judge the contrast of what lies under the dock, so show the whole screen.
    height = table.page.evaluate("document.documentElement.scrollHeight")
    table.page.set_viewport_size(PHONE["viewport"] | {"height": height})
    assert_accessible(table.page)
    table.page.set_viewport_size(PHONE["viewport"])


def with_awkward_names(file):
    text = (SHEETS / file).read_text(encoding="utf-8")
    names = {"Ann": "W" * 40, "Bob": "שרה " * 9 + "כהן", "Cas": "鉄" * 40, "Midland": "M" * 40}
    for plain, awkward in names.items():
        text = text.replace(f'"{plain}"', f'"{awkward}"')
    return text.encode()


@pytest.mark.parametrize(
    ("theme", "locale", "screens"),
    [("light", "en", SCREENS), ("dark", "nl", SOME_SCREENS)],
    ids=["light-en", "dark-nl"],
)
def test_every_screen(new_page, theme, locale, screens):
    page = new_page(PHONE, color_scheme=theme, locale=locale)
    table = TablePage(page)
    table.open(b"")
    expect(table.alert).to_be_visible()
    check(table)

    table.open(with_awkward_names("rocket-v1.json"))
    expect(table.entries).to_have_count(3)
    check(table)
    for screen in screens:
        table.show(screen)
        if screen == "city":
            table.count(999, 999)
        if screen == "players":
            table.tap(page.locator("[data-once=remove]").first)
            expect(table.alert).to_be_visible()
        if screen == "town":
            table.count("x" * 80)
        check(table)
    if screens is SOME_SCREENS:
        return

    table.show("more")
    table.open(with_awkward_names("yukon-v1.json"))
    table.expect_totals("8", "8", "3")
    check(table)
    for screen in ("ranking", "earlier"):
        table.show(screen)
        check(table)
