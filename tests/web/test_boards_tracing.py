"""From a skewed photo of a printed board to a game on it."""

from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from tests.support.api import ROCKET, YUKON
from tests.support.boards_page import Editor, middle, sample
from tests.support.browser import assert_accessible
from tests.support.photo import Photo


def test_a_rocket_map_whose_hexes_point_upwards_is_traced_and_played(desktop):
    printed = sample("shire")
    sent = []
    desktop.on("request", lambda request: sent.append(request.post_data or ""))
    editor = Editor(desktop).begin(ROCKET)
    editor.lay(Photo(ROCKET, printed, turned=True))
    editor.field("Columns").fill("4")
    editor.field("Rows").fill("6")
    editor.press("Give the grid a quarter turn")
    editor.fit("A1", "F1", "F4", "A4")
    assert_accessible(desktop)

    desktop.reload()  # The photo and its fit are all there is so far.
    editor.press("The grid fits: start drawing")
    editor.drag("A1", "A4", "B4", "B3", "C3", "D3", "E4", "F4", "F1", "E1", "D1", "C1", "B1")
    editor.press("Fill the inside", "Start town")
    for place, line in zip(printed["places"], printed["lines"], strict=False):
        editor.tap(place["hex"])
        desktop.keyboard.type(place["name"])
        editor.field("Its line").fill(line["name"])
    editor.field("Another colour").fill("#123456")
    editor.tap("A1")
    editor.press("Green", "City")
    editor.tap("C2")
    desktop.keyboard.type("Milford")
    editor.press("Add steel", "Add steel", "Add leather", "Town")
    editor.tap("E2")
    desktop.keyboard.type("St. Anne")
    editor.press("3 Details")
    editor.field("Name of the board").fill("Shire")
    editor.field("Track tiles").fill("6")
    editor.field("Shares of each line").fill("4")

    assert editor.saved() == printed
    assert 0 < max(map(len, sent)) < 1000, "The photo must not leave the browser."

    screen = editor.play()
    screen.press("Start the game")
    screen.wait_for_ply(0)
    assert screen.kept()["record"]["setup"]["custom_board"] == printed
    screen.play("take milford steel", "extend wl B1")
    expect(screen.log).to_contain_text("Milford pays for its tokens.")


def test_a_yukon_board_is_traced_and_played_in_a_match(desktop):
    printed = sample("creek")
    editor = Editor(desktop).begin(YUKON)
    editor.field("Columns").fill("3")
    editor.field("Rows").fill("2")
    editor.lay(Photo(YUKON, printed))
    # The last corner is first put down carelessly, and then moved to another claim and made exact.
    x, y = editor.photo.spots["C4"]
    editor.fit("C3", "E3", "E4", (x - 30, y + 40))
    editor.tap("D4")
    editor.sweep(middle(editor.button("Corner 3 B2")), editor.where("D4"))
    editor.tap("C4")
    editor.sweep(middle(editor.button("Corner 4 A2")), editor.where("C4"))

    editor.press("The grid fits: start drawing", "2 nuggets")
    editor.drag("C3", "E3", "E4", "C4")
    editor.press("4 nuggets")
    editor.tap("C3", "E3")
    editor.press("6 nuggets")
    editor.tap("D4")
    editor.press("Start field")
    editor.tap(*printed["starts"])
    editor.press("3 Details")
    editor.field("Stones in a team").fill("3")

    traced = editor.saved()
    claims = {claim["id"]: claim for claim in traced["claims"]}
    twins = set()
    for original, id in zip(printed["claims"], ["A1", "B1", "C1", "A2", "B2", "C2"], strict=True):
        assert claims[id] == original | {"id": id, "ring": claims[id]["ring"]}
        twins |= set(zip(original["ring"], claims[id]["ring"], strict=True))
    fields = dict(twins)
    assert len(twins) == len(set(fields.values())) == len(fields) == len(traced["fields"])
    assert (traced["starts"], traced["team_size"]) == ([fields[id] for id in printed["starts"]], 3)

    screen = editor.play()
    desktop.get_by_role("radio", name="Each on their own").check()
    screen.fill_in(YUKON, {"Ann": "", "Bob": "easy"})
    screen.press("Start the match")
    desktop.goto(screen.link("Link for Ann"))
    screen.join().wait_for_person()
    screen.make({"spots": traced["starts"][:1], "text": "Start"})
    expect(screen.log).to_contain_text(traced["starts"][1])


def test_a_photo_with_an_exif_rotation_is_traced_upright(desktop):
    printed = sample("shire")
    editor = Editor(desktop).begin(ROCKET)
    editor.lay(Photo(ROCKET, printed), upright_by_exif=True)
    desktop.reload()
    address = desktop.locator("image").get_attribute("href")
    shown = Image.open(BytesIO(b64decode(address.partition(",")[2])))
    assert shown.size == editor.photo.image.size
    assert max(ImageStat.Stat(ImageChops.difference(shown, editor.photo.image)).mean) < 4

    editor.field("Columns").fill("6")
    editor.field("Rows").fill("4")
    editor.fit("A1", "F1", "F4", "A4")
    editor.press("The grid fits: start drawing")
    editor.tap(*printed["hexes"])
    assert sorted(editor.board()["hexes"]) == sorted(printed["hexes"])


def test_a_photo_is_turned_and_removed_and_undo_brings_it_back(desktop):
    editor = Editor(desktop).open(sample("shire"))
    editor.press("1 Photo")
    editor.offer(b"no picture", "notes.jpg")
    expect(editor.caption).to_contain_text("cannot show that file")

    editor.lay(Photo(ROCKET, sample("shire")))
    editor.fit("A1", "F1", "F4", "A4")
    fitted, image = editor.kept(), desktop.locator("image")

    def share_of_the_photo(hex):
        (x, y), box = middle(desktop.locator(f"[data-hex={hex}]")), image.bounding_box()
        return (x - box["x"]) / box["width"], (y - box["y"]) / box["height"]

    across, down = share_of_the_photo("C2")
    editor.press("Turn the photo")
    expect(image).to_have_attribute("width", "1000")
    assert share_of_the_photo("C2") == pytest.approx((1 - down, across), abs=0.002)

    editor.press("Remove the photo")
    desktop.reload()
    editor.press("Undo", "Undo")
    expect(image).to_have_attribute("width", "1200")
    assert editor.kept() == fitted

    # A corner that is dragged past the others stays where the grid was last unfolded.
    editor.press("1 Photo")
    editor.sweep(*map(editor.where, ["A1", "B1", "F4"]))
    pin = editor.kept()["grid"]["pins"][0]["stage"]
    assert pin == pytest.approx(editor.photo.pixel("B1"), abs=3)
