"""What `moves` suffers from its neighbours: clients that ask for suggestions, and idle ones."""

import itertools
import json
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from statistics import median

from benchmarks.load import load, move_requests, parked, path_of
from benchmarks.report import heading, percentile, ratio, row
from benchmarks.servers import Server, gunicorn
from referee.games import GAMES

ROUNDS, SAMPLES, PAUSE_SECONDS = 7, 400, 0.004
THINKERS, IDLE = 8, 5_000


def _p99(server: Server, path: str, bodies: Sequence[bytes]) -> float:
    """One request at a time, on connections that go to either worker."""
    clients, times = [server.another_client() for _ in range(4)], []
    for client, body in zip(itertools.cycle(clients), bodies[:SAMPLES], strict=False):
        status, _, seconds = client.send(path, body)
        if status != 200:
            raise RuntimeError(f"{path} answered {status}.")
        times.append(seconds * 1000)
        time.sleep(PAUSE_SECONDS)
    return percentile(times, 0.99)


@contextmanager
def _thinking(server: Server, path: str, tokens: Sequence[str]) -> Iterator[None]:
    stop = threading.Event()

    def ask(number: int) -> None:
        client = server.another_client()
        for token in itertools.cycle(tokens[number::THINKERS]):
            client.post(path, {"token": token})
            if stop.is_set():
                return

    with ThreadPoolExecutor(THINKERS) as threads:
        asking = threads.map(ask, range(THINKERS))
        try:
            time.sleep(1)
            yield
        finally:
            stop.set()
        list(asking)


def measure() -> None:
    heading("Neighbours", "`moves`", "Beside", "Alone", "Ratio")
    with gunicorn(REFEREE_CACHE_MB="0") as server:
        for game in GAMES.values():
            moves, requests = path_of(game, "moves"), move_requests(server, game)
            bodies, tokens = (
                [json.dumps(r).encode() for r in requests],
                [r["token"] for r in requests],
            )
            p99s, quiet, rates, alone = [], [], [], []
            for _ in range(ROUNDS):
                quiet.append(_p99(server, moves, bodies))
                with _thinking(server, path_of(game, "suggest"), tokens):
                    p99s.append(_p99(server, moves, bodies))
                alone.append(load(server, moves, requests, 1).rate)
                with parked(server, ["/v1/games"] * IDLE, answered=True):
                    rates.append(load(server, moves, requests, 1).rate)
                time.sleep(1)  # The workers are closing the connections.
            name = game.FACTS.name
            times = (f"{median(each):.1f} ms" for each in (p99s, quiet))
            row(f"{name}: p99, beside {THINKERS} that ask `strong`", *times, ratio(p99s, quiet))
            counts = (f"{median(each):,.0f}" for each in (rates, alone))
            row(f"{name}: a second, beside {IDLE:,} idle", *counts, ratio(rates, alone))
