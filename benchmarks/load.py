"""Putting a server under load with wrk."""

import itertools
import json
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple
from urllib.request import ProxyHandler, build_opener

from benchmarks.positions import whole_games
from benchmarks.servers import Server, program
from referee.core.game import Game

CONNECTIONS = 32  # With fewer, one worker often gets most of them.
_salts = itertools.count(1)


class Load(NamedTuple):
    requests: int
    rate: float
    p99_ms: float


def path_of(game: Game, route: str) -> str:
    return f"/v1/games/{game.FACTS.id}/{route}"


def move_requests(server: Server, game: Game) -> list[dict[str, Any]]:
    """One request for each position of the whole games, with the move that was played there."""
    requests = []
    for record in whole_games(game):
        token = server.post(path_of(game, "start"), record["setup"])["token"]
        for move in record["moves"]:
            requests.append({"token": token, "moves": [move]})
            token = server.post(path_of(game, "moves"), requests[-1])["token"]
    return requests


def load(
    server: Server, path: str, bodies: Sequence[object], seconds: int, *, fresh: bool = False
) -> Load:
    """If `fresh`, every body is new to the cache."""
    with tempfile.NamedTemporaryFile("w") as file:
        file.writelines(json.dumps(body) + "\n" for body in bodies)
        file.flush()
        script, url = Path(__file__).with_suffix(".lua"), f"http://127.0.0.1:{server.port}{path}"
        options = ["-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "-s", str(script)]
        salt = [str(next(_salts))] if fresh else []
        output = subprocess.check_output([program("wrk"), *options, url, "--", file.name, *salt])
    requests, microseconds, p99, failed = map(float, output.splitlines()[-1].split())
    if failed:
        raise RuntimeError(f"{failed:.0f} requests to {path} failed.")
    return Load(int(requests), requests / microseconds * 1e6, p99 / 1000)


def cache_hits(server: Server) -> float:
    with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{server.port}/metrics") as metrics:
        lines = [line.split() for line in metrics.read().decode().splitlines()]
    return next((float(line[1]) for line in lines if line[0] == "referee_cache_hits_total"), 0)
