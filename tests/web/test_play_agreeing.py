"""What the players of a match agree on, and its seats, as the play page follows them."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.api import ROCKET, YUKON
from tests.support.browser import DESKTOP, assert_fits, assert_ids_are_sound
from tests.support.play_games import PEOPLE, SMALL
from tests.support.play_matches import BOB, CAS, parts_of
from tests.support.play_page import SMALL_PHONE

PROPOSALS = "Take back, pause or call off"
START = {"spots": ["C1.12"], "text": "Start on C1.12"}
KEYS = {"Bob": BOB, "Cas": CAS}


@pytest.fixture
def seated(new_screen, api):
    """Gives Ann's screen in a new match that all have joined, and the match's link."""

    def begin(game, *others, **more):
        links = api.create(game, ["Ann", *others], **more)
        for name in others:
            api.join(links[name], KEYS[name])
        return new_screen(SMALL_PHONE, links["Ann"]).join(), links[None]

    return begin


def test_a_take_back_is_declined_agreed_and_followed(seated, api):
    ann, link = seated(YUKON, "Bob")
    with ann.page.expect_request("**/picture?*") as picture:
        ann.make(START)
    assert picture.value.headers["authorization"] == f"Bearer {ann.key()}"
    for answer, body in [("decline", {}), ("proposals", {"kind": "take_back", "ply": 0})]:
        ann.unfold(PROPOSALS)
        assert_ids_are_sound(ann.page)
        ann.press("Ask for a take-back")
        expect(ann.turn).to_contain_text("take back 1 move: “Ann starts on C1.12.” Waiting for Bob")
        api.act(link, BOB, answer, body)
        told = "is declined" if answer == "decline" else "Moves have been taken back."
        expect(ann.turn.get_by_text(told)).to_be_in_viewport(ratio=1)
    ann.wait_for_ply(0)
    expect(ann.log.locator("p")).to_have_text(["Moves have been taken back."])

    # Bob's move is taken back and another made in its place while Ann hears nothing.
    ann.make(START)
    api.act(link, BOB, "moves", {"ply": 1, "notation": "E7.6", "take_backs": 1})
    back = {"kind": "take_back", "ply": 1, "take_backs": 1}
    api.act(link, BOB, "proposals", back)
    for name in ("Agree", "Decline"):
        expect(ann.button(name)).to_be_in_viewport(ratio=1)
    ann.assert_accessible()
    ann.page.context.set_offline(True)
    ann.press("Roll the die")
    expect(ann.turn).to_contain_text("Your move is sent as soon as it can be.")
    ann.page.route("**/matches/**", lambda route: route.abort())
    ann.page.goto("/play#new")
    api.act(link, ann.key(), "proposals", back)
    api.act(link, BOB, "moves", {"ply": 1, "notation": "A3.10", "take_backs": 2})
    ann.page.unroute_all()
    ann.page.context.set_offline(False)
    ann.page.goto(link)
    expect(ann.alert).to_contain_text("that move was not made")
    expect(ann.log).to_contain_text("Bob starts on A3.10")
    expect(ann.log).not_to_contain_text("E7.6")
    assert api.match(link)["position"]["ply"] == 2


def test_a_pause_a_return_and_calling_off_lead_to_the_one_rematch(seated, api):
    ann, link = seated(YUKON, "Bob", "Cas")

    def all_agree(**proposal):
        for key in KEYS.values():
            api.act(link, key, "proposals", proposal)

    all_agree(kind="pause")
    ann.press("Decline")
    expect(ann.turn).to_contain_text("What Bob asked for is declined")
    all_agree(kind="pause")
    ann.press("Agree")
    expect(ann.turn.locator(".prompt")).to_contain_text("The match is paused.")
    assert (ann.marked("target"), "Your turn" in ann.page.title()) == ([], False)
    ann.press("Resume the match")
    expect(ann.page.locator(".marks .target").first).to_be_attached()
    ann.make(START)

    api.act(link, ann.key(), "resign", {})
    expect(ann.turn).to_contain_text("You can ask to come back")
    ann.unfold(PROPOSALS)
    ann.press("Ask to come back")
    expect(ann.turn).to_contain_text("Ann asks to come back into the match.")
    all_agree(kind="reinstate", player="Ann")
    expect(ann.log).to_contain_text("Ann is back in the match.")
    ann.unfold(PROPOSALS)
    ann.press("Call the match off", "Yes, call it off")
    expect(ann.button("Withdraw")).to_be_visible()
    all_agree(kind="cancel")
    expect(ann.turn.locator(".prompt")).to_have_text("The match is called off. Nobody wins.")
    expect(ann.page.locator(".final .winner")).to_have_count(0)
    told = [notice["text"] for notice in reversed(api.match(link)["notices"])]
    expect(ann.log.locator(".notable")).to_have_text(told)

    rematch = api.act(link, BOB, "rematch", {})["match_id"]
    expect(ann.turn).to_contain_text("A rematch has a seat for you.")
    ann.press("Play again")
    expect(ann.turn).to_contain_text("Cas has not joined yet.")
    assert parts_of(ann.page.url)["match"] == rematch
    expect(ann.page.locator(".scores li").last).to_contain_text("Ann0 (you)")


def test_a_matchs_record_opens_with_its_verdict(new_screen, api):
    # Ann leads when she resigns.
    links = api.create(ROCKET, ["Ann", "Bob"])
    api.join(links["Ann"], CAS)
    api.act(links[None], CAS, "moves", {"ply": 0, "notation": "take derby steel, extend mr G6"})
    late = links["Bob"]
    api.join(late, BOB)
    api.act(late, CAS, "resign", {})
    screen = new_screen(DESKTOP, late)
    expect(screen.page.locator("main")).to_contain_text("The game is over. Bob wins.")
    expect(screen.page.get_by_role("button", name=re.compile("Join"))).to_have_count(0)
    screen.press("See how it ended")
    record = screen.saved_record()
    assert record == api.match(late, "/record") | {"moves": record["moves"]}
    assert record["outcome"] == {"reason": "forfeit", "winners": ["Bob"]}

    screen.page.goto("/play#new")
    with screen.page.expect_request("**/review") as review:
        screen.choose_file("Open a record", record)
    assert review.value.post_data_json["notices"] == [
        {"ply": 2, "kind": "resigned", "player": "Ann"}
    ]
    for _ in ("opened", "undone and redone"):
        expect(screen.turn).to_contain_text("The game is over. Ann has resigned. Bob wins.")
        expect(screen.page.locator(".final .winner bdi")).to_have_text(["Bob"])
        expect(screen.log).to_contain_text("Ann has resigned.")
        screen.press("Undo")
        expect(screen.turn).to_contain_text("Ann, take your second action")
        screen.press("Redo")
    screen.wait_for_ply(2)
    assert screen.saved_record() == record


def test_what_a_move_leads_to_is_asked_of_the_match(new_screen, api):
    record = SMALL[YUKON]
    links = api.create(YUKON, ["Ann", "Bob"], setup=record["setup"] | {"dice": "referee"})
    api.join(links["Bob"], BOB)
    ann = new_screen(DESKTOP, links["Ann"]).join()
    with ann.page.expect_response("**/preview") as preview:
        ann.tap_spot(ann.marked("target")[0])
    assert preview.value.json()["ply"] == 1


def test_the_host_gives_a_wrongly_taken_seat_a_new_link(new_screen, api):
    host, sent = new_screen(SMALL_PHONE), []

    def lose_the_answer(route):
        sent.append(route.request)
        route.abort() if len(sent) == 1 else route.continue_()

    host.page.route("**/matches", lose_the_answer)
    host.page.get_by_role("radio", name="Each on their own").check()
    host.page.get_by_label("Title").fill(" Friday ")
    host.fill_in(YUKON, PEOPLE)
    host.press("Start the match", "Try again", "Play as Ann here", "Play as Bob here")
    expect(host.page.get_by_role("alertdialog")).to_contain_text("You already play as Ann here.")
    host.assert_accessible()
    host.press("Cancel")
    assert len({request.headers["idempotency-key"] for request in sent}) == 1 < len(sent)
    first = host.link("Link for Bob")
    match = api.match(first, key=host.key())
    assert (match["hosting"], match["title"], match["seats"][1]["joined"]) == (
        True,
        "Friday",
        False,
    )

    stranger = new_screen(SMALL_PHONE, first).join()
    host.press("Menu", "Players and links", "New link for Bob", "Yes, make a new link")
    second = host.link("Link for Bob")
    expect(stranger.turn).to_contain_text("This browser no longer has the seat of Bob.")
    expect(stranger.turn).to_contain_text("You are watching.")
    stranger.page.goto(first)
    stranger.press("Join as Bob")
    expect(stranger.alert).to_contain_text("a newer link has replaced it")
    assert_ids_are_sound(stranger.page)
    api.join(second, BOB)
    expect(host.game).to_be_visible()


def test_a_spare_link_seats_a_second_device_whose_orders_add_to_the_firsts(seated, new_screen, api):
    ann, link = seated(ROCKET, "Bob")
    ann.press("Get a spare link")
    spare = ann.link("Spare link for Ann")
    assert_fits(ann.page)
    assert_ids_are_sound(ann.page)
    ann.press("Close")
    expect(ann.button("Get a spare link")).to_have_count(0)
    laptop = new_screen(DESKTOP, spare).join()
    for screen in (ann, laptop):
        screen.unfold("Standing orders")
    for screen, order in [(ann, "Midland"), (laptop, "just one is possible")]:
        with screen.page.expect_response("**/orders"):
            screen.menu.get_by_role("checkbox", name=order).check()
    orders = api.match(link, key=ann.key())["you"][0]["orders"]
    assert orders == {"play_forced": True, "pass_on": ["mr"]}

    ann.tap(ann.menu.get_by_text("Go on from another device"))
    ann.press("Keep the seat on this device only", "Yes, only here")
    expect(laptop.turn).to_contain_text("no longer has the seat of Ann")


def test_a_released_link_with_a_key_opens_and_the_clock_and_deletion_are_followed(new_screen, api):
    links = api.create(YUKON, ["Ann", "Bob"], key=CAS, managed=True, seconds_per_move=3600)
    api.join(links["Ann"], key := "a-key-from-a-link-of-before")
    api.join(links["Bob"], BOB)
    ann = new_screen(SMALL_PHONE, f"{links[None]}&key={key}")
    expect(ann.page).to_have_title(re.compile("Your turn"))
    assert "key" not in parts_of(ann.page.url)

    # As after an outage: the same revision, with another deadline.
    match = api.match(links[None], "?since=0&include=labels,played,breakdown", key)
    moved = match | {"deadline": "2001-01-01T00:00:00Z"}
    ann.page.route("**/matches/*?since=*", lambda route: route.fulfill(json=moved), times=1)
    ann.page.evaluate("dispatchEvent(new Event('online'))")
    expect(ann.page.get_by_role("timer")).to_have_text("0:00")

    api.delete(links[None], CAS)
    expect(ann.alert).to_contain_text("This match has been deleted.")
