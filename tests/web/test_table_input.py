"""What people type into /table, and the languages that it answers in."""

import re

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.processes import ROOT
from tests.support.table_page import TablePage

TWELVE_THOUSAND = [
    *(f"12{mark}000" for mark in ("", ".", ",", " ", "\u00a0", "\u2009", "\u202f", "'")),
    " 12.000 ",
]
FAULTS = {
    "ambiguous": ["12.5", "12,00", "1,200.000", "12.000,00", "0.500", "1200.000", "12.", "1 2"],
    "not_a_number": ["twelve", "12k", "1e3", "0x10", "£12", "Infinity"],
    "too_small": ["-1", "−1"],
    "too_large": ["100.000.001", "9" * 400],
}


def test_numbers_are_read_or_their_fault_is_named(phone):
    phone.goto("/")
    expected = {text: {"value": 12_000} for text in TWELVE_THOUSAND}
    expected |= {text: {"fault": fault} for fault, texts in FAULTS.items() for text in texts}
    expected |= {"": {"value": 0}, "1.234.000": {"value": 1_234_000}}
    script = """async (texts) => {
        const { readNumber, MONEY } = await import("/static/table/model/numbers.js");
        return Object.fromEntries(texts.map((text) => [text, readNumber(text, MONEY)]));
    }"""
    assert phone.evaluate(script, list(expected)) == expected


def test_bad_typing_is_named_and_never_scored(phone):
    table = TablePage(phone).start("Ann", "Bob", "Cas")
    table.show("city")
    table.count(1)
    expect(table.result).to_contain_text("Ann is first")
    table.count("1.5")
    expect(table.row("Ann: Tokens from this city")).to_contain_text("“1.5” is unclear")
    expect(table.result).to_contain_text("No result")
    table.press("Add to the sheet")
    expect(table.field("Ann: Tokens from this city")).to_be_focused()

    table.show("final")
    table.count("12.000", "12,000", "12 000")
    table.expect_totals("12,000", "12,000", "12,000")
    ann = table.field("Ann: Cash in hand")
    ann.tap()
    phone.keyboard.type("13.0")
    expect(ann).to_have_value("13.0")
    expect(ann).to_have_attribute("aria-invalid", "false")  # It may yet become 13.000.
    table.show("final/ranking")
    expect(phone.get_by_text("Something under Cash cannot be read.")).to_be_visible()
    table.expect_totals(*["–not known yet"] * 3)
    table.show("more")
    table.press("Save as a file")
    expect(table.alert).to_contain_text("Not saved")


def test_names_stay_text(phone):
    names = ["<img src=x onerror=alert(1)>", "__proto__", "{who} $&", "🚂" * 40]
    table = TablePage(phone).start(*names)
    table.add("town", 4, 1, 1, 1, 1)
    expect(table.entries.locator("bdi")).to_have_text(names)
    table.show("final")
    table.show("final/lines")
    phone.get_by_label("Name of line 1").fill("__proto__")
    table.count(3, 0, 1)
    table.expect_totals("1,000", "4,000", "1,000", "1,000")
    expect(phone.locator("img")).to_have_count(0)

    table.press("Add a line")
    for name, fault in [("__PROTO__ ", "already in use"), ("x" * 41, "at most 40 characters")]:
        phone.get_by_label("Name of line 2").fill(name)
        expect(phone.locator(".line").last).to_contain_text(fault)


def test_the_language_comes_from_the_browser_and_can_be_switched(new_page):
    page = new_page(PHONE, locale="nl-BE")
    table = TablePage(page).start("Ann", "Bob")
    expect(page.locator("html")).to_have_attribute("lang", "nl")
    table.add("merger", 5, 17, 17)
    expect(table.entries).to_contain_text(
        "Ann en Bob staan gelijk met 17 aandelen: "
        "(5.000 + 2.500) / 2 = 3.750, naar beneden afgerond op 3.000 per persoon."
    )
    expect(table.entries).to_contain_text("Bob: Samen zijn dat meer aandelen")
    table.show("more")
    page.get_by_label("Taal").select_option("English")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    table.expect_totals("3,000", "3,000")


def test_both_languages_have_every_message_and_every_warning(phone):
    phone.goto("/")
    script = "async (code) => (await import(`/static/table/words/${code}.js`)).default"
    english, dutch = (
        {key: set(re.findall(r"\{\w+\}", str(text))) for key, text in words.items()}
        for words in (phone.evaluate(script, code) for code in ("en", "nl"))
    )
    assert english == dutch

    games = ROOT / "referee" / "games"
    scorers = [*games.glob("*/table.py"), *games.glob("*/table/*.py")]
    source = "".join(file.read_text(encoding="utf-8") for file in scorers)
    codes = re.findall(r'(?:too_many|TableWarning)\(\s*"(\w+)"', source)
    assert {f"warning_{code}" for code in codes} == {
        key for key in english if key.startswith("warning_")
    }
