"""Secret hands on /play, with the example of Acquire."""

import json
import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_fits
from tests.support.play_games import PEOPLE
from tests.support.play_matches import CAS, parts_of
from tests.support.play_page import SMALL_PHONE
from tests.support.processes import ROOT

HANDS = [["2B", "2C", "6E", "8G", "10A", "12I"], ["4A", "4I", "6A", "8C", "10E", "12G"]]

# A tile's name is on its square in any case. In a hand, that square has a rim.
_SHOWN = """() => {
    const rimmed = [...document.querySelectorAll('.frame rect[fill="white"] + text')];
    const words = [document.title];
    for (const element of document.querySelectorAll("#app *:not(.frame text)")) {
        words.push(...["aria-label", "data-spot"].map((name) => element.getAttribute(name)));
        if (element.children.length === 0) words.push(element.textContent);
    }
    return [...rimmed.map((text) => text.textContent), ...words].join(" ");
}"""
TILE = re.compile(r"\b1?\d[A-I]\b")


@pytest.fixture
def server(plugin_server):
    return plugin_server


def tiles_shown(screen):
    screen.wait_for_person()
    return set(TILE.findall(screen.page.evaluate(_SHOWN)))


def show_hand(screen, name):
    screen.press(f"I am {name}: show my hand")
    expect(screen.page.locator(".pass-device")).to_have_count(0)
    screen.wait_for_person()


def test_one_screen_shows_a_hand_only_once_its_player_has_the_device(new_screen):
    screen, (anns, bobs) = new_screen(SMALL_PHONE), map(set, HANDS)
    record = {"game": "acquire", "setup": {"players": list(PEOPLE)}, "moves": []}
    screen.choose_file("Open a record", record | {"chance": ["1E", "12C", *HANDS[0], *HANDS[1]]})
    assert tiles_shown(screen) == set()
    assert_fits(screen.page)
    show_hand(screen, "Ann")
    assert tiles_shown(screen) == anns
    screen.tap_spot("2B")
    screen.wait_for_person(after=0)
    screen.press("Buy nothing")
    screen.wait_for_person(after=1)
    drawn = screen.kept()["record"]["chance"][-1]
    expect(screen.turn).to_contain_text(f"Ann draws {drawn}.")
    assert tiles_shown(screen) == anns | {drawn}

    screen.page.context.set_offline(True)
    screen.press("Hide it, and pass to Bob")
    expect(screen.alert).to_contain_text("cannot be reached")
    assert not TILE.findall(screen.page.evaluate(_SHOWN))
    screen.page.context.set_offline(False)
    screen.press("Try again")
    assert tiles_shown(screen) == {"2B"}
    show_hand(screen, "Bob")
    assert tiles_shown(screen) == bobs | {"2B"}
    screen.press("Look back", "To the start")
    expect(screen.game).to_have_attribute("data-shown", "0")
    assert tiles_shown(screen) == bobs

    screen.press("Undo")
    expect(screen.button("I am Ann: show my hand")).to_be_visible()
    assert tiles_shown(screen) == {"2B"}
    show_hand(screen, "Ann")
    screen.press("Redo")
    show_hand(screen, "Bob")
    screen.page.reload()
    assert tiles_shown(screen) == {"2B"}
    screen.press("Menu", "Save the record")
    with screen.page.expect_download() as download:
        screen.press("Yes, save it")
    assert json.loads(download.value.path().read_text())["chance"][-1] == drawn


def test_a_kept_game_comes_back_with_its_undone_draw(new_screen):
    kept = json.loads((ROOT / "tests/fixtures/play/with-chance-1.json").read_text("utf-8"))
    screen = new_screen(SMALL_PHONE)
    screen.come_back_to(kept)
    assert tiles_shown(screen) == set(HANDS[0])
    assert {key: screen.kept()[key] for key in kept} == kept
    screen.page.route("**/suggest", lambda route: None)
    screen.press("Redo")
    expect(screen.log).to_contain_text("Ann draws 7I.")


def test_shares_are_bought_by_taps_on_their_chains(new_screen):
    screen = new_screen(SMALL_PHONE)
    record = {"game": "acquire", "setup": {"players": ["Ann"]}}
    record["notation"] = "place 2B, found luxor, buy, place 6E, buy, place 7E, found imperial"
    screen.choose_file("Open a record", record | {"chance": ["1B", *HANDS[0], "7E", "1I"]})
    screen.wait_for_person()
    for chain in ("imperial", "luxor", "luxor", "imperial"):  # The fourth does not fit.
        screen.tap_spot(chain)
    expect(screen.turn.locator("[aria-pressed=true]")).to_have_text(["2× Luxor"])
    screen.press("Imperial")
    assert_fits(screen.page)
    screen.assert_accessible()
    screen.press("Buy 2 Luxor and 1 Imperial for 800")
    screen.wait_for_ply(8)
    assert screen.moves()[-1]["chains"] == ["luxor", "luxor", "imperial"]


