"""What people type into /table, and the languages that it answers in."""

import json
import re

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.table_page import SHEETS, UNKNOWN, TablePage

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
IN_THOUSANDS = {
    **{text: {"value": 6500} for text in ("6.5", "6,5", "6.500", "6,500", " 6,50 ")},
    **{text: {"fault": "in_full"} for text in ("1000", "12 000", "1.234.000")},
    **{text: {"fault": "ambiguous"} for text in ("6.", "6.5000", "1,200.000")},
    "3": {"value": 3000},
    ".5": {"value": 500},
    "1.001": {"value": 1001},
    "-3": {"fault": "too_small"},
    "3k": {"fault": "not_a_number"},
}


def test_numbers_are_read_or_their_fault_is_named(phone):
    phone.goto("/")
    expected = {text: {"value": 12_000} for text in TWELVE_THOUSAND}
    expected |= {text: {"fault": fault} for fault, texts in FAULTS.items() for text in texts}
    expected |= {"": {"value": 0}, "1.234.000": {"value": 1_234_000}}
    script = """async ([texts, inThousands]) => {
        const { readNumber, moneyOf } = await import("/static/table/model/numbers.js");
        const read = (text) => [text, readNumber(text, moneyOf({ inThousands }))];
        return Object.fromEntries(texts.map(read));
    }"""
    assert phone.evaluate(script, [list(expected), False]) == expected
    assert phone.evaluate(script, [list(IN_THOUSANDS), True]) == IN_THOUSANDS


def test_bad_typing_is_named_and_never_scored(phone):
    table = TablePage(phone).start("Ann", "Bob", "Cas")
    table.show("city")
    table.count(1)
    expect(table.result).to_contain_text("Ann is first")
    table.count("1.5")
    expect(table.row("Ann: Tokens from this city")).to_contain_text("“1.5” is unclear")
    expect(table.result).to_contain_text("No result")
    table.button("More: Ann: Tokens from this city").click(force=True)
    expect(table.field("Ann: Tokens from this city")).to_have_value("1.5")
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
    table.expect_totals(*[UNKNOWN] * 3)
    table.show("more")
    table.press("Save as a file")
    expect(table.alert).to_contain_text("Not saved")


def test_names_stay_text(phone):
    names = ["<img src=x onerror=alert(1)>", "__proto__", "{who} $&", "🚂" * 40]
    table = TablePage(phone).start(*names)
    table.add("town", 4, 1, 1, 1, 1)
    expect(table.entries.locator("bdi")).to_have_text(names)
    table.show("final/lines")
    phone.get_by_label("Name of line 1").fill("__proto__")
    table.count(3, 0, 1)
    table.expect_totals("1,000", "4,000", "1,000", "1,000")
    expect(phone.locator("img")).to_have_count(0)

    table.press("Add a line")
    for name, fault in [("__PROTO__ ", "already in use"), ("x" * 41, "at most 40 characters")]:
        phone.get_by_label("Name of line 2").fill(name)
        expect(phone.locator(".line").last).to_contain_text(fault)


def test_a_line_without_a_name_never_clashes(phone):
    table = TablePage(phone).open_sample("unnamed-v1.json")
    table.show("final/lines")
    table.press("Remove Line 1")
    table.press("Add a line")
    for number in (1, 2):
        expect(phone.get_by_label(f"Name of line {number}")).to_have_value("")
    table.expect_totals("6,000", "8,000", "6,000")
    phone.get_by_label("Name of line 1").fill("line 3")
    expect(phone.get_by_label("Name of line 2")).to_have_attribute("placeholder", "Line 4")
    table.expect_totals("6,000", "8,000", "6,000")


def test_nothing_english_is_left_after_a_switch_to_dutch(phone):
    table = TablePage(phone).open_sample("unnamed-v1.json")
    table.show("final")
    table.count("4,000")
    table.show("final/lines")
    table.press("Remove Line 1")
    table.show("players")
    phone.get_by_label("Player 3").first.fill("Cas")
    table.show("more")
    phone.get_by_label("Language").select_option("Nederlands")
    table.press("Ongedaan maken")
    expect(table.news).to_have_text("Lijn 1 teruggezet.")
    table.expect_totals("10.000", "9.000", "6.000")
    table.show("sheet")
    expect(table.entries.first).to_contain_text(
        "Speler 1 en Speler 2 staan gelijk met 3 aandelen: "
        "(5.000 + 2.500) / 2 = 3.750, naar beneden afgerond op 3.000 per persoon."
    )
    expect(phone.locator(".warning").first).to_have_text(
        "Speler 1 telt 4.000 aan contant geld, maar op het blad staat 6.000."
    )

    everything = """() => document.title + document.body.innerText + [
        ...document.querySelectorAll("input, [aria-label]"),
    ].map((each) => [each.value, each.placeholder, each.ariaLabel].join(" ")).join(" ")"""
    for screen in ("sheet", "final", "final/lines", "final/ranking", "players"):
        table.show(screen)
        text = phone.evaluate(everything)
        assert "Speler 1" in text
        assert not re.findall(r"Player|Line|\bthe\b|\d,\d{3}", text), screen
    phone.reload()
    expect(phone.locator("html")).to_have_attribute("lang", "nl")


def test_a_fault_in_a_file_is_told_in_the_browsers_language_and_without_a_pointer(new_page):
    table = TablePage(new_page(PHONE, locale="nl-BE"))
    good = (SHEETS / "rocket-v1.json").read_text(encoding="utf-8")
    whole = "Dit moet een heel getal zijn van"
    for old, new, told in [
        ('"places": 4', '"places": -4', f"Uitbetaling 2, Plaatsen: {whole} 1 tot en met 999."),
        ('"places": 4,', "", "Uitbetaling 2, Plaatsen: Dit ontbreekt."),
        ('"tokens": 2', '"tokens": "2"', f"Uitbetaling 1, Ann, Fiches: {whole} 0"),
        ('"tokens": 2', '"shares": 2', "Uitbetaling 1, Ann, Aandelen: Dit hoort hier niet."),
        ('"name": "Ann"', '"name": "Zed"', "Uitbetaling 1, Zed, Naam: Dit is geen van de spelers"),
        ('"Cas"', '"ann"', "Speler 3: Deze naam is al in gebruik."),
        ('"passengers"', '"pasengers"', "Ann, “pasengers”: Een scoreblad kent dit veld niet."),
        ('"Midland": 1', '"a/b": 1', "Ann, Stations, “a/b”: Deze lijn of dit goed bestaat niet"),
        ('"type": "town"', '"type": "port"', "Uitbetaling 2, Soort: Dit kan niet “port” zijn."),
        ('"version": 1,', '"version": 1', "Zie regel 4, kolom 3."),
    ]:
        table.open(good.replace(old, new, 1).encode())
        expect(table.alert).to_contain_text(told)

    table.open(json.dumps({"players": [{"name": "Ann", "claims": [1]}]}).encode())
    table.count(400)
    expect(table.alert).to_contain_text("Ann, Claims: Dat kunnen er geen 400 zijn.")


def test_both_languages_have_every_message(phone):
    phone.goto("/")
    script = "async (code) => (await import(`/static/table/words/${code}.js`)).default"
    english, dutch = (
        {key: set(re.findall(r"\{\w+\}", str(text))) for key, text in words.items()}
        for words in (phone.evaluate(script, code) for code in ("en", "nl"))
    )
    assert english == dutch
