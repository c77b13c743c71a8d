"""Matches on the play page, between browsers that share nothing."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.api import ROCKET, YUKON
from tests.support.browser import DESKTOP, assert_fits
from tests.support.play_games import PEOPLE, best_label, case, label_of, replayed
from tests.support.play_matches import BOB, CAS, Matches, Restartable, parts_of
from tests.support.play_page import SMALL_PHONE, Screen
from tests.support.processes import ROOT

SHORT = {
    ROCKET: case(ROCKET, "The last tile ends the game after a first action"),
    YUKON: case(YUKON, "One team is left, and the team that went out wins"),
}


@pytest.fixture(scope="module")
def restartable(tmp_path_factory):
    running = Restartable(tmp_path_factory.mktemp("matches"))
    running.start()
    yield running
    running.stop()


@pytest.mark.parametrize("game", [ROCKET, YUKON])
def test_a_whole_match_outlasts_a_restart(new_screen, http, restartable, game):
    api = Matches(http, restartable.url)
    ann = new_screen(DESKTOP, server=restartable)
    links = ann.host(game, PEOPLE, SHORT[game]["setup"]["custom_board"])
    ann.press("Play as Ann here")
    bob = new_screen(SMALL_PHONE, links["Bob"], server=restartable).join()
    watcher = new_screen(SMALL_PHONE, links[None], server=restartable)
    screens = {"Ann": ann, "Bob": bob}

    made = []
    while not (position := api.match(links[None])["position"])["result"]:
        ply, screen = position["ply"], screens[position["to_act"]]
        record = api.match(links[None], "/record")
        label = (
            label_of(record, SHORT[game]["moves"][ply]) if game == ROCKET else best_label(record)
        )
        screen.wait_for_ply(ply)
        assert screen.page.title().startswith("● Your turn")
        if ply == 5:
            expect(screen.button("Hint")).to_have_count(0)
            watcher.wait_for_ply(ply)
            watcher.page.goto("/play#new")
            restartable.stop()
        screen.begin_move(label)
        if ply == 5:
            expect(screen.turn).to_contain_text("Your move is sent as soon as it can be.")
            restartable.start()
        screen.wait_for_ply(ply + 1)
        made.append(label["notation"])

    assert len(made) > 5, "The restart has not been reached."
    played = api.match(links[None], "?since=0&include=played")["position"]["played"]
    assert [re.sub(r"^roll \d", "roll", each["notation"]) for each in played] == made
    told = replayed(api.match(links[None], "/record"))["events"]
    watcher.page.goto(links[None])
    for screen in (ann, bob, watcher):
        expect(screen.turn).to_contain_text(told[-1]["text"])
        expect(screen.page.locator(".worst")).to_have_count(2)
        assert "Your turn" not in screen.page.title()
    assert ann.log.inner_text() == bob.log.inner_text() == watcher.log.inner_text()

    bob.press("Look back")
    expect(bob.game).to_have_attribute("data-shown", str(len(made) - 1))
    bob.hint()
    ann.press("Menu")
    ann.press("Set up a new match")
    expect(ann.page.get_by_role("radio", name="Each on their own")).to_be_checked()
    ann.press("Start the match")
    assert parts_of(ann.link("Link for Bob"))["match"] != parts_of(links[None])["match"]


def test_the_host_hands_out_seats_and_secrets_stay_in_fragments(new_screen, api):
    host, asked = new_screen(SMALL_PHONE), []
    seats = {"Ann": "", "Bob": "", "Cas": "easy"}
    links = host.host(YUKON, seats, choices={"Time for each move": "5 minutes"})
    host.page.reload()
    assert host.link("Link for Bob") == links["Bob"]
    squares = """async ([text, path]) => {
        const { encode } = await import("/static/vendor/uqr.js");
        const { data } = encode(text, { ecc: "M", border: 4 });
        return data.every((row, y) => row.every((on, x) => on === path.includes(`M${x} ${y}h`)));
    }"""
    for name, link in links.items():
        code = host.page.get_by_role("img", name=f"QR code: Link for {name or 'spectators'}")
        assert host.page.evaluate(squares, [link, code.locator("path").get_attribute("d")])
    expect(host.page.get_by_text("work only on this computer")).to_have_count(0)
    assert_fits(host.page)
    host.assert_accessible()

    bob = new_screen(SMALL_PHONE, locale="nl")
    guest = bob.page
    guest.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    guest.goto(links["Bob"])
    expect(bob.button("Meedoen als Bob")).to_be_visible()
    assert not api.match(links[None])["seats"][1]["joined"]  # As after a link preview.
    bob.join()
    expect(host.page.get_by_role("region", name="Bob")).to_contain_text("Has joined")
    expect(bob.turn).to_contain_text("Ann doet nog niet mee.")
    expect(guest.get_by_role("timer")).to_have_text("5:00")
    key = bob.key()
    secrets = [key, parts_of(links["Bob"])["invite"]]
    assert any(url.endswith("/join") for url in asked)
    assert [url for url in [*asked, guest.url] for secret in secrets if secret in url] == []

    host.press("Play as Ann here")
    expect(host.page.get_by_role("timer")).to_have_text(re.compile(r"4:\d\d"))
    host.page.goto(links["Bob"])
    expect(host.alert).to_contain_text("This seat is taken.")
    guest.goto(links["Bob"])
    expect(guest).to_have_url(links[None])
    expect(bob.game).to_be_visible()


def test_a_move_is_confirmed_and_made_once_whatever_gets_lost(new_screen, api):
    links = api.create(ROCKET, ["Ann", "Bob"])
    api.join(links["Bob"], BOB)
    ann = new_screen(SMALL_PHONE, links["Ann"]).join()
    ann.tap_spot("H6")
    ann.tap_spot("G6")
    expect(ann.turn).to_contain_text("A take-back needs everyone to agree.")
    assert api.match(links[None])["position"]["ply"] == 0
    ann.assert_accessible()

    hung = []

    def lose_the_answer(route):
        request = route.request
        key = request.headers["authorization"].removeprefix("Bearer ")
        api.act(links[None], key, "moves", request.post_data_json)
        hung.append(route)

    ann.page.route("**/matches/*/moves", lose_the_answer, times=1)
    ann.press("Extend Midland to G6")
    ann.wait_for_ply(1)
    hung.pop().abort()

    # The next never leaves the phone, which is then put away.
    ann.page.route("**/matches/*/moves", lambda route: route.abort())
    ann.begin_move({"spots": ["F6"], "text": "Take steel from Derby"})
    expect(ann.turn).to_contain_text("Your move is sent as soon as it can be.")
    context = ann.page.context
    ann.page.close()
    ann = Screen(context.new_page(), links[None])
    ann.wait_for_ply(2)
    assert "Your turn" not in ann.page.title()

    second = Screen(context.new_page(), links[None])
    second.wait_for_ply(2)
    context.set_offline(True)
    body = {"ply": 2, "notation": "place H9, take derby textiles"}
    told = api.act(links[None], BOB, "moves", body)["position"]["events"][:2]
    context.set_offline(False)
    for screen in (ann, second):
        screen.wait_for_ply(4)
        expect(screen.turn.locator(".news")).to_have_text(
            "Bob:" + " ".join(e["text"] for e in told)
        )
    second.page.get_by_text("All moves").press("Enter")
    second.page.get_by_role("button", name="Extend Midland to F5").press("Enter")
    expect(second.turn.locator(":focus")).to_have_accessible_name("Extend Midland to F5")
    second.page.keyboard.press("Enter")
    ann.wait_for_ply(5)
    assert ann.log.inner_text() == second.log.inner_text()
    assert len(api.match(links[None], "/record")["moves"]) == 5

    # One that was kept while play went on elsewhere is not dropped without a word.
    late = {"ply": 4, "moves": [{"type": "place_station", "hex": "H12"}]}
    kept = {"id": parts_of(links[None])["match"], "game": ROCKET, "unsent": late}
    ann.come_back_to({"version": 1, "matches": [kept]}, "referee.play.matches")
    expect(ann.alert).to_contain_text("that move was not made")


def test_the_menu_has_orders_another_device_and_resigning(new_screen, api):
    links = api.create(ROCKET, ["Ann", "Bob"])
    api.join(links["Bob"], BOB)
    ann = new_screen(SMALL_PHONE, links["Ann"]).join()
    ann.make({"spots": ["H6", "G6"], "text": "Extend Midland to G6"})
    ann.make({"spots": ["F6"], "text": "Take steel from Derby"})
    ann.press("Menu")
    for words in ("Standing orders", "Go on from another device"):
        ann.tap(ann.menu.get_by_text(words))
    with ann.page.expect_response("**/orders"):
        ann.menu.get_by_role("checkbox", name="Midland").check()
    ann.press("Make a link")
    link = ann.link("Link for your other device")
    assert ann.key() not in link
    assert_fits(ann.page)
    ann.assert_accessible()
    ann.press("Close")

    # Her order passes, and that is not where her news begins.
    api.act(links[None], BOB, "moves", {"ply": 2, "notation": "place H9, extend mr F5"})
    ann.wait_for_ply(5)
    expect(ann.turn).to_contain_text(re.compile("Bob places a station on H9.*Ann passes"))

    laptop = new_screen(DESKTOP, link).join()
    expect(laptop.page).to_have_title(re.compile("Your turn"))
    assert "invite" not in parts_of(laptop.page.url)
    laptop.press("Menu")
    laptop.press("Players and links")
    expect(laptop.page).to_have_title(re.compile("Your turn · Players and links"))
    laptop.press("To the game")
    laptop.press("Menu")
    for words in ("Standing orders", "Resign"):
        laptop.tap(laptop.menu.get_by_text(words, exact=True))
    expect(laptop.menu.get_by_role("checkbox", name="Midland")).to_be_checked()
    laptop.press("Yes, I resign")
    expect(laptop.menu).to_have_count(0)
    expect(ann.turn).to_contain_text("The game is over. Ann has resigned. Bob wins.")
    expect(ann.page.locator(".final .winner bdi")).to_have_text(["Bob"])
    # Cash, goods, stations, shares and total, though there has been no final count.
    sums = ann.page.locator(".final tbody").last.locator("td")
    expect(sums).to_have_text(["0", "6,000", "0", "2,000", "8,000"])


def test_the_front_page_lists_the_matches_of_kept_keys_with_mine_to_move_first(phone, api):
    sample = ROOT / "tests" / "fixtures" / "play" / "matches-1.json"
    kept = json.loads(sample.read_text(encoding="utf-8"))
    own, (other,) = kept["referee.play.keys"]["own"], kept["referee.play.keys"]["others"]
    due, waiting = api.create(YUKON, ["Ann", "Cas"]), api.create(ROCKET, ["Bob", "Ann"])
    api.join(due["Ann"], other)
    api.join(waiting["Ann"], own)
    api.join(waiting["Bob"], BOB)
    hosted = api.create(ROCKET, ["Dee", "Eli"])
    kept["referee.play.matches"]["matches"][0]["id"] = parts_of(hosted[None])["match"]

    # The sample has a move that was never sent.
    under_way = api.create(YUKON, ["Ann", "Fay"], title="Friday <b>")
    api.join(under_way["Ann"], own)
    api.join(under_way["Fay"], own)
    api.act(under_way[None], own, "moves", {"ply": 0, "notation": "C1.12, E7.6"})
    kept["referee.play.matches"]["matches"][1]["id"] = parts_of(under_way[None])["match"]
    out = api.create(ROCKET, ["Bob", "Ann", "Cas"], key=own)
    for name, key in [("Bob", BOB), ("Ann", own), ("Cas", CAS)]:
        api.join(out[name], key)
    api.act(out[None], own, "resign", {})
    api.create(YUKON, ["Gus", "Hal"], key=own)

    for key, value in kept.items():
        phone.add_init_script(f"localStorage[{key!r}] ??= {json.dumps(json.dumps(value))}")
    screen = Screen(phone, "/")
    listed = phone.get_by_role("region", name="Your matches").get_by_role("link")
    rows = [
        "Your turnFriday <b>Gold am Yukon: Ann and Fay3 moves · WHEN",
        "Your turnGold am Yukon: Ann and Cas0 moves · WHEN · Cas has not joined yet.",
        "Waiting for Gus…Gold am Yukon: Gus and Hal0 moves · WHEN · You are the host · Gus and Hal",
        "Waiting for Bob…Stephenson's Rocket: Bob, Ann and Cas0 moves · WHEN · You are out.",
        "Waiting for Bob…Stephenson's Rocket: Bob and Ann0 moves · WHEN",
        "Waiting for Dee…Stephenson's Rocket: Dee and Eli0 moves · You are the host · Dee and Eli",
    ]
    screen.press("Show all 6")
    for row in rows:
        pattern = re.compile(re.escape(row).replace("WHEN", r"\w+ \d+, \d+:\d\d\s[AP]M"))
        expect(listed.filter(has_text=pattern)).to_have_count(1)
    expect(listed).to_contain_text(["Your turn"] * 2 + ["Waiting for"] * 4)
    expect(phone.locator(".reminder")).to_contain_text("kept only in this browser")
    assert_fits(phone)
    screen.assert_accessible()
    api.act(waiting[None], BOB, "moves", {"ply": 0, "notation": "H9, H12"})
    expect(phone).to_have_title("● Your turn (3) · referee")
    screen.tap(listed.last)
    assert parts_of(screen.link("Link for Eli"))["invite"] == "the-second-invite"


def test_waiting_leaves_connections_free_however_many_matches_are_followed(phone, api):
    # The front page waits once for each key, as so many tabs would.
    keys = [f"{BOB}-{number}" for number in range(7)]
    matches = [api.create(YUKON, ["Ann", "Bob"]) for _ in keys]
    for links, key in zip(matches, keys, strict=True):
        api.join(links["Bob"], key)

    waiting, ever = set(), []

    def began(request):
        if "wait=25" in request.url:
            waiting.add(request)
            ever.append(request)

    phone.context.on("request", began)
    for end in ("requestfinished", "requestfailed"):
        phone.context.on(end, lambda request: waiting.discard(request))
    kept = json.dumps({"version": 1, "others": keys})
    phone.add_init_script(f"localStorage['referee.play.keys'] ??= {kept!r}")
    phone.goto("/")
    expect(phone.get_by_text("Show all 7")).to_be_visible()
    ann = Screen(phone.context.new_page(), matches[0]["Ann"])
    ann.press("Join as Ann", "Yes, take this seat too")
    ann.wait_for_ply(0)
    ann.make({"spots": ["C1.12"], "text": "Start on C1.12"})
    for links in matches[1:]:
        api.join(links["Ann"], BOB)
        api.act(links[None], BOB, "moves", {"ply": 0, "notation": "C1.12"})
    expect(phone).to_have_title("● Your turn (7) · referee")
    assert len(waiting) <= 3 < len(ever)


def test_the_page_says_where_no_match_can_be_played(browser, desktop, server):
    health = {"status": "ok", "matches": {"backend": None, "state": "off"}}
    desktop.route("**/healthz", lambda route: route.fulfill(json=health))
    screen = Screen(desktop)
    expect(desktop.get_by_role("radio", name="This server keeps no matches")).to_be_disabled()
    desktop.goto(f"/play#game={ROCKET}&match=gone")
    expect(screen.alert).to_contain_text("no such match")

    with browser.new_context(locale="en") as context:
        local = Screen(context.new_page(), f"{server.url}/play")
        local.host(ROCKET, PEOPLE)
        expect(local.page.locator(".warning")).to_contain_text("make run HOST=0.0.0.0")


def test_a_browser_that_keeps_nothing_has_its_key_in_the_address(desktop, api):
    links = api.create(YUKON, ["Ann", "Bob"])
    screen = Screen(desktop, links["Ann"])
    refuse = "Storage.prototype.setItem = () => { throw new Error('full'); };"
    desktop.evaluate(f"() => {{ {refuse} }}")
    expect(screen.join().turn).to_contain_text("your seat is in this page's address")
    desktop.reload()
    expect(desktop).to_have_title(re.compile("Your turn"))
