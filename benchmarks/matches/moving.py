"""Matches on each database: moves a second, how soon a waiter wakes, and how many can wait."""

import json
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from statistics import median
from typing import Any

from benchmarks.load import metric, parked, path_of
from benchmarks.matches.setting_up import (
    MATCHES,
    SETUP,
    keeping,
    match_path,
    move_on,
    moves_a_second,
    new_match,
    on_each_database,
)
from benchmarks.report import percentile, ratio, row
from benchmarks.servers import Server
from referee.core.rules.protocol import AnyRules
from referee.games import GAMES, rocket

ROUNDS = 7
WAKINGS, OTHERS_WAITING = 400, 2_000
CROWDS, CROWD_ROUNDS = (5_000, 10_000), 3


def _keeping(url: str, workers: int = 2) -> AbstractContextManager[Server]:
    return keeping(url, workers, REFEREE_CACHE_MB="0")


def _rate(server: Server, game: AnyRules, *, stored: bool) -> float:
    games = [
        new_match(server, game) if stored else server.post(path_of(game, "start"), SETUP)
        for _ in range(MATCHES)
    ]
    return moves_a_second(server, game, games)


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
    return match_path(match, f"?after={match['revision']}&wait=25")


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
        quiet = [_wait_path(new_match(here, rocket)) for _ in range(MATCHES)]
        played, delays = [new_match(here, rocket) for _ in range(WAKINGS)], []

        def wait(match: Any) -> float:
            if json.loads(there.send(_wait_path(match))[1])["revision"] == match["revision"]:
                raise RuntimeError("A waiter was not woken.")
            return time.perf_counter()

        with _crowd(here, OTHERS_WAITING // 2, quiet), _crowd(there, OTHERS_WAITING // 2, quiet):
            for number, match in enumerate(played):
                woken = thread.submit(wait, match)
                time.sleep(0.005 + number % 16 / 1000)  # At every phase of a poll.
                move_on(here, match)
                answered = time.perf_counter()
                delays.append(max(0, woken.result() - answered) * 1000)
    row(name, *(f"{percentile(delays, share):.0f} ms" for share in (0.5, 0.99)))


def _beside_crowd(url: str, count: int) -> tuple[str, str]:
    alone, crowded, megabytes = [], [], 0.0
    for _ in range(CROWD_ROUNDS):
        with _keeping(url) as server:
            quiet = [_wait_path(new_match(server, rocket)) for _ in range(MATCHES)]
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


def measure_moves() -> None:
    on_each_database((_throughput, "Match moves", "Game", "A second", "With tokens", "Ratio"))


def measure_waiting() -> None:
    on_each_database(
        (_waking, "Waking a waiter on another worker", "Median", "p99"),
        (_crowds, "Crowds", "Waiting", "The larger worker", "Match moves"),
    )
