"""Requests a second and CPU time for each, with and without Redis, against a bare Flask route."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import median

from benchmarks.load import Load, cache_hits, load, move_requests, path_of
from benchmarks.positions import whole_games
from benchmarks.report import heading, ratio, row
from benchmarks.servers import Server, gunicorn, redis
from referee.core.rules.protocol import AnyRules
from referee.games import GAMES

ROUNDS, SECONDS = 15, 1
_ECHO = [{"token": "x" * 40, "moves": [{"type": "pass"}]}]
_COLUMNS = ("Request", "A second", "p99", "Against", "Ratio", "CPU for each", "CPU ratio")
_ROWS = [
    ("`moves`, cache off", "bare Flask"),
    ("`moves`, Redis hit", "bare Flask"),
    ("`moves`, Redis miss", "`moves`, cache off"),
    ("`replay`, Redis hit", "`replay`, cache off"),
]


def _hits(server: Server, path: str, bodies: Sequence[object]) -> Load:
    for body in bodies:
        server.post(path, body)
    before = cache_hits(server)
    result = load(server, path, bodies, SECONDS)
    if cache_hits(server) - before < 0.99 * result.requests:
        raise RuntimeError("What should be hits were misses.")
    return result


def _misses(server: Server, path: str, bodies: Sequence[object]) -> Load:
    before = cache_hits(server)
    result = load(server, path, bodies, SECONDS, fresh=True)
    if cache_hits(server) != before:
        raise RuntimeError("What should be misses were hits.")
    return result


def _measure(game: AnyRules, bare: Server, uncached: Server, cached: Server) -> None:
    moves, replay = path_of(game, "moves"), path_of(game, "replay")
    requests, records = move_requests(uncached, game), whole_games(game)
    runs = defaultdict(list)
    for _ in range(ROUNDS):
        runs["`moves`, Redis hit"].append(_hits(cached, moves, requests))
        runs["bare Flask"].append(load(bare, "/echo", _ECHO, SECONDS))
        runs["`moves`, cache off"].append(load(uncached, moves, requests, SECONDS))
        runs["`moves`, Redis miss"].append(_misses(cached, moves, requests))
        runs["`replay`, cache off"].append(load(uncached, replay, records, SECONDS))
        runs["`replay`, Redis hit"].append(_hits(cached, replay, records))
    rates = {name: [run.rate for run in each] for name, each in runs.items()}
    cpu = {name: [run.cpu_ms for run in each] for name, each in runs.items()}
    for name, against in _ROWS:
        p99 = median(run.p99_ms for run in runs[name])
        theirs = f"{against}: {median(rates[against]):,.0f}"
        row(
            name,
            f"{median(rates[name]):,.0f}",
            f"{p99:.0f} ms",
            theirs,
            ratio(rates[name], rates[against]),
            f"{median(cpu[name]):.3f} ms",
            ratio(cpu[name], cpu[against]),
        )


def measure() -> None:
    with (
        redis() as url,
        gunicorn("benchmarks.bare:app") as bare,
        gunicorn(REFEREE_CACHE_MB="0") as uncached,
        # A late reply would turn the cache off for a while, and make misses look quick.
        gunicorn(REDIS_URL=url, REFEREE_REDIS_TIMEOUT_MS="2000") as cached,
    ):
        for game in GAMES.values():
            heading(f"Requests: {game.FACTS.name}", *_COLUMNS)
            _measure(game, bare, uncached, cached)
