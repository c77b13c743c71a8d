"""Pictures as pixels: text is never blank and keeps to its room, and PNGs have their size."""

import os
from io import BytesIO

import pytest
from PIL import Image, ImageOps
from resvg_py import svg_to_bytes

from referee.core.drawing.lettering import FONTS, label
from referee.core.drawing.png import png
from referee.core.errors import Invalid
from referee.games import rocket, yukon
from tests.core.drawing.scenes import bundled, start

NAMES = [
    "Llanfairpwllgwyngyllgogerychwyrndrobwll",
    "W" * 40,
    "Αλέξανδρος Παπαδόπουλος-Μαυρομιχάλης",
    "Щукина-Жемчужникова Людмила Юрьевна",
]


def cairo(svg, width):
    try:
        from cairosvg import svg2png
    except OSError:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("apt-get install libcairo2")
    return svg2png(svg.encode(), output_width=width)


def resvg_with_the_hosts_fonts(svg, width):
    return svg_to_bytes(svg_string=svg, width=width)


def ink(data):
    """White where the picture is dark."""
    grey = ImageOps.grayscale(Image.open(BytesIO(data)))
    return grey.point(lambda level: 255 * (level < 110))


def card(markup):
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 60" font-family="{FONTS}">'
        f'<rect width="400" height="60" fill="white"/>{markup}</svg>'
    )


@pytest.mark.parametrize("render", [png, cairo, resvg_with_the_hosts_fonts])
def test_every_places_name_is_in_ink(render):
    position = start(rocket, players=["Ann", "Bob"])
    layout = rocket.layout(position.board)
    dark = ink(render(rocket.picture(position, panel=False), layout.width))
    spots = {spot.id: spot for spot in layout.spots}
    for place in layout.board.places:
        x, y = spots[place.hex].centre
        y += 21 if place.kind == "start" else -8
        assert dark.crop((x - 14, y - 5, x + 14, y + 5)).histogram()[255] > 30, place.name


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("name", NAMES)
def test_a_long_name_fills_its_room_and_no_more(name, bold):
    svg = card(label((200, 30), name, 20, room=200, bold=bold))
    left, _, right, _ = ink(png(svg, 400)).getbbox()
    assert 98 <= left <= 105 and 295 <= right <= 302


@pytest.mark.parametrize("name", ["Ann", "İŁğệ", "Ζωή", "Юля", "דנה", "سلام"])
def test_the_font_has_this_script_in_both_weights(name):
    def drawn(words, bold):
        return ink(png(card(label((200, 30), words, 20, bold=bold)), 400))

    regular, bold = drawn(name, False), drawn(name, True)
    assert 0 < regular.histogram()[255] < bold.histogram()[255]
    for letter in name:
        assert drawn(letter, False).tobytes() != drawn("\ue000", False).tobytes()


def test_the_panel_and_the_fields_names_are_drawn():
    svg = yukon.picture(start(yukon, players=["Ann", "Bob"]))
    whole = png(svg)
    assert Image.open(BytesIO(whole)).width == 1200
    for words in (">Bob<", ">D4.3<"):
        assert png(svg.replace(words, "><")) != whole


@pytest.mark.parametrize("width", [200, 333, 2400])
def test_a_png_has_the_width_asked_for(width):
    assert Image.open(BytesIO(png(card(""), width))).width == width


def test_a_high_png_is_made_narrower():
    board = bundled(rocket)
    board |= {
        "lines": board["lines"][:2],
        "places": [place | {"hex": f"A{n + 1}"} for n, place in enumerate(board["places"][:2])],
        "hexes": [f"A{row}" for row in range(1, 41)],
    }
    position = start(rocket, players=["Ann", "Bob"], custom_board=board)
    layout = rocket.layout(position.board)
    image = Image.open(BytesIO(png(rocket.picture(position, panel=False), 2400)))
    assert 3970 < image.height <= 4000
    assert image.width == pytest.approx(4000 * layout.width / layout.height, abs=1)


@pytest.mark.parametrize("high", [3998, 3999, 4000, 4001])
def test_a_png_at_the_limit_is_no_larger_than_allowed(high):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 {high}"/>'
    image = Image.open(BytesIO(png(svg, 200)))
    assert image.width == (200 if high < 4000 else 199) and image.height <= 4000


def test_a_very_flat_png_has_a_height():
    flat = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900000 68"/>'
    assert Image.open(BytesIO(png(flat, 200))).size == (200, 1)


@pytest.mark.parametrize("width", [-1, 199, 2401])
def test_other_widths_are_refused(width):
    with pytest.raises(Invalid, match="/width"):
        png(card(""), width)
