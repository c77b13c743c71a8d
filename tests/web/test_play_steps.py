"""Undo, redo, looking back and pausing, on one screen."""

from playwright.sync_api import expect

from tests.support.api import ROCKET, YUKON
from tests.support.browser import DESKTOP
from tests.support.play_games import PEOPLE, SMALL, TABLE_DICE, case, replayed, up_to
from tests.support.play_page import Screen


def hold(page, route):
    """Keep these requests from the server, until `release`."""
    held = []
    page.route(route, lambda request: held.append(request))

    def release():
        for request in held:
            request.continue_()
        page.unroute(route)

    return release


def test_undo_goes_back_to_the_persons_last_move_and_keeps_the_dice(new_screen):
    screen = new_screen(DESKTOP).start(YUKON, {"Ann": "", "Bob": "easy"})
    expect(screen.button("Undo")).to_be_disabled()
    screen.play("start C1.12")
    ply = screen.ply
    screen.play("roll")
    while screen.ply == ply + 1:  # Until the computer has had its turn too.
        ply, move = screen.ply, screen.hint()
        screen.play(move)
    played = screen.moves()

    screen.press("Undo")
    screen.wait_for_ply(ply)
    screen.page.reload()
    screen.press("Redo")
    screen.wait_for_ply(len(played))
    assert screen.moves() == played
    screen.press("Undo")
    screen.wait_for_ply(ply)
    screen.play(move)
    assert screen.moves() == played
    expect(screen.button("Redo")).to_be_disabled()


def test_each_press_is_one_step_however_slow_the_referee(new_screen):
    screen = new_screen(DESKTOP).start(ROCKET, {"Ann": "", "Bob": "easy"})
    screen.play("place H9", "take derby steel")
    before = screen.moves()
    label = next(each for each in replayed(screen.kept()["record"])["labels"] if each["spots"])
    release = hold(screen.page, "**/moves")
    screen.begin_move(label)
    screen.press("Undo")
    release()
    screen.wait_for_person()
    assert screen.moves() == before
    screen.press("Redo")
    screen.wait_for_ply(len(before) + 1)

    for button, presses, ply in [("Undo", 3, 0), ("Redo", 2, len(before))]:
        release = hold(screen.page, "**/replay")
        for _ in range(presses):
            screen.press(button)
        release()
        screen.wait_for_ply(ply)
    assert screen.moves() == before


def test_undo_goes_back_to_a_throw_for_the_computer(new_screen):
    seats = {"Ann": "", "Bob": "easy", "Cas": "easy"}
    screen = new_screen().start(YUKON, seats, choices=TABLE_DICE)
    screen.play("start C1.12", "roll 1", "enter C1.12 C1.1")
    for name, throw in [("Bob", "roll 2"), ("Cas", "roll 4")]:
        expect(screen.turn).to_contain_text(f"{name} wants to roll. Throw for the computer")
        before = screen.moves()
        screen.play(throw)
    screen.press("Undo")
    expect(screen.turn).to_contain_text("Cas wants to roll")
    assert screen.moves() == before


def test_redo_brings_back_the_throws_of_an_opened_record(new_screen):
    record = up_to(case(YUKON, "A whole game of 2 on the bundled board"), 40)
    record["setup"] = record["setup"] | {"dice": "referee"}
    screen = new_screen(DESKTOP).open(**record)
    screen.press("Look back")
    screen.press("To the start")
    screen.press("Play on from here", "Yes, play on")
    screen.wait_for_ply(0)
    release = hold(screen.page, "**/replay")
    screen.button("Redo").evaluate("(redo) => { for (let n = 0; n < 40; n += 1) redo.click(); }")
    release()
    screen.wait_for_ply(40)
    assert screen.moves() == record["moves"]
    expect(screen.turn).to_contain_text(replayed(record)["prompt"])


