"""Matches on each database: moves a second, how soon a waiter wakes, and how many can wait."""

import json
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from shutil import which
from statistics import median
from typing import Any

from benchmarks.load import metric, parked, path_of, run_wrk
from benchmarks.postgres import HINT, Postgres, initdb_candidates
from benchmarks.report import heading, percentile, ratio, row
from benchmarks.servers import PLAYER_KEY, Server, gunicorn
from referee.core.rules.protocol import AnyRules
from referee.games import GAMES, rocket

MATCHES, ROUNDS, SECONDS = 200, 7, 1
WAKINGS, OTHERS_WAITING = 400, 2_000
CROWDS, CROWD_ROUNDS = (5_000, 10_000), 3
_SETUP = {"players": ["Ann", "Bob"]}


def _keeping(url: str, workers: int = 2) -> AbstractContextManager[Server]:
    settings = {"DATABASE_URL": url, "REFEREE_NEW_MATCH_LIMIT": "off", "REFEREE_CACHE_MB": "0"}
    return gunicorn("wsgi:app", workers, **settings)


def _new_match(server: Server, game: AnyRules) -> Any:
    """One key holds both seats."""
    new = server.post(path_of(game, "matches"), {"setup": _SETUP})
    join = path_of(game, f"matches/{new['match']['match_id']}/join")
    return [server.post(join, {"invite": each["invite"]}) for each in new["invites"]][-1]


def _rate(server: Server, game: AnyRules, *, stored: bool) -> float:
    games = [
        _new_match(server, game) if stored else server.post(path_of(game, "start"), _SETUP)
        for _ in range(MATCHES)
    ]
    lines = [json.dumps(each, separators=(",", ":")) for each in games]
    base = path_of(game, "").rstrip("/")
    return run_wrk(server, "play.lua", base, lines, SECONDS, PLAYER_KEY).rate


def _throughput(name: str, url: str) -> None:
    with _keeping(url) as server:
        for game in GAMES.values():
            stored, stateless = [], []
            for _ in range(ROUNDS):
                stored.append(_rate(server, game, stored=True))
                stateless.append(_rate(server, game, stored=False))
            rates = (f"{median(each):,.0f}" for each in (stored, stateless))
            row(name, game.FACTS.name, *rates, ratio(stored, stateless))


def _wait_path(match: Any) -> str:
    return path_of(rocket, f"matches/{match['match_id']}?after={match['revision']}&wait=25")


class _CrowdLeftError(Exception):
    """Waits ended before the measurement did, so it would flatter the server."""


@contextmanager
def _crowd(server: Server, count: int, paths: list[str]) -> Iterator[None]:
    with parked(server, paths * (count // len(paths)), answered=False):
        while metric(server, "referee_waiters") < count:
            time.sleep(0.2)
        time.sleep(1)  # The last have yet to read their matches.
        yield
        if metric(server, "referee_waiters") < count:
            raise _CrowdLeftError


def _waking(name: str, url: str) -> None:
    with _keeping(url, 1) as here, _keeping(url, 1) as there, ThreadPoolExecutor(1) as thread:
        quiet = [_wait_path(_new_match(here, rocket)) for _ in range(MATCHES)]
        played, delays = [_new_match(here, rocket) for _ in range(WAKINGS)], []

        def wait(match: Any) -> float:
            if json.loads(there.send(_wait_path(match))[1])["revision"] == match["revision"]:
                raise RuntimeError("A waiter was not woken.")
            return time.perf_counter()

        with _crowd(here, OTHERS_WAITING // 2, quiet), _crowd(there, OTHERS_WAITING // 2, quiet):
            for number, match in enumerate(played):
                woken = thread.submit(wait, match)
                time.sleep(0.005 + number % 16 / 1000)  # At every phase of a poll.
                move = {"ply": 0, "moves": match["position"]["legal_moves"][:1]}
                here.post(path_of(rocket, f"matches/{match['match_id']}/moves"), move)
                answered = time.perf_counter()
                delays.append(max(0, woken.result() - answered) * 1000)
    row(name, *(f"{percentile(delays, share):.0f} ms" for share in (0.5, 0.99)))


def _beside_crowd(url: str, count: int) -> tuple[str, str]:
    alone, crowded, megabytes = [], [], 0.0
    for _ in range(CROWD_ROUNDS):
        with _keeping(url) as server:
            quiet = [_wait_path(_new_match(server, rocket)) for _ in range(MATCHES)]
            _rate(server, rocket, stored=True)
            alone.append(_rate(server, rocket, stored=True))
            with _crowd(server, count, quiet):
                crowded.append(_rate(server, rocket, stored=True))
                megabytes = max(megabytes, server.megabytes())
    return f"{megabytes:.0f} MB", ratio(crowded, alone)


def _crowds(name: str, url: str) -> None:
    for count in CROWDS:
        try:
            row(name, f"{count:,}", *_beside_crowd(url, count))
        except _CrowdLeftError:
            row(name, f"{count:,}", "no figure", "the crowd left before the end")


def measure() -> None:
    initdb = next(filter(None, map(which, initdb_candidates())), None)
    if initdb is None:
        sys.exit(f"The benchmarks need PostgreSQL: {HINT}")
    with Postgres(initdb) as postgres, tempfile.TemporaryDirectory() as folder:
        for part, *columns in (
            (
                _throughput,
                "Match moves",
                "Database",
                "Game",
                "A second",
                "With tokens",
                "Ratio",
            ),
            (_waking, "Waking a waiter on another worker", "Database", "Median", "p99"),
            (_crowds, "Crowds", "Database", "Waiting", "The larger worker", "Match moves"),
        ):
            heading(*columns)
            part("SQLite", f"sqlite:///{folder}/{part.__name__}")
            part("PostgreSQL", postgres.new_database())
