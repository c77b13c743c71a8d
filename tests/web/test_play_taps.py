"""What a tap on the board means."""

import copy
import json
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.api import ROCKET, YUKON
from tests.support.browser import DESKTOP, assert_fits
from tests.support.play_games import PEOPLE, STARTS, case, label_of, replayed, up_to
from tests.support.play_page import SMALL_PHONE
from tests.support.processes import ROOT

SIZES = [(360, 640), (390, 664), (640, 360)]
AT_TABLE = {"players": ["Ann", "Bob"], "dice": "table"}
BY_DERBY = [
    {"type": "place_station", "hex": "H9"},
    {"type": "extend", "line": "mr", "hex": "G6"},
    {"type": "take_token", "city": "derby", "good": "steel"},
    {"type": "place_station", "hex": "E9"},
]

# Touches each spot's centre, as the picture has it, after touching `first`. The referee is kept
# out of it, and what the page would have asked shows what it took the tap for.
TOUCH_EVERY_SPOT = """async (first) => {
    const frame = document.querySelector(".frame");
    const board = frame.firstElementChild;
    const shapes = [...board.querySelectorAll("[data-hex], [data-field], [data-claim]")];
    const idOf = ({ dataset }) => dataset.hex ?? dataset.field ?? dataset.claim;
    const press = (name) => document.querySelector(`[aria-label="${name}"]`).click();
    const settle = async () => { for (let turn = 0; turn < 20; turn += 1) await null; };
    const touch = (shape) => {
        const { x, y, width, height } = shape.getBoundingClientRect();
        const at = { clientX: x + width / 2, clientY: y + height / 2, pointerType: "touch" };
        for (const type of ["pointerdown", "click"]) {
            shape.dispatchEvent(new PointerEvent(type, { ...at, bubbles: true }));
        }
        return settle();
    };
    let asked;
    const { fetch } = window;
    window.fetch = (_, { body }) => new Promise(() => (asked = JSON.parse(body)));
    const taken = {};
    for (const shape of shapes.filter((each) => idOf(each) !== first)) {
        if (first) await touch(shapes.find((each) => idOf(each) === first));
        asked = null;
        const width = board.getAttribute("width");
        await touch(shape);
        const picked = [...board.querySelectorAll(".picked")].map(({ dataset }) => dataset.spot);
        const move = asked?.spots ? null : asked?.moves[0];
        const isZoomed = board.getAttribute("width") !== width;
        const isPlayed = document.querySelector(".game").dataset.task === "move";
        const meant = isPlayed ? (move.hex ?? move.field) : (asked?.spots ?? picked).pop();
        taken[idOf(shape)] = isZoomed ? "zoom" : meant;
        if (isPlayed) press("Undo");
        if (isZoomed) [1, 2, 3].forEach(() => press("Zoom out"));
        dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
        await settle();
    }
    window.fetch = fetch;
    return taken;
}"""


def entered(*fields):
    """Moves that bring in stones one behind the other."""
    return [{"type": "enter", "beside": end, "field": field} for end, field in pairwise(fields)]


def roll(die):
    return {"type": "roll", "die": die}


@pytest.mark.parametrize(
    ("game", "setup", "moves", "firsts"),
    [
        (ROCKET, {"players": ["Ann", "Bob"]}, BY_DERBY, [None, "G6"]),
        (YUKON, AT_TABLE, [*STARTS, roll(2), *entered("C1.12", "C1.1")], [None]),
    ],
    ids=[ROCKET, YUKON],
)
def test_a_tap_on_any_spots_centre_is_for_that_spot_or_zooms(
    new_screen, game, setup, moves, firsts
):
    screen = new_screen().open(game, setup, moves)
    ids = set(screen.spots)
    for width, height in SIZES:
        screen.page.set_viewport_size({"width": width, "height": height})
        screen.page.evaluate(
            "new Promise((r) => requestAnimationFrame(() => requestAnimationFrame(r)))"
        )
        expect(screen.page.locator(".frame > svg")).to_be_in_viewport(ratio=0.99)
        for first in firsts if width == 360 else firsts[:1]:
            taken = screen.page.evaluate(TOUCH_EVERY_SPOT, first)
            assert set(taken) == ids - {first}
            assert {id: got for id, got in taken.items() if got not in (id, "zoom")} == {}
            assert list(taken.values()).count("zoom") <= (0 if game == ROCKET else 20)
    assert screen.moves() == moves


def test_a_finger_on_derby_means_derby_beside_the_locomotive(new_screen):
    screen = new_screen(SMALL_PHONE).open(ROCKET, {"players": ["Ann", "Bob"]}, BY_DERBY[1:3])
    x, y = screen.centre("F6")
    for dx, dy in [(0, 0), (5, -3), (6, 0), (-5, 4), (0, -7)]:
        screen.tap_at(x + dx, y + dy)
        expect(screen.turn).to_contain_text("from Derby")
        screen.tap_at(x + dx, y + dy)
        expect(screen.turn).to_contain_text("Bob, take your first action")
    assert screen.ply == 2


def test_a_tap_that_makes_no_move_gets_its_reason_and_a_hint_is_marked(new_screen):
    screen = new_screen().start(ROCKET, PEOPLE)
    screen.tap_spot("H7")
    screen.press("Cancel")
    screen.tap_spot("E2")
    expect(screen.turn).to_contain_text("E2 holds Leeds. (SR-4.2)")
    screen.tap_spot("H6")
    assert sorted(screen.marked("target")) == ["G6", "G7", "H5", "H7", "I6", "I7"]
    screen.tap_spot("H9")
    expect(screen.turn).to_contain_text("H9 is out of reach of the Midland locomotive")
    screen.press("Cancel")
    assert screen.marked("target") == []

    label = screen.label(screen.hint())
    assert screen.marked("hint") == label["spots"][-1:]
    # The marks are drawn before the names and pieces, and so lie under them.
    expect(screen.page.locator(".marks ~ g:not(.marks)")).to_contain_text("Derby")
    screen.assert_accessible()
    screen.press("Do that")
    screen.wait_for_ply(1)


