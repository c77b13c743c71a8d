"""A game, a match and a sheet in Firefox. All else is tried in Chromium."""

import json

import pytest

from tests.support.api import ROCKET, Api
from tests.support.firefox import running_firefox
from tests.support.play_games import case, label_of, replayed, up_to

GAME = case(ROCKET, "The last tile ends the game after a first action")
FIRST = 10  # The match has the moves before this one too.
BOB = {"Authorization": "Bearer a-key-that-only-bob-has-got"}

CENTRE = """const board = document.querySelector(".frame > svg");
    const { x, y } = new DOMPoint(...arguments).matrixTransform(board.getScreenCTM());
    return [x, y];"""
IS_MADE = """const { task, ply } = document.querySelector(".game").dataset;
    return task === "move" || ply > arguments[0];"""


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with running_firefox(tmp_path_factory.mktemp("firefox")) as running:
        yield running


@pytest.fixture(scope="module")
def spots():
    layout = Api(ROCKET).ok("layout", {"custom_board": GAME["setup"]["custom_board"]})
    return {spot["id"]: (spot["x"], spot["y"]) for spot in layout["spots"]}


def make_move(firefox, spots, ply):
    """Click the move's spots on the board, and then its button or its confirmation."""
    label = label_of(up_to(GAME, ply), GAME["moves"][ply])
    asked = ".turn .buttons:has(.quiet) .primary"
    firefox.wait_for(f'.game[data-ply="{ply}"]:not([data-task]) .frame > svg')
    for spot in label["spots"]:
        if not firefox.run(IS_MADE, ply) and not firefox.texts(asked):
            firefox.click_at(*firefox.run(CENTRE, *spots[spot]))
    for _ in range(2):
        if firefox.run(IS_MADE, ply):
            break
        if label["text"] in map(str.strip, firefox.texts(".turn button")):
            firefox.press(label["text"])
        else:
            firefox.click(asked)
    firefox.wait_for(f'.game[data-ply="{ply + 1}"]')


def test_a_game_is_played_to_its_end(firefox, server, spots, tmp_path):
    file = tmp_path / "record.json"
    file.write_text(json.dumps(up_to(GAME, FIRST)), "utf-16")
    firefox.goto(f"{server.url}/play")
    firefox.choose_file("Open a record", file)
    for ply in range(FIRST, len(GAME["moves"])):
        make_move(firefox, spots, ply)
    firefox.wait_for(".final .winner bdi", replayed(GAME)["result"]["winners"])


def test_a_match_is_played_to_its_end(firefox, server, spots, http):
    def post(path, body, headers=None):
        return http.post(path, json=body, headers=headers).raise_for_status().json()

    matches = f"{server.url}/v1/games/{ROCKET}/matches"
    new = post(matches, {"setup": GAME["setup"]})
    id, (ann, bob) = new["match"]["match_id"], [each["invite"] for each in new["invites"]]
    post(f"{matches}/{id}/join", {"invite": bob}, BOB)
    firefox.goto(f"{server.url}/play#game={ROCKET}&match={id}&seat=0&invite={ann}")
    firefox.press("Join")
    firefox.wait_for(".game")

    while not (position := http.get(f"{matches}/{id}").json()["position"])["result"]:
        ply = position["ply"]
        if position["to_act"] == "Ann":
            make_move(firefox, spots, ply)
        else:
            post(f"{matches}/{id}/moves", {"ply": ply, "moves": [GAME["moves"][ply]]}, BOB)
    firefox.wait_for(".final .winner bdi", replayed(GAME)["result"]["winners"])


def test_a_sheet_is_scored_and_kept(firefox, server):
    firefox.goto(f"{server.url}/table")
    for seat, name in enumerate(["Ann", "Bob"], 1):
        firefox.type(f'[aria-label="Player {seat}"]', name)
    firefox.press("Start")
    firefox.press("City")
    firefox.type('input[aria-label="Ann: Tokens from this city"]', "2")
    firefox.click('[aria-label="More: Bob: Tokens from this city"]')
    firefox.press("Add to the sheet")
    firefox.wait_for(".totals dd", ["2,000", "1,000"])

    firefox.goto(f"{server.url}/table#final/goods")
    firefox.click('[aria-label="Bob: Steel: 3"]')
    firefox.press("Ranking")
    firefox.wait_for(".verdict", ["Bob wins with 7,000."])