def tiles_sent(requests, match_id):
    """The layout and the pictures name every square."""
    found = set()
    for request in [each for each in requests if match_id in each.url]:
        text = request.response().text().replace(match_id, "")
        if "/picture" in request.url:
            text = " ".join(re.findall(r'<rect[^>]* fill="white"[^>]*><text[^>]*>(\w+)<', text))
        found |= set() if "/layout" in request.url else set(TILE.findall(text))
    return found


def test_a_match_sends_and_shows_each_browser_only_its_own_hand(new_screen, api):
    links = api.create("acquire", ["Ann", "Bob", "Cas"])
    home, match_id = links[None], parts_of(links[None])["match"]
    screens = {name: new_screen(SMALL_PHONE) for name in ("Ann", "Bob", None)}
    answered = {name: [] for name in screens}
    for name, screen in screens.items():
        screen.page.on("requestfinished", partial(list.append, answered[name]))
        screen.page.route("**/review", lambda route: None)
        screen.page.goto(links[name])
    keys = {name: screens[name].join().key() for name in ("Ann", "Bob")} | {"Cas": CAS}
    ann, spectator = screens["Ann"], screens[None]
    expect(ann.turn).to_contain_text("until everyone has joined")
    assert tiles_shown(ann) == set()
    api.join(links["Cas"], CAS)
    expect(ann.turn).to_contain_text("Ann is to place a tile")

    def seen_by(name):
        return api.match(home, "?include=labels", keys[name])["position"]

    def hand(name):
        return set(filter(None, seen_by(name)["state"]["table"]["hands"][list(keys).index(name)]))

    for name in ("Ann", "Bob"):
        while (now := seen_by(name))["to_act"] == name:
            screens[name].wait_for_ply(now["ply"])
            screens[name].make(now["labels"][0])
    hands = {name: hand(name) for name in keys}
    secret = set.union(*hands.values())
    for name, screen in screens.items():
        screen.wait_for_ply(now["ply"])
        assert tiles_shown(screen) & secret == hands.get(name, set())
        screen.press("Look back")
        expect(screen.game).to_have_attribute("data-shown", str(now["ply"] - 1))
        assert tiles_shown(screen) & secret <= hands.get(name, set())
        screen.press("Back to the game")
        assert tiles_sent(answered[name], match_id) & secret == hands.get(name, set())
        drew = re.findall(r"(\w+) draws", screen.log.inner_text())
        assert set(drew) == {name} - {None}
        screen.page.context.set_offline(True)  # Following every move would take long.

    now = seen_by("Cas")
    while player := now["to_act"]:
        now = now if now["legal_moves"] else seen_by(player)
        body = {"ply": now["ply"], "moves": now["legal_moves"][-1:]}
        now = api.act(home, keys[player], "moves", body)["position"]
    spectator.page.context.set_offline(False)
    expect(spectator.page.locator(".result")).to_be_visible()
    spectator.press("Look back", "To the start")
    expect(spectator.game).to_have_attribute("data-shown", "0")
    record = spectator.saved_record()
    assert record["chance"] == api.match(home, "/record")["chance"]
    assert tiles_shown(spectator) >= set(record["chance"][3:21])


def test_a_browser_with_two_seats_passes_itself_on(new_screen, api):
    links = api.create("acquire", ["Ann", "Bob", "Cas"])
    screen, home = new_screen(SMALL_PHONE, links["Ann"]).join(), links[None]
    key = screen.key()
    api.join(links["Bob"], key)
    api.join(links["Cas"], CAS)
    expect(screen.button("I am Ann: show my hand")).to_be_visible()
    assert tiles_shown(screen) == set()

    def hand(seat, name):
        table = api.match(home, f"?viewer={name}", key)["position"]["state"]["table"]
        return set(table["hands"][seat])

    show_hand(screen, "Ann")
    bobs = hand(1, "Bob")
    while (now := api.match(home, "?include=labels", key)["position"])["to_act"] == "Ann":
        screen.make(now["labels"][0])
    anns = hand(0, "Ann")
    assert tiles_shown(screen) & (anns | bobs) == anns
    screen.press("Hide it, and pass to Bob")
    show_hand(screen, "Bob")
    assert tiles_shown(screen) & (anns | bobs) == bobs
    api.act(home, key, "resign", {"player": "Bob"})
    expect(screen.turn).to_contain_text("You no longer see its hand")
    assert tiles_shown(screen) & anns == set()
    expect(screen.page.locator('.frame rect[fill="white"]')).to_have_count(0)


def test_a_link_to_a_seat_that_another_device_holds_says_so(new_screen, api):
    link, screen = api.create("acquire", ["Ann", "Bob"])["Ann"], new_screen(SMALL_PHONE)
    api.join(link, CAS)
    screen.page.goto(f"{link}&also=1")
    expect(screen.page.get_by_role("alert")).to_contain_text("sees its hand")
