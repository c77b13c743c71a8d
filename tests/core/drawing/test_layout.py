"""Layouts: the spots are where the picture has them, and slips in a board are pointed out."""

import re
from itertools import product
from math import dist
from random import Random
from statistics import fmean

import msgspec
import pytest

from referee.core.language import speaking
from referee.games import rocket, yukon
from tests.conformance import rocket as rocket_kit
from tests.conformance import yukon as yukon_kit
from tests.core.drawing.scenes import bundled, drawn, start
from tests.support.api import Api

KITS = {rocket: rocket_kit, yukon: yukon_kit}


def laid_out(game, board):
    """The layout as it goes over the wire."""
    custom = None if board is None else msgspec.convert(board, game.BoardData)
    return msgspec.json.decode(msgspec.json.encode(game.layout(game.BOARDS.choose(None, custom))))


def boards(game):
    return [bundled(game), *(KITS[game].random_board(Random(seed)) for seed in range(8))]


def warnings(game, board, code):
    found = laid_out(game, board)["warnings"]
    return [(w["pointer"], w["text"]) for w in found if w["code"] == code]


def centre_and_radius(shape):
    if shape.get("d") is None:
        return [float(shape.get(name)) for name in ("cx", "cy", "r")]
    corners = [tuple(map(float, pair)) for pair in re.findall(r"([\d.]+),([\d.]+)", shape.get("d"))]
    centre = [fmean(axis) for axis in zip(*corners, strict=True)]
    return pytest.approx([*centre, dist(centre, corners[0])], abs=0.006)


@pytest.mark.parametrize(("game", "panel"), list(product(KITS, [True, False])))
def test_spots_are_where_the_picture_draws_them(game, panel):
    for board in boards(game):
        layout = laid_out(game, board)
        root = drawn(game, start(game, players=["Ann", "Bob"], custom_board=board), panel=panel)
        svg = root.find(".//*[@data-part='board']") if panel else root
        assert svg.get("viewBox") == f"0 0 {layout['width']} {layout['height']}"
        shapes = {
            (kind, shape.get(f"data-{kind}")): shape
            for kind in ("hex", "field", "claim")
            for shape in svg.findall(f".//*[@data-{kind}]")
        }
        assert list(shapes) == [(spot["kind"], spot["id"]) for spot in layout["spots"]]
        for spot, shape in zip(layout["spots"], shapes.values(), strict=True):
            x, y, radius = spot["x"], spot["y"], spot["radius"]
            assert [x, y, radius] == centre_and_radius(shape)
            assert radius < x < layout["width"] - radius and radius < y < layout["height"] - radius


@pytest.mark.parametrize("game", KITS)
def test_the_bundled_board_has_no_warnings_and_can_be_sent_back(game):
    layout = laid_out(game, None)
    assert list(layout) == ["board", "width", "height", "spots", "warnings"]
    assert list(layout["spots"][0]) == ["id", "kind", "x", "y", "radius", "neighbours"]
    assert layout["warnings"] == []
    assert laid_out(game, layout["board"]) == layout


@pytest.mark.parametrize("game", KITS)
def test_the_api_takes_a_layouts_board(game):
    for board in boards(game)[:3]:
        setup = {"players": ["Ann", "Bob"], "custom_board": laid_out(game, board)["board"]}
        assert Api(game.FACTS.id).ok("start", setup)["state"]["board"] == "custom"


def test_a_hexs_neighbours_and_the_holes_are_as_in_the_rules():
    holes_seen = 0
    for board in boards(rocket):
        hexes = set(board["hexes"])
        for spot in laid_out(rocket, board)["spots"]:
            assert spot["neighbours"] == [
                h for h in rocket_kit.neighbours(spot["id"]) if h in hexes
            ]
        missing = {near for hex in hexes for near in rocket_kit.neighbours(hex)} - hexes
        inner = (hex for hex in missing if re.fullmatch("[A-Z][1-9][0-9]?", hex))
        holes = {hex for hex in inner if hexes.issuperset(rocket_kit.neighbours(hex))}
        assert {text.split()[0] for _, text in warnings(rocket, board, "hole")} == holes
        holes_seen += len(holes)
    assert holes_seen


