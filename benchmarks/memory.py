"""A worker's memory over a long run of requests that are all new to its cache."""

from benchmarks.load import load, move_requests, path_of
from benchmarks.report import heading, row
from benchmarks.servers import gunicorn
from referee.games import GAMES

FILLING, REQUESTS, STEPS = 20_000, 200_000, 4


def measure() -> None:
    heading("Memory of one worker, with the default cache", "Requests", "Resident")
    with gunicorn(workers=1) as server:
        games = [(path_of(game, "moves"), move_requests(server, game)) for game in GAMES.values()]
        row("the first", f"{server.megabytes():.0f} MB")
        sent = 0
        for step in range(STEPS + 1):
            while sent < FILLING + step * REQUESTS // STEPS:
                sent += sum(load(server, *game, seconds=1, fresh=True).requests for game in games)
            row(f"{sent:,}", f"{server.megabytes():.0f} MB")
