"""What a move costs in a match of an installed game with secrets, against a built-in game."""

import json
import subprocess
import sys
import tempfile
from random import Random
from statistics import median

from benchmarks.matches.setting_up import keeping, match_path
from benchmarks.positions import ROOT
from benchmarks.report import heading, ratio, row
from benchmarks.servers import Server

GAMES = {"acquire": "Acquire", "stephensons-rocket": "Stephenson's Rocket"}
PLAYERS = ("Ann", "Bob", "Cas")
KEYS = {player: f"the-key-of-{player}-and-no-other" for player in PLAYERS}
ROUNDS = 5
MOST_MOVES = 200  # About a whole game of either.


def _play(server: Server, game: str, rng: Random) -> int:
    """A random match, in which each seat fetches every move. Gives the number of moves."""
    new = server.post(f"/v1/games/{game}/matches", {"setup": {"players": PLAYERS}})
    path = match_path(new["match"])
    for each in new["invites"]:
        server.post(f"{path}/join", {"invite": each["invite"]}, KEYS[each["player"]])
    views = {
        player: json.loads(server.send(path, key=key)[1])["position"]
        for player, key in KEYS.items()
    }
    while (mover := views[PLAYERS[0]]["to_act"]) and (ply := views[mover]["ply"]) < MOST_MOVES:
        legal = views[mover]["legal_moves"]
        kind = rng.choice(sorted({move["type"] for move in legal}))  # Or stations would swamp.
        move = rng.choice([move for move in legal if move["type"] == kind])
        moved = server.post(f"{path}/moves", {"ply": ply, "moves": [move]}, KEYS[mover])
        for player, key in KEYS.items():
            if player != mover:
                views[player] = json.loads(server.send(f"{path}?since={ply}", key=key)[1])[
                    "position"
                ]
        views[mover] = moved["position"]
    return int(views[PLAYERS[0]]["ply"])


def _milliseconds(server: Server, game: str, rng: Random) -> float:
    before = server.cpu_seconds()
    moves = _play(server, game, rng)
    return (server.cpu_seconds() - before) / moves * 1000


def measure() -> None:
    heading("A move and its views", *GAMES.values(), "Ratio")
    with tempfile.TemporaryDirectory() as folder:
        into = ["--quiet", "--python", sys.executable, "--target", f"{folder}/site"]
        install = [sys.executable, "-m", "uv", "pip", "install", *into]
        subprocess.run([*install, ROOT / "examples" / "acquire"], check=True)
        with keeping(f"sqlite:///{folder}/matches", 1, PYTHONPATH=f"{folder}/site") as server:
            rng = Random(0)
            rounds = [[_milliseconds(server, game, rng) for game in GAMES] for _ in range(ROUNDS)]
    acquire, rocket = zip(*rounds, strict=True)
    row(f"{median(acquire):.2f} ms", f"{median(rocket):.2f} ms", ratio(acquire, rocket))
