"""Whole games on one screen: by tapping, by keyboard, against the computer, and their end."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.api import ROCKET, YUKON, Api
from tests.support.browser import DESKTOP, assert_fits
from tests.support.play_games import PEOPLE, SMALL, case, label_of, replayed, up_to
from tests.support.play_page import SMALL_PHONE, Screen
from tests.support.processes import BIN


def assert_ended_as_recorded(screen):
    record = screen.saved_record()
    assert list(record) == ["game", "setup", "moves"]
    position = replayed(record)
    expect(screen.turn).to_contain_text(position["events"][-1]["text"])
    expect(screen.page.locator(".final .winner bdi")).to_have_text(position["result"]["winners"])
    return record


def keep_modules_away(page):
    source = "export const MODULES = {};"
    page.route(
        "**/games/index.js",
        lambda route: route.fulfill(body=source, content_type="text/javascript"),
    )


@pytest.mark.parametrize("game", [ROCKET, YUKON])
def test_a_game_without_a_module_is_tapped_to_its_end(new_page, game):
    page, record = new_page(SMALL_PHONE, color_scheme="dark"), SMALL[game]
    keep_modules_away(page)
    screen, first = Screen(page), len(record["moves"]) - 10
    screen.open(**up_to(record, first))
    for ply, move in enumerate(record["moves"][first:], first):
        screen.make(label_of(up_to(record, ply), move))

    assert assert_ended_as_recorded(screen)["moves"] == record["moves"]
    expect(page.locator(".final thead th")).to_contain_text(
        ["Total" if game == ROCKET else "Nuggets"]
    )
    expect(page.locator(".worst")).to_have_count(2)
    assert_fits(page)
    screen.assert_accessible()


def test_a_game_without_a_module_picture_or_layout_is_played_by_buttons(phone):
    def not_found(route):
        problem = {"status": 404, "code": "not_found", "detail": "There is no such route."}
        route.fulfill(status=404, json=problem, content_type="application/problem+json")

    keep_modules_away(phone)
    phone.route("**/picture", not_found)
    phone.route("**/layout", not_found)
    with phone.expect_request("**/start") as start:
        screen = Screen(phone).start(YUKON, {"Ann": "", "Bob": "easy"})
    assert start.value.post_data_json.keys() == {"players", "language", "include"}
    screen.press("Start on C1.12")
    screen.wait_for_person(after=1)
    expect(screen.log.locator("h3")).to_have_text(["Bob", "Ann"])
    screen.press("Roll the die")
    screen.wait_for_ply(3)
    screen.press("Bring in a stone on C1.1, beside C1.12")
    screen.wait_for_person(after=3)
    expect(phone.locator(".board")).to_have_count(0)
    assert_fits(phone)


def test_a_game_against_the_computer_gives_a_record_that_replays(new_screen, tmp_path):
    board = case(ROCKET, "The last tile ends the game after a first action")["setup"]
    seats = {"Ann": "", "Bob": "strong", "Cas": "easy"}
    screen = new_screen(DESKTOP).start(ROCKET, seats, board["custom_board"])
    while not screen.is_over():
        screen.play(screen.hint())

    file = tmp_path / "record.json"
    file.write_text(json.dumps(assert_ended_as_recorded(screen)), encoding="utf-8")
    assert "The game is over" in subprocess.check_output(
        [BIN / "referee", "replay", file], text=True
    )


def test_a_game_is_played_from_the_list_by_keyboard(new_screen):
    screen = new_screen(DESKTOP).open(**up_to(SMALL[YUKON], 0))
    screen.page.locator(".move-list summary").press("Enter")
    expect(screen.page.locator(".move-list [role=group]")).not_to_have_count(0)
    screen.assert_accessible()
    for ply in range(1, 6):
        while screen.page.evaluate("document.activeElement.localName") != "button":
            screen.page.keyboard.press("Tab")
        screen.page.keyboard.press("Enter")
        screen.wait_for_ply(ply)
        expect(screen.page.locator(".move-list :focus")).to_have_count(1)


def test_the_list_has_every_legal_move_once(new_screen):
    record = up_to(case(ROCKET, "A whole game of 4 on the bundled board"), 160)
    screen = new_screen(DESKTOP).open(**record)
    screen.page.get_by_text("All moves").click()
    listed = screen.page.locator(".move-list :is(option, button:not([aria-label]))")
    texts = [label["text"] for label in replayed(record)["labels"]]
    expect(listed).to_have_count(len(texts))
    assert sorted(listed.all_text_contents()) == sorted(texts)


def test_the_end_has_the_count_in_view_a_graph_and_the_worst_moves(new_screen):
    record = SMALL[ROCKET]
    screen = new_screen(SMALL_PHONE).open(**up_to(record, -1))
    page = screen.page
    screen.make(label_of(up_to(record, -1), record["moves"][-1]))
    expect(page.locator(".final")).to_be_in_viewport(ratio=1)
    expect(page.locator(".final thead th")).to_have_text(
        ["Cash", "Goods*", "Stations", "Shares", "Total"]
    )
    position = replayed(record)
    for standing in position["standings"]:
        sums = dict.fromkeys(["cash", "final_tokens", "final_stations", "final_shares"], 0)
        for event in position["events"]:
            for award in event.get("awards", []):
                part = event["reason"] if event["reason"] in sums else "cash"
                sums[part] += award["amount"] * (award["player"] == standing["player"])
        cells = page.locator(".final tbody", has_text=standing["player"]).locator("td")
        expect(cells).to_have_text([f"{each:,}" for each in [*sums.values(), standing["score"]]])

    review = Api(ROCKET).ok("review", record)
    assert review["next_after"] is None
    player = record["setup"]["players"][0]
    slips = [ply for ply in review["plies"] if ply["player"] == player and ply["loss"]]
    worst = sorted(slips, key=lambda ply: -ply["loss"])[:3]
    buttons = page.get_by_role("group", name=player).get_by_role("button")
    expect(buttons).to_contain_text(
        [re.compile(rf"Move {ply['ply']} cost about [\d,.]+ in money") for ply in worst]
    )
    expect(buttons).to_have_count(3)
    points = [line.get_attribute("points") for line in page.locator(".graph > svg polyline").all()]
    assert [len(each.split()) for each in points] == [len(record["moves"])] * 2
    assert_fits(page)
    screen.assert_accessible()

    for index, rated in enumerate(worst):
        labels = replayed(up_to(record, rated["ply"] - 1))["labels"]
        better = next(label for label in labels if label["notation"] == rated["best"])
        screen.tap(buttons.nth(index))
        expect(screen.game).to_have_attribute("data-shown", str(rated["ply"] - 1))
        expect(screen.turn.locator(".better")).to_contain_text(better["text"])
        assert screen.marked("hint") == better["spots"][-1:]


@pytest.mark.parametrize("all_count", [False, True])
def test_the_holdings_mark_only_majorities_that_pay(new_screen, all_count):
    record = case(ROCKET, "Tokens of a city that no line reached are set aside")
    record["setup"] = record["setup"] | {"options": {"unconnected_tokens_score": all_count}}
    screen = new_screen(DESKTOP).open(**record)
    position = replayed(record)
    players = record["setup"]["players"]

    def leaders(section, row):
        rows = screen.page.locator(".holdings tbody", has_text=section).locator("tr", has_text=row)
        classes = [cell.get_attribute("class") for cell in rows.locator("td").all()]
        return [players[seat] for seat, name in enumerate(classes) if name == "most"]

    names = {line["id"]: line["name"] for line in record["setup"]["custom_board"]["lines"]}
    sections = {
        "final_tokens": "that count",
        "final_stations": "Stations",
        "final_shares": "Shares",
    }
    payouts = [event for event in position["events"] if event.get("reason") in sections]
    assert len(payouts) > 5
    for payout in payouts:
        first = [award["player"] for award in payout["awards"] if award["place"] == 1]
        row = names.get(payout["subject"], payout["subject"])
        assert leaders(sections[payout["reason"]], row) == first, payout["text"]
    aside = screen.page.locator(".holdings tbody:visible", has_text="Set aside")
    expect(aside).to_have_count(0 if all_count else 1)
    if not all_count:
        expect(aside.locator("td", has_text=re.compile("[1-9]"))).not_to_have_count(0)
        expect(aside.locator(".most")).to_have_count(0)


def test_a_phone_shows_what_two_computers_did(new_screen):
    screen = new_screen(SMALL_PHONE).start(ROCKET, {"Ann": "", "Bob": "easy", "Cas": "easy"})
    screen.play("place H9", "take derby steel")
    turns = screen.turn.locator(".news > div")
    expect(turns).to_contain_text(["Bob", "Cas"])
    for turn in turns.all():
        expect(turn).to_be_in_viewport(ratio=1)
    assert len(screen.marked("last")) == 4


def test_the_page_speaks_dutch_with_the_other_pages(new_page):
    page = new_page(DESKTOP)
    screen = Screen(page).start(ROCKET, PEOPLE).play("take derby steel")
    front = page.context.new_page()
    front.goto("/")
    front.get_by_label("Language").select_option("nl")
    expect(screen.log).to_contain_text("Ann pakt een staalfiche uit Derby.")
    expect(screen.turn).to_contain_text("Ann, doe je tweede actie")
    screen.tap_spot("E2")
    expect(screen.turn).to_contain_text("Op E2 ligt Leeds.")
    screen.play("extend mr G6")
    expect(page.locator(".scores")).to_contain_text("2.000")

    words = """async (language) => {
        const { default: words } = await import(`/static/play/words/${language}.js`);
        const holes = (text) => [text].flat().map((each) => each.match(/{\\w+}/g)?.sort());
        return Object.entries(words).map(([key, text]) => [key, holes(text)]);
    }"""
    assert page.evaluate(words, "nl") == page.evaluate(words, "en")
