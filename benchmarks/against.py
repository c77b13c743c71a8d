"""`python -m benchmarks.against FOLDER [ROUNDS]`: the CPU time of `moves`, against another clone.

That clone needs its `.venv`. The two servers take turns, with the cache off.
"""

import sys
from pathlib import Path
from statistics import median

from benchmarks.load import load, move_requests, path_of
from benchmarks.report import heading, ratio, row
from benchmarks.servers import gunicorn
from referee.games import GAMES

ROUNDS, SECONDS = 15, 1


def measure(other: Path, rounds: int) -> None:
    heading("The workers' CPU time for `moves`", "Game", "Here", other.name, "Ratio")
    with (
        gunicorn(REFEREE_CACHE_MB="0") as ours,
        gunicorn(clone=str(other), REFEREE_CACHE_MB="0") as theirs,
    ):
        for game in GAMES.values():
            path = path_of(game, "moves")
            sides = [(server, move_requests(server, game)) for server in (ours, theirs)]
            runs = [
                [load(server, path, bodies, SECONDS).cpu_ms for server, bodies in sides]
                for _ in range(rounds)
            ]
            here, there = zip(*runs, strict=True)
            times = (f"{median(each):.3f} ms" for each in (here, there))
            row(game.FACTS.name, *times, ratio(here, there))


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    measure(Path(sys.argv[1]).resolve(), int(sys.argv[2]) if sys.argv[2:] else ROUNDS)
