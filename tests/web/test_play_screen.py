"""The play page's set-up, menu and layout."""

import copy
import re

import pytest
from playwright.sync_api import expect

from tests.support.api import ROCKET, YUKON, Api
from tests.support.browser import DESKTOP, PHONE, assert_fits
from tests.support.play_games import PEOPLE, SMALL, case, replayed, up_to
from tests.support.play_page import SMALL_PHONE
from tests.support.processes import ROOT

WEB = ROOT / "referee" / "web"


def test_the_set_up_sends_the_options_and_says_at_a_name_what_is_wrong(new_screen):
    screen = new_screen()
    choices = {"rounded down to": "500", "twice in a turn": "Allowed"}
    screen.fill_in(ROCKET, {"Zoë": "", "ZOË": "", "": "strong"}, choices=choices)
    name = screen.page.get_by_label("Name of player 2")
    for typed, words in [("ZOË", "already has this name"), ("Z\u043eë", "looks like")]:
        name.fill(typed)
        screen.press("Start the game")
        expect(name).to_have_accessible_description(re.compile(words))
        expect(name).to_be_focused()
        expect(screen.alert).not_to_contain_text("/players")
    assert_fits(screen.page)
    screen.assert_accessible()

    name.fill("Cas")
    screen.press("Start the game")
    screen.wait_for_ply(0)
    kept = screen.kept()
    assert kept["levels"] == [None, None, "strong"]
    assert kept["record"]["setup"]["players"] == ["Zoë", "Cas", "Ann"]
    assert kept["record"]["setup"]["options"] == {
        "tokens_second_prize": True,
        "unconnected_tokens_score": False,
        "same_line_twice": True,
        "rounding": 500,
    }


def test_a_faulty_board_shows_all_its_faults_and_starts_no_game(new_screen):
    board = copy.deepcopy(SMALL[ROCKET]["setup"]["custom_board"])
    board["hexes"] += [f"nowhere {number}" for number in range(8)]
    faults = Api(ROCKET).refused("layout", {"custom_board": board})["errors"]
    assert len(faults) == 8
    screen, started = new_screen(), []
    screen.page.on("request", lambda request: started.extend(re.findall("/start$", request.url)))
    screen.fill_in(ROCKET, PEOPLE, b'{\n  "name": "Mine",\n}')
    expect(screen.alert).to_contain_text("line 2, column 17")
    screen.press("Start the game")
    for content, words in [([], "not a board"), (board, "finds these faults")]:
        screen.choose_file("Open a board file", content)
        expect(screen.alert).to_contain_text(words)
        screen.press("Start the game")
    expect(screen.alert.get_by_role("listitem")).to_contain_text([f["detail"] for f in faults])
    assert_fits(screen.page)
    assert started == []

    screen.page.get_by_role("combobox", name="Board").select_option("england")
    screen.press("Start the game")
    screen.wait_for_ply(0)


def test_the_editors_boards_are_offered(new_screen):
    good = SMALL[YUKON]["setup"]["custom_board"]
    boards = [
        {"id": "a b", "game": YUKON, "name": "Creek", "board": good},
        {"id": "bad", "game": YUKON, "name": "Draft", "board": good | {"starts": []}},
        {"id": "other", "game": ROCKET, "name": "Wales", "board": {}},
    ]
    screen = new_screen(DESKTOP, "/play#board=bad")
    expect(screen.alert).to_contain_text("This browser does not have it.")
    screen.keep({"version": 1, "boards": boards}, key="referee.boards")
    select = screen.page.get_by_role("combobox", name="Board")
    expect(select.locator("option")).to_have_text(["Yukon", "Creek", "Draft"])
    expect(screen.alert).to_contain_text("No game can start on this board.")
    screen.page.goto("/play#board=a%20b")
    expect(select.locator(":checked")).to_have_text("Creek")
    screen.press("Start the game")
    expect(screen.game).to_be_visible()
    assert screen.kept()["record"]["setup"]["custom_board"] == good


