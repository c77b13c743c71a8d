"""/table loses nothing: to a reload, a lost connection, another tab, a file or a later release.

The files in fixtures/sheets stand for what people have saved. Add to them, and never change them.
"""

import json

from playwright.sync_api import expect

from tests.support.api import ROCKET, Api
from tests.support.table_page import (
    SCORE_ROUTES,
    SHEETS,
    STORAGE_KEY,
    UNKNOWN,
    VERSION_1_KEY,
    TablePage,
)

ROCKET_TOTALS = ("22,000", "21,000", "14,000")


def test_half_entered_counts_survive_a_reload(phone):
    table = TablePage(phone)
    phone.get_by_role("textbox").first.fill("An")
    phone.reload()
    expect(phone.get_by_role("textbox").first).to_have_value("An")
    table.start("Ann", "Bob")
    table.show("merger")
    table.count(5, 3, "3x")
    phone.reload()
    expect(table.field("Bob: Shares in the line that moved")).to_have_value("3x")
    table.count(3, first=2)
    expect(table.result).to_contain_text("3,000 each")


def test_entries_made_offline_are_scored_when_the_connection_is_back(phone):
    table = TablePage(phone).start("Ann", "Bob")
    table.add("city", 2, 1)
    table.expect_totals("2,000", "1,000")
    phone.context.set_offline(True)
    table.add("town", 4, 0, 1)
    expect(table.alert).to_contain_text("cannot be reached")
    expect(table.alert).to_contain_text("Do not reload")  # Plain http has no service worker.
    expect(table.entries).to_contain_text(["Kept, but not scored yet.", "Ann is first"])
    table.expect_totals(UNKNOWN, UNKNOWN)
    phone.context.set_offline(False)
    table.expect_totals("2,000", "5,000")
    expect(table.alert).to_have_count(0)


def test_a_failed_request_says_so_and_can_be_tried_again(phone):
    phone.clock.install()
    table = TablePage(phone).start("Ann", "Bob")
    table.show("city")
    table.count(1)
    expect(table.result).to_contain_text("Ann is first")
    phone.route(SCORE_ROUTES, lambda route: route.fulfill(status=502, body="<h1>Bad Gateway"))
    table.count(1, 2)
    expect(table.alert).to_contain_text("cannot be reached")
    expect(table.result).to_have_text("No result yet.")

    # With the clock stopped, only the button can send it again.
    phone.clock.pause_at(phone.evaluate("Date.now()") / 1000 + 3600)
    expect(phone.get_by_role("button", name="Try again")).to_be_visible()
    phone.unroute(SCORE_ROUTES)
    table.press("Try again")
    expect(table.result).to_contain_text("Bob is first")


def test_a_late_answer_never_shows_as_current_and_a_silent_referee_times_out(phone):
    phone.clock.install()
    table = TablePage(phone).start("Ann", "Bob")
    table.show("city")
    table.count(1)
    expect(table.result).to_contain_text("1 token")
    held = []
    phone.route(SCORE_ROUTES, lambda route: held.append(route))
    with phone.expect_request(SCORE_ROUTES):
        table.count(2)
    expect(table.result.locator(".sum")).to_have_css("opacity", "0.3")
    phone.route(SCORE_ROUTES, lambda route: route.continue_(), times=1)
    table.count(3)
    expect(table.result).to_contain_text("3 tokens")
    held[0].fulfill(json=Api(ROCKET).ok("score/city", held[0].request.post_data_json))
    expect(table.result.locator(".sum")).to_have_css("opacity", "1")
    expect(table.result).to_contain_text("3 tokens")

    with phone.expect_request(SCORE_ROUTES):
        table.count(1)
    phone.clock.fast_forward(10_000)
    expect(table.alert).to_contain_text("cannot be reached")
    phone.unroute(SCORE_ROUTES)
    phone.clock.fast_forward(15_000)
    expect(table.result).to_contain_text("1 token")


def test_two_tabs_share_one_sheet(phone):
    first = TablePage(phone).start("Ann", "Bob")
    second = TablePage(phone.context.new_page())
    second.add("city", 1)
    first.expect_totals("2,000", "0")
    first.add("city", 0, 1)
    second.expect_totals("2,000", "2,000")


def test_in_a_full_storage_old_steps_make_way_and_without_any_the_page_says_so(phone):
    table = TablePage(phone).start("Ann", "Bob")
    table.add("city", 1)
    table.show("town")
    table.count(3, 1, 2)
    fill = """() => {
        for (let size = 1 << 22; size >= 1; size >>= 1) {
            try { localStorage.setItem(`other${size}`, "x".repeat(size)); } catch {}
        }
    }"""
    phone.evaluate(fill)
    table.proceed()
    phone.reload()
    table.expect_totals("3,000", "3,000")
    table.press("Undo")
    table.expect_totals("2,000", "0")

    phone.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full.'); }; }")
    table.add("city", 1)
    table.expect_totals("4,000", "0")
    expect(table.alert).to_contain_text("Save it as a file")


def sample(name):
    return (SHEETS / name).read_text(encoding="utf-8")


