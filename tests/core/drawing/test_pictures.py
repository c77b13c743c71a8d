"""The pictures of both games: sound for any board, and with the ids that clients rely on."""

import copy
from itertools import combinations, product
from math import dist
from xml.etree import ElementTree

import msgspec
import pytest

from benchmarks.arena import largest
from referee.core.errors import Invalid
from referee.core.language import speaking
from referee.games import GAMES, rocket, yukon
from tests.core.drawing.scenes import (
    ODD,
    SVG,
    bundled,
    drawn,
    ids,
    legible,
    played,
    positions,
    start,
    texts,
)
from tests.support.api import ROCKET, YUKON, Api, cases


@pytest.mark.parametrize("game_id", GAMES)
def test_every_worked_case_is_drawn_with_its_ids(game_id):
    game = GAMES[game_id]
    for case in cases(game_id):
        *_, position = positions(game, case)
        root, data = drawn(game, position), position.board.data
        (board,) = root.findall(".//*[@data-part='board']")
        assert ids(root, "player") == case["setup"]["players"]
        if game is rocket:
            assert ids(board, "hex") == data.hexes
            assert ids(root, "line") == [line.id for line in data.lines]
            assert ids(root, "good") == ["steel", "textiles", "brewing", "leather"]
        else:
            assert ids(board, "field") == [field.id for field in data.fields]
            assert ids(board, "claim") == [claim.id for claim in data.claims]


@pytest.mark.parametrize("game_id", GAMES)
def test_each_move_of_a_whole_game_shows(game_id):
    game = GAMES[game_id]
    pictures = [game.picture(position) for position in positions(game, cases(game_id)[-2])]
    assert all(map(str.__ne__, pictures, pictures[1:]))


@pytest.mark.parametrize("game_id", GAMES)
def test_the_route_gives_the_same_picture_as_the_library(game_id):
    case, api = cases(game_id)[-1], Api(game_id)
    token = api.ok("replay", {"setup": case["setup"], "moves": case["moves"]})["token"]
    response = api.send("picture", {"token": token})
    *_, position = positions(GAMES[game_id], case)
    assert response.mimetype == "image/svg+xml"
    assert response.text == GAMES[game_id].picture(position)


def test_a_veto_shows_the_proposed_hex_and_the_bid():
    for position in positions(rocket, cases(ROCKET)[-1]):
        if veto := rocket.describe(position).veto:
            words = texts(ElementTree.fromstring(rocket.picture(position)))
            assert words[words.index("wants") - 1] == veto.hex
            assert veto.bid is None or f"bids {veto.bid.shares}" in words


def test_lines_are_told_apart_without_colour():
    board = copy.deepcopy(cases(ROCKET)[0]["setup"]["custom_board"])
    for line in board["lines"]:
        line["id"] = f"railway {line['id']}"
    root = drawn(rocket, start(rocket, players=["Ann", "Bob"], custom_board=board))
    codes = [texts(badge)[0] for badge in root.findall(".//*[@data-line]")]
    assert len(set(codes)) == len(board["lines"])


def test_odd_names_stay_text_in_stephensons_rocket():
    board = bundled(rocket) | {"name": ODD[0] + ODD[1]}
    for line, name in zip(board["lines"], ODD, strict=False):
        line["id"] = line["name"] = name
    for place, name in zip(board["places"][5:], ODD, strict=False):
        place["name"] = name
    root = drawn(rocket, played(rocket, start(rocket, players=ODD[:4], custom_board=board), 60))
    assert ids(root, "player") == list(map(legible, ODD[:4]))
    assert ids(root, "line")[:6] == list(map(legible, ODD))


