"""The editor's tools, and what the referee says of the work."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.api import ROCKET, YUKON, Api
from tests.support.boards_page import Editor, sample
from tests.support.browser import assert_accessible
from tests.support.taps import double_tap, tap


def beyond(editor, first, second, share=2.0):
    """The point of the screen that is this share of the way from one spot to another."""
    ends = zip(editor.where(first), editor.where(second), strict=True)
    return tuple(start + share * (end - start) for start, end in ends)


def neighbours(game, board):
    spots = Api(game).ok("layout", {"custom_board": board})["spots"]
    return {spot["id"]: spot["neighbours"] for spot in spots}


def hexes_of_places(editor):
    return {place["name"]: place["hex"] for place in editor.board()["places"]}


def test_places_are_moved_changed_and_erased_with_their_lines(desktop):
    editor = Editor(desktop).open(sample("shire"))
    editor.drag("C2", "D2")
    editor.drag("A1", "E2")
    assert hexes_of_places(editor) == {
        "Westby": "E2",
        "Easton": "F4",
        "Milford": "D2",
        "St. Anne": "A1",
    }

    editor.field("Name").fill("<b>Milford\t")
    editor.field("Id in moves").fill(" EASTON")
    expect(desktop.get_by_role("alert")).to_have_text("This id is already in use.")
    assert editor.board()["lines"][0]["start"] == editor.board()["places"][0]["id"] == "b-milford"
    expect(desktop.locator("[data-place=b-milford]")).to_contain_text("<b>Milford")
    assert_accessible(desktop)

    editor.tap("D2")
    editor.field("Kind of place").select_option("start")
    editor.press("Erase")
    editor.drag("F3", "F4")
    expect(editor.caption).to_contain_text("Removed: Easton.")
    board = editor.board()
    assert [line["start"] for line in board["lines"]] == ["b-milford", "milford"]
    assert set(sample("shire")["hexes"]) - set(neighbours(ROCKET, board)) == {"F3", "F4"}

    for _ in range(5):
        desktop.keyboard.press("Control+z")
    assert editor.board() == sample("shire")
    expect(editor.button("Undo")).to_be_disabled()
    editor.press(*["Redo"] * 5)
    assert editor.board() == board


def test_a_map_grows_past_its_first_column_and_row_and_keeps_its_shape(desktop):
    editor = Editor(desktop).open(sample("shire"))
    editor.press("Hexes")
    milford, above, left = (
        editor.where("C2"),
        beyond(editor, "A2", "A1"),
        beyond(editor, "B2", "A2"),
    )
    desktop.mouse.click(*above)
    desktop.mouse.click(*left)
    expect(editor.caption).to_contain_text("new letters or numbers")
    assert hexes_of_places(editor) == {
        "Westby": "B2",
        "Easton": "G6",
        "Milford": "D3",
        "St. Anne": "F3",
    }
    assert neighbours(ROCKET, editor.board())["B2"] == ["B1", "C3", "B3", "A3"]
    assert editor.where("D3") == pytest.approx(milford, abs=0.5)


def test_faults_and_warnings_show_on_their_spots_in_both_languages(desktop):
    editor = Editor(desktop).open(sample("shire"))
    editor.tap("C2")
    editor.press("Take away leather")
    assert (editor.marks("fault"), editor.marks("warning")) == ([], ["Milford, C2"])
    expect(editor.count("Tokens of steel")).to_have_text(["2", "9"])
    expect(editor.count("Track tiles")).to_have_text(["6", "60"])

    # A fault does not hide the warnings.
    for _ in range(2):
        tap(editor.button("Take away steel").first)
    editor.press("City")
    editor.tap("D3")
    editor.press("Add brewing", "Erase")
    editor.tap("B2", "E1", "E2", "F2")
    assert editor.marks("fault") == ["Milford, C2"]
    assert editor.marks("warning") == ["B2", "City 1, D3", "F1"]

    desktop.get_by_role("link", name="Play").click()
    expect(editor.caption).to_have_text("Mend the faults first.")
    desktop.get_by_label("Language").first.select_option("nl")
    editor.press("Milford, C2")
    expect(editor.caption).to_have_text("Een stad heeft 1 tot 9 fiches.")
    expect(editor.field("Naam")).to_have_value("Milford")
    assert editor.marks("warning") == ["B2", "City 1, D3", "F1"]

    # A fault that has no spot names its list, and not by its key.
    tap(desktop.get_by_role("link", name="Alle borden"))
    editor.open(sample("shire") | {"lines": sample("shire")["lines"] * 9})
    expect(editor.findings.first).to_have_text("Lijnen: Mag er hoogstens 16 hebben, niet 18.")


def test_a_double_tap_removes_one_thing_and_draws_nothing(desktop):
    editor = Editor(desktop)
    double_tap(editor.button("Begin from nothing").first)
    assert editor.board()["hexes"] == []
    editor.leave()

    editor.open(sample("shire")).tap("C2")
    double_tap(editor.button("Take away steel").first)
    double_tap(editor.button("Add brewing"))
    milford = next(place for place in editor.board()["places"] if place["hex"] == "C2")
    assert sorted(milford["tokens"]) == ["brewing", "brewing", "leather", "steel"]


def test_work_goes_on_while_the_referee_is_out_of_reach(desktop):
    editor = Editor(desktop).open(sample("shire"))
    expect(editor.verdict).to_contain_text("warnings")
    desktop.route("**/layout", lambda request: request.abort(), times=1)
    editor.press("Erase")
    editor.tap("A1")
    expect(editor.verdict).to_have_text("Not checked")
    expect(editor.count("Lines")).to_have_text(["1", "7"])
    desktop.evaluate("dispatchEvent(new Event('online'))")
    expect(editor.findings).to_have_text(["A board needs at least two lines."])


def test_claims_share_fields_in_every_pattern_and_leave_them_to_their_neighbours(desktop):
    editor = Editor(desktop)
    for pattern, shared in [("rows", 2), ("staggered", 2), ("honeycomb", 3)]:
        editor.begin(YUKON).field("How the claims lie").select_option(pattern)
        editor.frame.focus()
        for key in ["Enter", "ArrowRight", "Enter"]:
            desktop.keyboard.press(key)
        board = editor.board()
        assert len(board["fields"]) == 24 - shared
        editor.leave()

    # A file has no grid, so its pattern is found again.
    editor.open(board).press("Claims")
    editor.frame.focus()
    desktop.keyboard.press("ArrowDown")
    desktop.keyboard.press("Enter")
    first, second, third = (set(claim["ring"]) for claim in editor.board()["claims"])
    assert (len(third & first), len(third & second), len(first & second & third)) == (3, 3, 1)
    editor.press("Erase")
    editor.tap("A1")
    assert {field["id"] for field in editor.board()["fields"]} == second | third


def test_a_drag_makes_no_more_claims_than_a_board_may_have(desktop):
    creek = sample("creek")
    twins = [creek["claims"][0] | {"id": f"twin {n}"} for n in range(299 - len(creek["claims"]))]
    editor = Editor(desktop).open(creek | {"claims": creek["claims"] + twins})
    editor.press("Zoom out", "Claims")
    below = [beyond(editor, f"{column}3", f"{column}4") for column in "CDE"]
    editor.sweep(*below, editor.where("E4"))
    expect(editor.caption).to_contain_text("A board has at most 300 claims.")
    claims = editor.board()["claims"]
    assert len(claims) == 300
    assert [claim["nuggets"] for claim in claims if claim["id"] == "E4"] == [1]


def test_an_irregular_board_is_made_of_single_fields(desktop):
    editor = Editor(desktop).open(sample("creek"))

    def ring(id):
        return next(claim["ring"] for claim in editor.board()["claims"] if claim["id"] == id)

    editor.press("Field")
    desktop.mouse.click(*beyond(editor, "C3.3", "C3.4", 0.5))
    editor.field("Id in moves").fill("ford")
    assert (ring("C3")[2:5], ring("D3")[8:11]) == (
        ["C3.3", "ford", "C3.4"],
        ["C3.4", "ford", "C3.3"],
    )
    assert editor.marks("warning") == ["Claim C3", "Claim D3"]
    editor.press("Split it: a field for each ring")
    assert "ford" not in ring("D3")
    editor.press("Select")
    editor.drag(ring("D3")[9], "ford")
    assert (ring("D3")[9], len(editor.board()["fields"])) == ("ford", 59)

    # A field in the open is a fault, until a ring goes through it.
    editor.press("Zoom out")
    lone = beyond(editor, "E3", "E3.3", 1.8)
    editor.press("Field")
    desktop.mouse.click(*lone)
    editor.field("Id in moves").fill("lone")
    assert editor.marks("fault") == ["Field lone"]
    editor.press("Own ring")
    editor.tap("E3.4", "E3.3")
    desktop.reload()
    editor.tap("lone")
    desktop.mouse.click(*beyond(editor, "E3", "E3.4", 1.8))
    editor.tap("E3.4")
    editor.field("Nuggets").fill("5")
    editor.field("Takes the whole team").check()
    assert_accessible(desktop)
    board = editor.board()
    new = board["fields"][-1]["id"]
    assert board["claims"][-1] == {
        "id": "D1",
        "nuggets": 5,
        "whole_team": True,
        "ring": ["E3.4", "E3.3", "lone", new],
    }
    assert set(neighbours(YUKON, board)["lone"]) == {"E3.3", new}

    editor.press("Erase")
    editor.tap("lone", board["starts"][0])
    assert (ring("D1"), editor.board()["starts"]) == (["E3.4", "E3.3", new], board["starts"][1:])


def test_a_map_is_drawn_by_keyboard_alone(desktop):
    editor = Editor(desktop).begin(ROCKET)
    editor.frame.focus()
    desktop.keyboard.down("Shift")
    for key in ["ArrowDown", "ArrowRight", "ArrowRight"]:
        desktop.keyboard.press(key)
    desktop.keyboard.up("Shift")
    expect(editor.caption).to_have_text("C2")
    editor.button("Start town").press("Enter")
    editor.frame.focus()
    for key in ["Enter", "Y", "Enter", "Shift+ArrowUp"]:
        desktop.keyboard.press(key)
    board = editor.board()
    assert board["hexes"] == ["A1", "A2", "B2", "C1", "C2"]
    assert board["places"] == [{"id": "y", "name": "Y", "kind": "start", "hex": "C1"}]


def test_one_finger_paints_and_two_zoom_without_painting(phone):
    editor = Editor(phone).open(sample("shire"))
    editor.button("Erase").tap()
    screen = phone.context.new_cdp_session(phone)

    def touch(kind, *points, **more):
        fingers = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(points)]
        event = {"type": f"touch{kind}", "touchPoints": fingers}
        screen.send("Input.dispatchTouchEvent", event | more)

    b1, d1, f1 = map(editor.where, ["B1", "D1", "F1"])
    stroke, start = [beyond(editor, "B1", "B3", step / 4) for step in range(5)], time.time()
    for step, point in enumerate(stroke):
        touch("Move" if step else "Start", point, timestamp=start + step / 100)
    touch("End", timestamp=start + 0.05)
    erased = editor.board()
    assert set(sample("shire")["hexes"]) - set(erased["hexes"]) == {"B1", "B2", "B3"}

    # However quick the stroke, the next tap counts.
    editor.button("Hexes").tap()
    expect(editor.button("Hexes")).to_have_attribute("aria-pressed", "true")
    editor.button("Erase").tap()

    touch("Start", d1)
    touch("Start", d1, f1)
    touch("Move", b1, f1)
    touch("End")
    assert editor.board() == erased
    assert editor.where("D1") == pytest.approx(b1, abs=2)
    assert editor.where("F1") == pytest.approx(f1, abs=2)
