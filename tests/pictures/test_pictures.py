"""The pictures of both games: sound for any board, and with the ids that clients rely on."""

import copy
from itertools import combinations, product
from math import dist
from random import Random
from xml.etree import ElementTree

import msgspec
import pytest

from benchmarks.arena import largest
from benchmarks.arena.opponents import at_random
from referee.games import GAMES, rocket, yukon
from tests.support.api import ROCKET, YUKON, Api, cases

SVG = "{http://www.w3.org/2000/svg}"
ELEMENTS = {SVG + name for name in ("svg", "title", "desc", "g", "rect", "path", "circle", "text")}
ODD = ['<a b="c">&amp;]]>', "x\ufffe\uffff'", "漢" * 40, "שלום עולם", "e" + "\u0301" * 39, "\u200b"]


def start(game, **setup):
    return game.start(msgspec.convert(setup, game.SHAPES.setup))[0]


def positions(game, case):
    position = start(game, **case["setup"])
    yield position
    for move in case["moves"][: len(case["moves"]) - ("state" not in case["expect"])]:
        position, _ = game.apply(position, msgspec.convert(move, game.SHAPES.move))
        yield position


def played(game, position, plies):
    random = Random(0)
    for _ in range(plies):
        if game.to_act(position) is not None:
            move = at_random(game, position, random)
            position, _ = game.apply(position, move, lambda: random.randint(1, 6))
    return position


def drawn(game, position):
    """The picture, which must be well-formed and need nothing else."""
    root = ElementTree.fromstring(game.picture(position).encode())
    assert root.findtext(f"{SVG}title").startswith(game.FACTS.name)
    assert game.prompt(position)[-12:] in root.findtext(f"{SVG}desc")
    for element in root.iter():
        assert element.tag in ELEMENTS
        for name, value in element.items():
            assert name not in ("style", "id", "href") and not name.startswith("on")
            assert name.startswith("data-") or not ("nan" in value or "inf" in value)
    return root


def ids(root, kind):
    return [element.get(f"data-{kind}") for element in root.findall(f".//*[@data-{kind}]")]


def texts(root):
    return [text.text for text in root.iter(f"{SVG}text")]


def legible(name):
    return name.replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")


def bundled(game):
    data = game.BOARDS.bundled[game.BOARDS.default].data
    return msgspec.json.decode(msgspec.json.encode(data))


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


def test_claims_lie_inside_the_small_rings_of_a_grid():
    corners = [(0, 0), (1, 0), (1, 1), (0, 1)]
    board = {
        "starts": ["0/0", "20/15"],
        "claims": [
            {"id": f"{x}/{y}", "nuggets": 1, "ring": [f"{x + a}/{y + b}" for a, b in corners]}
            for x, y in product(range(20), range(15))
        ],
        "fields": [{"id": f"{x}/{y}", "x": x, "y": y} for x, y in product(range(21), range(16))],
    }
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