def test_fields_neighbour_along_rings_and_a_claim_has_its_ring_as_the_fields_are_spelled():
    board = bundled(yukon)
    ring = board["claims"][0]["ring"]
    board["claims"][0]["ring"] = [field.lower() for field in ring]
    spots = {spot["id"]: spot["neighbours"] for spot in laid_out(yukon, board)["spots"]}
    assert spots["C1"] == ring
    assert spots["C1.1"] == ["C1.12", "C1.2"]
    assert set(spots["C1.3"]) == {"C1.2", "C1.4", "D1.11"}


def test_islands_and_holes_are_pointed_out():
    board = bundled(rocket)
    board["hexes"].remove("G10")
    board["hexes"] = ["Z1", *board["hexes"], "X30", "Y31"]
    assert warnings(rocket, board, "cut_off") == [
        ("/custom_board/hexes/0", "Nothing joins Z1 to the rest of the board."),
        (
            f"/custom_board/hexes/{len(board['hexes']) - 2}",
            "Nothing joins the 2 hexes round X30 to the rest of the board.",
        ),
    ]
    assert warnings(rocket, board, "hole") == [
        ("/custom_board/hexes", "G10 is missing, and all six hexes round it are there.")
    ]
    assert warnings(rocket, board, "unlike_printed") == []


def test_other_numbers_than_the_printed_rockets_are_pointed_out():
    board = bundled(rocket)
    board["supply"]["tracks"] = 6
    del board["lines"][0], board["places"][-1], board["places"][7]["tokens"][-1]
    assert warnings(rocket, board, "unlike_printed") == [
        (f"/custom_board{at}", f"{things}: this board has {n}, and the printed game has {printed}.")
        for at, things, n, printed in [
            ("/supply/tracks", "Track tiles", 6, 60),
            ("/lines", "Lines", 6, 7),
            ("/places", "Railway towns", 8, 9),
            ("/places", "Tokens of steel", 8, 9),
            ("/places/7/tokens", "Tokens in Manchester", 2, 3),
        ]
    ]


def test_a_stray_ring_is_pointed_out_in_the_spoken_language():
    board = bundled(yukon) | {"team_size": 11}
    board["fields"] += [{"id": id, "x": n, "y": n % 2} for n, id in enumerate("xyz")]
    board["claims"].append({"id": "far", "nuggets": 6, "whole_team": True, "ring": list("xyz")})
    english = [
        ("/custom_board/claims/37", "Nothing joins the ring of far to the rest of the board.")
    ]
    assert warnings(yukon, board, "cut_off") == english
    with speaking("nl"):
        assert warnings(yukon, board, "unlike_printed") == [
            (
                f"/custom_board{at}",
                f"{things}: dit bord heeft er {n}, en het gedrukte spel {other}.",
            )
            for at, things, n, other in [
                ("/team_size", "Stenen per team", 11, 12),
                ("/claims", "Claims", 38, 37),
                ("/claims", "Claims met waarde 6", 2, 1),
                ("/claims", "Claims die het hele team kosten", 2, 1),
                ("/claims/37/ring", "Velden rond far", 3, 12),
            ]
        ]
    assert warnings(yukon, board, "cut_off") == english


@pytest.mark.parametrize(
    ("game", "typed", "meant"),
    [
        (rocket, " h7", ["H7"]),
        (rocket, "A1", []),
        (rocket, "derby", []),
        (yukon, "c1.12", ["C1.12"]),
        (yukon, "d4", ["D4"]),
        (yukon, "", []),
    ],
)
def test_a_typed_name_finds_its_spots(game, typed, meant):
    assert game.find_spots(game.BOARDS.choose(None, None), typed) == meant