def test_a_station_is_moved_by_tapping_and_a_board_may_spell_its_hexes_loosely(new_screen):
    record = copy.deepcopy(case(ROCKET, "A station moves next to its own old hex"))
    city = next(p for p in record["setup"]["custom_board"]["places"] if p["kind"] == "city")
    hex, city["hex"] = city["hex"], f" {city['hex'].lower()}"
    screen = new_screen().open(**up_to(record, -1))
    screen.make(label_of(up_to(record, -1), record["moves"][-1]))
    assert screen.moves() == record["moves"]
    screen.tap_spot(hex)
    screen.press(f"Take {city['tokens'][0]} from {city['name']}")
    screen.wait_for_ply(3)
    assert hex in screen.marked("last")


def test_a_near_miss_is_confirmed_and_a_doubtful_tap_zooms(new_screen):
    screen = new_screen(SMALL_PHONE).open(YUKON, AT_TABLE, [])
    x, y = screen.centre("A3.10")
    screen.tap_at(x - 4, y - 9)
    expect(screen.button("Start on A3.10")).to_be_visible()
    assert screen.ply == 0
    screen.press("Cancel")
    screen.play("start C1.12", "start E7.6", "roll 3")

    field = screen.page.locator('[data-field="C1.1"]')
    screen.tap_at(*screen.centre("C1.2"))
    assert field.bounding_box()["width"] >= 24
    assert screen.ply == 3
    screen.tap_at(*screen.centre("C1.1"))
    screen.wait_for_ply(4)
    assert screen.moves()[-1]["field"] == "C1.1"
    assert_fits(screen.page)


def test_a_pinch_zooms_the_board(new_screen):
    screen = new_screen().open(YUKON, AT_TABLE, [])
    claim, touch = (
        screen.page.locator("[data-claim=D4]"),
        screen.page.context.new_cdp_session(screen.page),
    )
    before = claim.bounding_box()
    x, y = before["x"] + before["width"] / 2, before["y"] + before["height"] / 2
    for kind, spread in [("touchStart", 30), ("touchMove", 60), ("touchMove", 90)]:
        points = [{"x": x - spread, "y": y}, {"x": x + spread, "y": y}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    screen.page.wait_for_function(
        "wide => document.querySelector('[data-claim=D4]').getBoundingClientRect().width > wide",
        arg=2.5 * before["width"],
    )
    assert claim.bounding_box()["x"] < x < claim.bounding_box()["x"] + 3 * before["width"]


def test_a_field_further_along_is_walked_to_if_there_is_one_way(new_screen):
    screen = new_screen(DESKTOP).open(YUKON, AT_TABLE, [*STARTS, roll(6)])
    screen.tap_spot("C1.6")  # Across the ring, so either way round.
    expect(screen.turn.locator(".buttons .primary")).to_have_count(2)
    screen.tap_spot("D4.4")
    expect(screen.turn).to_contain_text("(GY-3.1)")
    assert screen.ply == 3

    screen.tap_spot("C1.9")
    screen.wait_for_ply(6)
    assert screen.moves()[3:] == entered("C1.12", "C1.11", "C1.10", "C1.9")
    screen.press("Undo")
    screen.wait_for_ply(3)


def test_a_whole_chain_walks(new_screen):
    record = case(YUKON, "A whole game of 2 on the bundled board")
    types = [move["type"] for move in record["moves"]]
    ply = next(n for n in range(len(types)) if types[n : n + 4] == ["roll", "step", "step", "step"])
    screen = new_screen(DESKTOP).open(**up_to(record, ply + 1))
    screen.tap_spot(record["moves"][ply + 1]["from_field"])
    screen.tap_spot(record["moves"][ply + 3]["field"])
    screen.wait_for_ply(ply + 4)
    assert screen.moves() == record["moves"][: ply + 4]


def test_a_teams_last_claim_says_what_follows(new_screen):
    file = ROOT / "tests" / "fixtures" / "play" / "before-the-claim-worth-6.record.json"
    screen = new_screen(SMALL_PHONE).open(**json.loads(file.read_text(encoding="utf-8")))
    screen.tap_spot("D4")
    expect(screen.turn).to_contain_text("Your whole team stays on this claim")
    expect(screen.button("Claim D4 (6 nuggets) with the whole team")).to_be_in_viewport(ratio=1)
    expect(screen.turn.get_by_text("That ends the game. Mia wins.")).to_be_in_viewport(ratio=1)

    for name, words in [
        ("The claim worth 6 takes the whole team", "Your whole team stays"),
        ("The last stone claims too", "Your last stone stays"),
    ]:
        record = case(YUKON, name)
        assert replayed(record)["result"] is None
        screen.page.goto("/play#new")
        screen.open(**up_to(record, -1)).tap_spot(record["moves"][-1]["claim"])
        expect(screen.turn).to_contain_text(words)
        expect(screen.turn).to_contain_text("That does not end the game")


def test_a_double_tap_makes_one_move(new_screen):
    moves = [*STARTS, roll(1), *entered("C1.12", "C1.1"), roll(2)]
    screen = new_screen(DESKTOP).open(YUKON, AT_TABLE, moves)
    screen.tap_spot("D4")
    screen.page.evaluate("window.hasty = true")
    screen.tap_spot("E7.7")
    screen.wait_for_ply(6)
    screen.tap_spot("E7.7")  # Or this would pick the new stone.
    expect(screen.turn).to_contain_text("Bob, bring in a stone")