def test_looking_back_changes_nothing(new_screen):
    record = up_to(SMALL[ROCKET], 12)
    screen = new_screen().open(**record)
    for button, ply in [("Look back", 11), ("One move back", 10), ("To the start", 0)]:
        screen.press(button)
        expect(screen.game).to_have_attribute("data-shown", str(ply))
    screen.press("One move on")
    expect(screen.turn).to_contain_text(replayed(up_to(record, 1))["events"][-1]["text"])
    screen.tap_spot(next(iter(screen.spots)))
    expect(screen.turn).to_contain_text("This is an earlier position.")
    screen.assert_accessible()
    screen.press("Back to the game")
    expect(screen.game).to_have_attribute("data-shown", "12")
    assert screen.moves() == record["moves"]


def test_nobody_vetoes_is_one_tap_and_one_step(new_screen):
    record = case(ROCKET, "Nobody calls, and the move stands")
    asked = max(n for n, move in enumerate(record["moves"], 1) if move["type"] == "extend")
    assert len(record["moves"]) - asked >= 2
    screen = new_screen().open(**up_to(record, asked))
    screen.press("Nobody vetoes")
    screen.wait_for_ply(len(record["moves"]))
    assert screen.moves() == record["moves"]
    screen.press("Undo")
    screen.wait_for_ply(asked)

    # A computer still answers for itself.
    screen.press("Menu")
    last = replayed(up_to(record, -1))["to_act"]
    screen.page.get_by_label(f"{last} is").select_option("easy")
    screen.press("Close")
    veto = {"suggestions": [{"move": {"type": "call_veto"}}]}
    screen.page.route("**/suggest", lambda request: request.fulfill(json=veto), times=1)
    screen.press("Nobody vetoes")
    screen.wait_for_person(after=len(record["moves"]) - 1)
    assert screen.moves()[asked:] == [*record["moves"][asked:-1], {"type": "call_veto"}]


def test_the_computer_moves_one_by_one_and_stays_paused(desktop):
    desktop.clock.install()
    desktop.clock.pause_at(2_000_000_000)
    screen = Screen(desktop, speed="normal")
    screen.start(YUKON, {"Ann": "easy", "Bob": "easy"})
    for ply in (0, 1):
        expect(screen.turn).to_contain_text("is playing")
        assert screen.ply == ply
        desktop.clock.run_for(1000)
        screen.wait_for_ply(ply + 1)

    screen.press("Undo")
    expect(screen.turn).to_contain_text("Bob is paused")
    screen.press("Go on")
    screen.press("Pause")
    desktop.reload()
    expect(screen.turn).to_contain_text("Bob is paused")
    desktop.clock.run_for(5000)
    screen.press("Menu")
    desktop.get_by_label("Bob is").select_option("")
    screen.press("Close")
    expect(screen.turn).to_contain_text("Bob, put a stone")
    assert screen.ply == 1


def test_a_failed_move_says_so_and_can_be_tried_again(new_screen):
    screen = new_screen().start(YUKON, {"Ann": "", "Bob": "easy"})
    for route, ply in [("**/moves", 0), ("**/picture", 0), ("**/suggest", 1)]:
        screen.page.unroute_all()
        screen.page.route(route, lambda request: request.abort())
        with screen.page.expect_event("requestfailed"):
            screen.tap_spot("C1.12") if route == "**/moves" else screen.press("Try again")
        screen.wait_for_person(after=ply - 1)
        expect(screen.alert).to_contain_text("cannot be reached")
        assert screen.ply == ply
    screen.page.unroute_all()
    screen.press("Try again")
    screen.wait_for_ply(2)
    expect(screen.alert).to_have_count(0)


def test_a_late_answer_does_no_harm(new_screen):
    screen = new_screen(DESKTOP).start(YUKON, PEOPLE | {"Bob": "easy"})
    held = []
    screen.page.route("**/suggest", lambda request: held.append(request))
    with screen.page.expect_request("**/suggest"):
        screen.tap_spot("C1.12")
    screen.tap_spot("E7.6")
    expect(screen.turn).to_contain_text("It is Bob's turn.")
    screen.press("Undo")
    screen.wait_for_ply(0)
    held[0].fulfill(json={"suggestions": [{"move": {"type": "start", "field": "E7.6"}}]})
    screen.page.unroute_all()
    screen.play("start E7.6")
    assert screen.ply == 2
    assert screen.moves()[0]["field"] == "E7.6"
