"""Files, the boards that the browser keeps, and the page at each size."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.api import ROCKET, YUKON, Api, shared_client
from tests.support.boards_page import SAMPLES, Editor, sample
from tests.support.browser import PHONE, assert_accessible, assert_fits
from tests.support.taps import tap

# Valid, but not as the editor would write them.
LOOSE_ROCKET = {
    "id": None,
    "note": " two\r\nlines ",
    "supply": {"passengers": 0, "tracks": None},
    "hexes": ["z40", " b1", "\uff211", "C1"],
    "places": [
        {"hex": "a1 ", "id": "Straße", "kind": "start", "name": " <i> ", "tokens": []},
        {"hex": "B1", "id": "__proto__", "kind": "start", "name": "אב", "tokens": None},
        {"hex": "c1", "id": "spare", "kind": "start", "name": "No line"},
        {"hex": "Z40", "id": "c", "kind": "city", "name": "C", "tokens": [" STEEL"]},
    ],
    "lines": [
        {"id": "x", "name": "X", "start": "STRASSE", "colour": "#ABCDEF"},
        {"id": "y", "name": "Y", "start": " __PROTO__", "colour": None},
    ],
}
FAR_APART_YUKON = {
    "team_size": None,
    "starts": ["\u0131", "I"],
    "claims": [{"id": "i", "nuggets": 0, "ring": ["I ", "\u0131", "e\u0301", "far"]}],
    "fields": [
        {"id": "i", "x": 0.000001, "y": -0.000003},
        {"id": "\u0131", "x": 0.000002, "y": 0},
        {"id": "É", "x": 0, "y": 0.1234567890123},
        {"id": "far", "x": -2147483647, "y": 2147483647},
    ],
}
HEAPED_YUKON = sample("creek") | {
    "fields": [field | {"x": 0, "y": 0} for field in sample("creek")["fields"]]
}
_PUT_AWAY = """async ([boards, attic]) => {
    localStorage["referee.boards"] = JSON.stringify(boards);
    const { createStore, setMany } = await import("/static/vendor/idb-keyval.js");
    await setMany(Object.entries(attic), createStore("referee.boards", "attic"));
}"""


def test_any_valid_board_is_saved_as_it_was_opened(desktop):
    editor = Editor(desktop)
    for game, id in [(ROCKET, "england"), (YUKON, "yukon")]:
        editor.begin(game, bundled=True)
        expect(editor.verdict).to_have_text("No faults")
        assert editor.saved() == shared_client().get(f"/v1/games/{game}/boards/{id}").json
        editor.leave()
    for game, board in [(ROCKET, LOOSE_ROCKET), (YUKON, FAR_APART_YUKON), (YUKON, HEAPED_YUKON)]:
        spots = Api(game).ok("layout", {"custom_board": board})["spots"]
        editor.open(json.dumps(board).encode("utf-16"))
        expect(desktop.locator("[data-hex], [data-field], [data-claim]")).to_have_count(len(spots))
        assert json.dumps(editor.saved()) == json.dumps(board)
        editor.leave()

    desktop.get_by_role("link", name="Creek").click()
    editor.press("3 Details", "Spread the fields as the picture does")
    expect(editor.button("Undo")).to_be_enabled()
    assert len({(field["x"], field["y"]) for field in editor.board()["fields"]}) == 58


def test_a_typed_board_with_slips_opens_and_is_mended(desktop):
    editor, board = Editor(desktop), sample("shire")
    for content, words in [
        (b'{\n"hexes": [,]}', "see line 2, column 11"),
        (b"\xff\xd8\xff", "not JSON"),
        (None, "not a board"),
        ({"players": [], "lines": []}, "not a board"),
        (board | {"hexes": ["A1", 7]}, "hexes/1: Must be"),
    ]:
        editor.offer(content)
        expect(desktop.get_by_role("alert")).to_contain_text(words)

    ghost = {"id": "ghost", "name": "Ghost", "start": "nowhere"}
    slips = {"hexes": [*board["hexes"], "a1", "A0"], "lines": [*board["lines"], ghost], "a/b": 1}
    slips["places"] = [place | {"kind": place["kind"].title()} for place in board["places"]]
    editor.open({"players": ["Ann", "Bob"], "custom_board": board | slips})
    for left in range(4, 0, -1):
        expect(editor.verdict).to_contain_text(f"{left} fault")
        tap(editor.findings.get_by_role("button", name="Remove").first)
    assert editor.board() == board


@pytest.mark.parametrize("file", sorted(SAMPLES.glob("kept-*.json")), ids=lambda file: file.stem)
def test_what_an_earlier_release_kept_still_opens(desktop, file):
    # Add a file when the form changes, and never edit one.
    kept, editor = sample(file.stem), Editor(desktop)
    desktop.evaluate(_PUT_AWAY, [kept["localStorage"], kept["indexedDB"]])
    for entry in kept["localStorage"]["boards"]:
        desktop.goto(f"/boards#board={entry['id']}")
        expect(desktop.get_by_role("heading", level=1)).to_have_text(entry["name"])
        expect(desktop.locator("image")).to_have_count(1 if entry["photo"] else 0)
        editor.press("Undo")
        assert editor.kept() != entry
        editor.press("Redo")
        assert editor.kept() == entry


def test_two_tabs_lose_nothing_of_each_other(desktop):
    editor = Editor(desktop).open(sample("shire"))
    other = Editor(desktop.context.new_page()).open(sample("creek"))
    other.page.goto(desktop.url)
    other.press("Erase")
    other.tap("B1")
    expect(desktop.locator("[data-hex=B1]")).to_have_count(0)
    editor.press("Erase")
    editor.tap("D1")
    assert set(sample("shire")["hexes"]) - set(editor.board()["hexes"]) == {"B1", "D1"}

    other.leave()
    other.button("Delete").first.click()
    other.press("Delete for good")
    desktop.reload()
    expect(desktop.get_by_role("alert")).to_have_text("That board is not kept in this browser.")
    assert editor.board() == sample("creek")


def test_a_browser_that_keeps_nothing_says_so_and_still_saves(desktop):
    desktop.add_init_script(
        "Storage.prototype.setItem = IDBFactory.prototype.open = () => { throw new Error(); }"
    )
    editor = Editor(desktop).open(sample("shire"))
    expect(desktop.get_by_role("alert")).to_contain_text("cannot keep the board")
    editor.press("Erase")
    editor.tap("B1")
    assert "B1" not in editor.saved()["hexes"]


def test_a_reload_loses_nothing_once_the_storage_is_full(desktop):
    editor = Editor(desktop).open(sample("shire"))
    desktop.evaluate("() => { Storage.prototype.setItem = () => { throw new Error(); }; }")
    editor.press("Erase")
    editor.tap("B1")
    expect(desktop.get_by_role("alert")).to_contain_text("cannot keep the board")
    assert editor.marks("fault") == []
    desktop.reload()
    expect(editor.frame).to_be_visible()
    assert set(sample("shire")["hexes"]) - set(editor.board()["hexes"]) == {"B1"}


def test_a_dutch_phone_has_room_for_every_panel(new_page):
    page = new_page(PHONE, locale="nl", color_scheme="dark")
    editor = Editor(page)
    assert_accessible(page)
    editor.open(sample("shire") | {"name": "W" * 40})
    page.touchscreen.tap(*editor.where("A1"))
    expect(editor.field("De lijn")).to_have_value("West Link")
    assert_accessible(page)
    for tab in ["2 Tekenen", "1 Foto", "3 Gegevens"]:
        editor.press(tab)
        assert_fits(page)
        cramped = "(all) => all.filter((one) => one.scrollWidth > one.clientWidth).length"
        assert page.locator(".panel, .tools, .bar, button").evaluate_all(cramped) == 0

    holes = """async (language) => {
        const { default: words } = await import(`/static/boards/words/${language}.js`);
        const holesIn = (text) => String(text).match(/{\\w+}/g)?.sort();
        return Object.entries(words).map(([key, text]) => [key, holesIn(text)]);
    }"""
    assert page.evaluate(holes, "nl") == page.evaluate(holes, "en")
