"""`examples/chat.py`, against a real server."""

import re
import subprocess
import sys

import pytest

from referee.games import GAMES
from tests.support.api import ROCKET, YUKON, Api
from tests.support.processes import ROOT, clean_environment

CHAT = ROOT / "examples" / "chat.py"


def chat(server, folder, game, language, *typed):
    run = subprocess.run(
        [sys.executable, CHAT, server.url, game, language, "Ann", "Bob"],
        input="\n".join(typed) + "\n",
        cwd=folder,
        env=clean_environment(no_proxy="127.0.0.1", PYTHONUTF8=1),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert run.returncode == 0, run.stderr
    assert (folder / "board.png").read_bytes().startswith(b"\x89PNG")
    return run.stdout


def test_it_is_short_and_knows_no_game():
    text = CHAT.read_text("utf-8")
    assert len(text.splitlines()) <= 30
    verbs = {form.verb for game in GAMES.values() for form in game.NOTATION.forms.values()}
    assert set(re.findall("[a-z]+", text.lower())) & {*verbs, "rocket", "yukon"} <= {
        "start",
        "move",
    }


@pytest.mark.parametrize(
    ("game", "language", "typed", "said"),
    [
        (ROCKET, "nl", ["derby", "pak derby staal, G6"], ['Met "derby" kun je', "2.000"]),
        (YUKON, "en", ["C1.2", "C1.12, E7.6, roll"], ["not a start field", "Ann throws a"]),
    ],
)
def test_it_plays_on_after_a_refusal(server, tmp_path, game, language, typed, said):
    printed = chat(server, tmp_path, game, language, *typed)
    assert all(each in printed for each in said), printed


def test_it_stops_at_the_end_of_the_game(server, tmp_path):
    api, played = Api(ROCKET), []
    position = api.start()
    while position["legal_moves"]:
        body = {"token": position["token"], "moves": position["legal_moves"][:1]}
        position = api.ok("moves", body | {"include": ["played"], "list_moves": ["extend", "pass"]})
        played.append(position["played"][0]["notation"])
    printed = chat(server, tmp_path, ROCKET, "en", ", ".join(played), "one too many")
    assert printed.endswith(f"{position['events'][-1]['text']}\n{position['prompt']}\n")