def test_odd_names_stay_text_in_gold_am_yukon():
    board = {
        "name": ODD[1],
        "team_size": 1,
        "starts": ODD,
        "claims": [
            {"id": name, "nuggets": 999 * n // 5, "ring": ODD} for n, name in enumerate(ODD)
        ],
        "fields": [{"id": name, "x": n, "y": n % 2} for n, name in enumerate(ODD)],
    }
    root = drawn(yukon, played(yukon, start(yukon, players=ODD, custom_board=board), 14))
    for kind in ("player", "field", "claim"):
        assert ids(root, kind) == list(map(legible, ODD))


COORDINATES = {
    "tiny": lambda n, x, y: (x * 1e-300, y * 1e-300),
    "huge": lambda n, x, y: (x * 7e7, y * -7e7),
    "negative": lambda n, x, y: (x - 2e9, y - 50),
    "all equal": lambda n, x, y: (3, 3),
    "in a row": lambda n, x, y: (n, 0),
    "in pairs": lambda n, x, y: (n // 2 % 9, n // 2 // 9 + (n == 0)),
    "nearly in pairs": lambda n, x, y: (n // 2 % 9 + n % 2 * 1e-9, n // 2 // 9),
    "one far off": lambda n, x, y: (x, y) if n else (2e9, -2e9),
    "least apart": lambda n, x, y: (n * 5e-324, 0) if n else (2e9, 0),
}


def moved(board, where):
    for number, field in enumerate(board["fields"]):
        field["x"], field["y"] = COORDINATES[where](number, field["x"], field["y"])
    return board


@pytest.mark.parametrize("where", COORDINATES)
def test_fields_and_claims_are_clear_of_each_other_and_on_the_board(where):
    position = start(yukon, players=["Ann", "Bob"], custom_board=moved(bundled(yukon), where))
    board = drawn(yukon, played(yukon, position, 50)).find(".//*[@data-part]")
    left, top, width, height = map(float, board.get("viewBox").split())
    discs = [
        [float(disc.get(name)) for name in ("cx", "cy", "r")]
        for disc in board.findall(".//*[@data-field]") + board.findall(".//*[@data-claim]")
    ]
    for x, y, radius in discs:
        assert left + radius <= x <= left + width - radius
        assert top + radius <= y <= top + height - radius
    for one, other in combinations(discs, 2):
        assert dist(one[:2], other[:2]) >= one[2] + other[2] - 0.1


def grid(across, down):
    corners = [(0, 0), (1, 0), (1, 1), (0, 1)]
    points = product(range(across + 1), range(down + 1))
    return {
        "starts": ["0/0", "1/1"],
        "claims": [
            {"id": f"{x}/{y}", "nuggets": 1, "ring": [f"{x + a}/{y + b}" for a, b in corners]}
            for x, y in product(range(across), range(down))
        ],
        "fields": [{"id": f"{x}/{y}", "x": x, "y": y} for x, y in points],
    }


def test_claims_lie_inside_the_small_rings_of_a_grid():
    board = grid(20, 15)
    root = drawn(yukon, start(yukon, players=["Ann", "Bob"], custom_board=board))
    claim = root.find(".//*[@data-claim='7/7']")
    one, other = (root.find(f".//*[@data-field='{id}']") for id in ("7/7", "8/8"))
    for axis in ("cx", "cy"):
        assert float(one.get(axis)) < float(claim.get(axis)) < float(other.get(axis))


@pytest.mark.parametrize("where", ["hexes", "hubs", "huge", "all equal", "in a row", "in pairs"])
def test_the_largest_boards_are_drawn(where):
    if where == "hexes":
        game, board = rocket, largest.rocket_board()
    elif where == "hubs":
        game, board = yukon, largest.yukon_board(15, 30)
    else:
        game, board = yukon, moved(largest.yukon_board(0, 30), where)
    position = played(game, largest.set_up(game, board), 400)
    picture = game.picture(position)
    assert len(ElementTree.fromstring(picture).findall(".//*[@data-player]")) == len(position.names)


def test_each_game_has_an_emblem_for_every_seat():
    for game_id in (ROCKET, YUKON):
        game = GAMES[game_id]
        root = drawn(game, start(game, players=list("ABCDEF")[: game.FACTS.max_players]))
        signs = {badge.find(f"{SVG}path").get("d") for badge in root.findall(".//*[@data-player]")}
        assert len(signs) == game.FACTS.max_players


@pytest.mark.parametrize("game", [rocket, yukon])
def test_the_board_alone_is_the_nested_board_without_any_nesting(game):
    position = played(game, start(game, players=["Ann", "Bob"]), 40)
    alone, nested = (
        drawn(game, position, panel=False),
        drawn(game, position).find(".//*[@data-part]"),
    )
    assert list(alone.iter(f"{SVG}svg")) == [alone]
    assert alone.get("viewBox") == nested.get("viewBox")
    assert list(map(ElementTree.tostring, alone[3:])) == list(map(ElementTree.tostring, nested))


def rings(game, position, marks):
    group = drawn(game, position, panel=False, marks=marks).find(".//*[@stroke='#d6118f']")
    return [] if group is None else list(group)


def test_marks_ring_each_hex_once_in_any_letter_case():
    position = start(rocket, players=["Ann", "Bob"])
    root = drawn(rocket, position, marks=["h7", "G6", "H7"])
    outlines = [root.find(f".//*[@data-hex='{hex}']").get("d") for hex in ("G6", "H7")]
    assert [ring.get("d") for ring in rings(rocket, position, ["h7", "G6", "H7"])] == outlines
    assert ids(root, "hex") == position.board.data.hexes
    assert rings(rocket, position, []) == []


@pytest.mark.parametrize("claim", ["a", "A"])
def test_a_mark_that_names_a_field_and_a_claim_rings_both(claim):
    board = {
        "starts": ["a", "b"],
        "claims": [{"id": claim, "nuggets": 1, "ring": ["a", "b", "c"]}],
        "fields": [{"id": id, "x": n, "y": n % 2} for n, id in enumerate("abc")],
    }
    position = start(yukon, players=["Ann", "Bob"], custom_board=board)
    both = [spot.centre for spot in yukon.layout(position.board).spots if spot.id in ("a", claim)]
    ringed = [(float(r.get("cx")), float(r.get("cy"))) for r in rings(yukon, position, ["A"])]
    assert len(both) == 2 and ringed == both


@pytest.mark.parametrize(("game", "known"), [(rocket, "H7"), (yukon, "D4")])
def test_unknown_marks_are_pointed_at(game, known):
    with pytest.raises(Invalid) as caught:
        game.picture(start(game, players=["Ann", "Bob"]), marks=[known, "Z40", known, ""])
    assert caught.value.code == "invalid_request"
    assert [fault.pointer for fault in caught.value.faults] == ["/marks/1", "/marks/3"]


def test_the_ends_of_a_chain_show_their_fields_names():
    position = played(yukon, start(yukon, players=["Ann", "Bob", "Cas"]), 60)
    ends = [p.chain[end] for p in yukon.describe(position).players for end in (0, -1)]
    assert texts(drawn(yukon, position, panel=False))[-6:] == ends  # Last, so nothing covers them.


@pytest.mark.parametrize(
    ("game", "english", "dutch"),
    [
        (rocket, ["Derby, city", "steel", "7 left"], ["Derby, stad", "staal", "nog 7"]),
        (yukon, ["C1.12, a start field", "0 nuggets"], ["C1.12, een startpunt", "0 goudklompen"]),
    ],
)
def test_a_picture_follows_the_language_and_keeps_none(game, english, dutch):
    position = start(game, players=["Ann", "Bob"])
    before = game.picture(position)
    with speaking("nl"):
        translated = game.picture(position)
    assert all(f"{words}<" in before and f"{words}<" not in translated for words in english)
    assert all(f"{words}<" in translated for words in dutch)
    assert game.picture(position) == before


def test_a_right_to_left_name_is_not_broken_over_lines():
    name = " ".join(["שלום"] * 8)
    position = start(rocket, players=[name, "דנה " + name[:34]])
    for move in (rocket.Extend("mr", "G6"), rocket.Extend("gwr", "C14"), rocket.Extend("mr", "G5")):
        position, _ = rocket.apply(position, move)
    lines = [text for text in texts(drawn(rocket, position)) if "\u2068" in text]
    assert len(lines) == 2
    assert all(line.count("\u2068") == line.count("\u2069") for line in lines)


def test_a_large_board_has_all_its_trails_and_grounds_unless_it_is_tangled():
    def counts(board):
        position = start(yukon, players=["Ann", "Bob"], custom_board=board)
        root = drawn(yukon, position, panel=False)
        trails = root.findall(f".//{SVG}path[@stroke='#8b7355']")
        return sum(t.get("d").count("M") for t in trails), len(root.find(".//*[@fill-opacity]"))

    assert counts(grid(20, 15)) == (20 * 16 + 21 * 15, 300)
    trails, grounds = counts(largest.yukon_board(15, 30))
    assert trails < 2000 and grounds < 10


def test_a_long_name_gives_way_to_the_score():
    with speaking("nl"):
        *_, position = positions(yukon, cases(YUKON)[-2])
        position = msgspec.structs.replace(position, names=tuple(n * 12 for n in position.names))
        best = max(standing.score for standing in yukon.standings(position))
        assert best >= 10 and f"{best} goudklompen" in texts(drawn(yukon, position))
