"""Single requests: their sizes, and the time of a suggestion against that of a move."""

import gzip
import json
from statistics import mean

from benchmarks.load import move_requests, path_of
from benchmarks.report import heading, percentile, row
from benchmarks.servers import gunicorn
from referee.games import GAMES


def measure() -> None:
    sizes, times = [], []
    with gunicorn(REFEREE_CACHE_MB="0") as server:
        for game in GAMES.values():
            requests = move_requests(server, game)
            tokens = [{"token": request["token"]} for request in requests]
            moved, suggested = (
                [server.send(path_of(game, route), json.dumps(body).encode()) for body in bodies]
                for route, bodies in (("moves", requests), ("suggest", tokens))
            )
            if {status for status, _, _ in moved + suggested} != {200}:
                raise RuntimeError("A request failed.")
            lengths = (
                [len(request["token"]) for request in requests],
                [len(answer) for _, answer, _ in moved],
                [len(gzip.compress(answer, 1)) for _, answer, _ in moved],
            )
            sizes.append(
                (game.FACTS.name, *(f"{mean(each):,.0f} ({max(each):,})" for each in lengths))
            )
            move = percentile([seconds for _, _, seconds in moved], 0.5)
            p99 = percentile([seconds for _, _, seconds in suggested], 0.99)
            ratio = f"**{p99 / move:.0f}×**"  # noqa: RUF001
            times.append((game.FACTS.name, f"{p99 * 1000:.0f} ms", f"{move * 1000:.2f} ms", ratio))
    heading("Sizes in bytes, mean (largest)", "Game", "Token", "Answer", "Answer, gzipped")
    for cells in sizes:
        row(*cells)
    heading("Suggestions", "Game", "`strong`, p99", "Uncached `moves`, median", "Ratio")
    for timing in times:
        row(*timing)
