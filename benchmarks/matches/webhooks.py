"""What webhooks cost the moves, and how soon they hear of one."""

import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.matches import receiver
from benchmarks.matches.setting_up import (
    MATCHES,
    keeping,
    move_on,
    moves_a_second,
    new_match,
    on_each_database,
)
from benchmarks.positions import ROOT
from benchmarks.report import percentile, ratio, row
from benchmarks.servers import Server, free_port
from referee.games import rocket

ROUNDS, SECONDS, TIMED = 5, 3, 20
_SECRET = "whsec_" + "c2VjcmV0" * 4

Timed = tuple[str, int, float]
"""A match's id, a revision, and when its move was sent."""


def _round(server: Server, hosts: list[str]) -> tuple[float, list[Timed]]:
    """wrk plays the matches. Beside it, one client times its own moves in a few more."""
    matches = [new_match(server, rocket, host) for host in hosts + hosts[1 : TIMED + 1]]
    own: list[Any] = matches[MATCHES:]
    time.sleep(1)  # The joins are told.
    with ThreadPoolExecutor(1) as thread:
        load, timed = thread.submit(moves_a_second, server, rocket, matches[:MATCHES], SECONDS), []
        for number in cycle(range(TIMED)):
            if load.done():
                break
            sent = time.time()
            own[number] = move_on(server, own[number])
            timed.append((own[number]["match_id"], own[number]["revision"], sent))
            time.sleep(0.01)
    return load.result(), timed


def _delays(timed: list[Timed], log: Path) -> list[float]:
    heard = defaultdict(list)
    for id, revision, at in map(str.split, log.read_text().splitlines()):
        heard[id].append((int(revision), float(at)))
    return [min(at for r, at in heard[id] if r >= revision) - sent for id, revision, sent in timed]


def _webhooks(name: str, url: str) -> None:
    port, keys = (
        free_port(),
        [f"the-key-of-a-host-number-{number}" for number in range(2 * MATCHES)],
    )
    with (
        keeping(url, REFEREE_WEBHOOK_HOSTS="127.0.0.1") as server,
        tempfile.NamedTemporaryFile() as log,
        subprocess.Popen(
            [sys.executable, "-m", receiver.__name__, str(port)], stdout=log, cwd=ROOT
        ) as process,
    ):
        try:
            for number, key in enumerate(keys[:MATCHES]):
                address = f"http://127.0.0.1:{port}/{'hook' if number else 'dead'}"
                server.post("/v1/webhook", {"url": address, "secret": _SECRET}, key, "PUT")
            rounds = [
                (_round(server, keys[:MATCHES]), _round(server, keys[MATCHES:]))
                for _ in range(ROUNDS)
            ]
            time.sleep(1)  # For the last to arrive.
            delays = _delays([each for (_, timed), _ in rounds for each in timed], Path(log.name))
        finally:
            process.kill()
    hooked, plain = ([rate for rate, _ in each] for each in zip(*rounds, strict=True))
    times = (f"{percentile(delays, share) * 1000:.0f} ms" for share in (0.5, 0.99))
    row(name, f"{median(hooked):,.0f}", ratio(hooked, plain), *times)


def measure() -> None:
    title = f"{MATCHES} matches with a webhook each, of which one never answers"
    on_each_database((_webhooks, title, "Moves a second", "Against none", "Median delay", "p99"))