@pytest.mark.parametrize("game", [ROCKET, YUKON])
def test_the_menu_has_plain_rules_and_ways_out(new_screen, game):
    screen = new_screen(DESKTOP).open(**up_to(SMALL[game], 2))
    screen.press("Menu")
    expect(screen.menu.get_by_role("link", name="Front page")).to_have_attribute("href", "/")
    screen.tap(screen.page.get_by_text("The rules"))
    rules = screen.page.locator(".rules")
    expect(rules).to_contain_text("SR-10.5" if game == ROCKET else "GY-6.2")
    assert re.findall(r"[`*_]|: \.|\(\)|game over|wrong phase|not your", rules.inner_text()) == []
    expect(rules).to_contain_text(
        "SR-4.1 Placing a station needs a station in the player's supply."
        if game == ROCKET
        else "each pip brings in one stone: on a free field that is a neighbour of the end"
    )
    screen.assert_accessible()
    for _ in range(12):
        screen.page.keyboard.press("Tab")
    expect(screen.menu.locator(":focus")).to_have_count(1)
    screen.page.keyboard.press("Escape")
    expect(screen.button("Menu")).to_be_focused()

    screen.press("Menu")
    screen.press("New game, or open a record")
    expect(screen.page.get_by_label("Name of player 2")).to_have_value("Bob")
    screen.page.go_back()
    screen.wait_for_ply(2)


@pytest.mark.parametrize("game", [ROCKET, YUKON])
def test_long_and_odd_names_stay_text_and_fit(new_screen, game):
    players = ["W" * 40, "<img src=x onerror=alert(1)>&amp;\uffff", "שלום " * 7 + "עולם", "🚂" * 40]
    players += ["漢" * 40, "__proto__"] * (game == YUKON)
    screen = new_screen(PHONE).open(game, {"players": players}, [])
    screen.hint()
    screen.press("Do that")
    screen.wait_for_ply(1)
    expect(screen.page.locator(".scores bdi")).to_have_text(players)
    expect(screen.page.locator(".scores .badge svg")).to_have_count(len(players))
    assert_fits(screen.page)


@pytest.mark.parametrize("locale", ["en", "nl"])
def test_a_veto_with_long_names_is_all_in_view(new_screen, locale):
    players = ["Wilhelmina Maximiliana van Oranje-Nassau", "W" * 40, "B" * 24, "Alexandra"]
    whole = case(ROCKET, "A whole game of 4 on the bundled board") | {"setup": {"players": players}}
    record = up_to(whole, 121)
    record["moves"].append({"type": "call_veto"})
    assert replayed(record)["state"]["phase"] == "veto_bid"
    screen = new_screen(SMALL_PHONE, locale=locale)
    for ply in (121, 122):
        screen.come_back_to({"version": 1, "record": up_to(record, ply)})
        screen.wait_for_ply(ply)
        expect(screen.turn.locator(".holders bdi")).to_have_text(players)
        for part in screen.page.locator(".frame, .prompt, .holders, .asking button").all():
            expect(part).to_be_in_viewport(ratio=1)
        assert_fits(screen.page)
    screen.page.set_viewport_size({"width": 640, "height": 360})
    expect(screen.turn.locator(".asking")).to_be_in_viewport(ratio=1)


def test_the_page_uses_nothing_that_safari_15_lacks():
    lacking = re.compile(
        r"showModal|<dialog |:has\(|\.at\(|findLast|toSorted|toReversed|hasOwn\(|structuredClone"
        r"|randomUUID|BroadcastChannel|groupBy|AbortSignal\.\w+\(|\(\?<[=!]|\binert\b|@container"
        r"|var\(.*\d[sdl]vh|\d[sdl]vh.*var\("
    )
    files = [file for folder in ("play", "common") for file in (WEB / folder).rglob("*.*")]
    assert len(files) > 40
    assert [file.name for file in files if lacking.search(file.read_text(encoding="utf-8"))] == []


def test_a_browser_that_cannot_run_the_page_is_told_which_can(new_page):
    page = new_page(PHONE, java_script_enabled=False)
    page.goto("/play")
    expect(page.locator("#app")).to_contain_text("needs Safari 15")