def test_what_version_1_stored_is_read_with_its_undo_list_and_language(phone):
    table = TablePage(phone)
    table.restore(sample("storage-v1-undo.json"), VERSION_1_KEY)
    table.expect_totals("5.000", "4.000", "6.000")
    expect(phone.locator(".totals dt").first).to_have_text("Speler 1")
    # These are the totals that the released page gives at each Undo.
    for totals in [("11.000", "5.000", "6.000"), ("12.000", "9.000", "6.000"), ("8", "8", "3")]:
        table.press("Ongedaan maken")
        table.expect_totals(*totals)
    phone.reload()
    table.press("Ongedaan maken")
    table.show("town")
    expect(table.field("Plaatsen")).to_have_value("7")
    for _ in range(4):
        phone.keyboard.press("Control+Shift+z")
    table.expect_totals("5.000", "4.000", "6.000")
    assert table.stored(VERSION_1_KEY) == sample("storage-v1-undo.json")

    # A tab with the older page goes on, and what it stores joins the others.
    table.restore(sample("storage-v1.json"), VERSION_1_KEY)
    table.expect_totals(*ROCKET_TOTALS)
    expect(table.field("Places")).to_have_value("7")
    table.show("earlier")
    expect(table.entries).to_have_count(3)


def test_what_version_2_stored_is_read_and_what_is_damaged_is_set_aside(phone):
    table = TablePage(phone)
    table.restore('{"version": 1, "sheet": 7}', VERSION_1_KEY)
    expect(table.alert).to_contain_text("has been set aside")
    phone.evaluate("localStorage.clear()")

    table.restore(sample("storage-v2.json"))
    table.expect_totals("22", "21", "14")
    table.press("Redo")
    expect(table.news).to_have_text("Redone: Entry 2 (Railway town) removed.")
    table.expect_totals("21", "17", "14")
    for _ in range(3):
        table.press("Undo")
    table.expect_totals("8", "8", "3")

    damaged = json.loads(sample("storage-v2.json"))
    damaged["evening"]["shelf"]["sheets"]["2"]["entries"][0]["held"] = None
    table.restore(json.dumps(damaged))
    expect(table.alert).to_contain_text("has been set aside")
    table.expect_totals("8", "8", "3")
    table.count(3)
    assert json.loads(table.stored(f"{STORAGE_KEY}.unreadable")) == damaged


def test_files_open_and_are_saved_as_a_body_for_the_referee(phone):
    table = TablePage(phone)
    for name, route, totals in [
        ("rocket-v1.json", "score/sheet", ROCKET_TOTALS),
        ("unnamed-v1.json", "score/sheet", ("12,000", "9,000", "6,000")),
        ("yukon-v1.json", "score/final", ("8", "8", "3")),
        ("bare-sheet.json", "score/sheet", ("12,500", "5,500")),
    ]:
        table.open_sample(name)
        table.expect_totals(*totals)
        table.show("more")
        saved = table.save()
        score = Api(saved["game"]).ok(route, saved["sheet"])
        assert tuple(f"{each['score']:,}" for each in score["standings"]) == totals
        if "format" in json.loads(sample(name)):
            assert saved == json.loads(sample(name))


def test_files_open_with_names_that_match_loosely_and_in_any_encoding(phone):
    holders = [{"name": "ipek", "shares": {"cote": 2}}, {"name": "lukasz", "tokens": {"stéel": 1}}]
    final = {"players": holders, "lines": [{"name": "Côte", "places": 3}]}
    table = TablePage(phone)
    table.open(json.dumps({"players": ["İpek", "Łukasz"], "final": final}).encode())
    table.expect_totals("3,000", "6,000")
    for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
        table.show("more")
        body = {"players": [{"name": f"Zoë {encoding}", "claims": [4]}]}
        table.open(f"\ufeff{json.dumps(body, ensure_ascii=False)}".encode(encoding))
        expect(phone.locator(".totals dt")).to_have_text([f"Zoë {encoding}"])
    table.press("Undo")
    expect(phone.locator(".totals dt")).to_have_text("Zoë utf-16-le")


def test_a_bad_file_is_refused_and_nothing_is_lost(phone):
    table = TablePage(phone).start("Ann", "Bob")
    table.add("city", 1)
    table.show("more")
    before = table.stored()
    good = (SHEETS / "rocket-v1.json").read_bytes()
    for content, why in [
        (good[:200], "not a JSON file"),
        (b"null", "not a score sheet"),
        (b'{"players": ["Zo\xeb"]}', "not a JSON file"),
        (b'{"game": "stephensons-rocket", "setup": {}, "moves": []}', "not a score sheet"),
        (b" " * 3_000_000, "larger than 2 MiB"),
        (good.replace(b'"version": 1', b'"version": 2'), "newer release"),
        (good.replace(b'"places": 4', b'"places": -4'), "Entry 2, Places: This must be a whole"),
    ]:
        table.open(content, "bad.json")
        expect(table.alert).to_contain_text(why)
        expect(table.alert).to_contain_text("bad.json was not opened, and nothing has changed.")
    assert table.stored() == before
