"""Play every row of the arena, and print a table of win rates and times."""

import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from statistics import fmean, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click

from benchmarks.arena.match import RANDOM_OPENING
from referee.arena import Contest, Tally, play_all, tallies, win_rate
from referee.games import rocket, yukon

ROCKET, YUKON, DOTS = rocket.FACTS.id, yukon.FACTS.id, "dots-and-boxes"
BASELINES = {
    "greedy": "benchmarks.arena.opponents:greedy",
    "mcts": "benchmarks.arena.mcts:mcts",
    "nearest": "benchmarks.arena.nearest:nearest_claim",
    "wrapper": "benchmarks.arena.opponents:wrapper",
}
_SECONDS = 120  # No bot is to lose by a busy machine.


class Row(NamedTuple):
    game: str
    player: str
    rival: str
    rivals: int = 2
    opening: int | None = None
    """The random moves with which a game begins, if not as usual."""

    @property
    def name(self) -> str:
        count = "one" if self.rivals == 1 else "two"
        opening = f", after {self.opening} random moves" if self.opening else ""
        return f"{self.game}: {self.player} against {count} {self.rival}{opening}"

    @property
    def games(self) -> int:
        return 60 if self.player == "expert" else 201


ROWS = [
    Row(ROCKET, "expert", "strong", 1),
    Row(ROCKET, "expert", "strong"),
    Row(ROCKET, "expert", "wrapper", 1),
    Row(ROCKET, "strong", "random"),
    Row(ROCKET, "strong", "easy"),
    Row(ROCKET, "strong", "greedy"),
    Row(ROCKET, "strong", "strong"),
    Row(ROCKET, "easy", "random"),
    Row(ROCKET, "easy", "greedy"),
    Row(YUKON, "expert", "strong", opening=6),
    Row(YUKON, "expert", "strong"),
    Row(YUKON, "strong", "random"),
    Row(YUKON, "strong", "easy"),
    Row(YUKON, "strong", "nearest"),
    Row(YUKON, "easy", "random"),
    Row(YUKON, "easy", "nearest"),
    Row(DOTS, "expert", "mcts", 1),
]


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(2), help="A row: 60 for expert, and else 201.")
@click.option("--seed", default=0, show_default=True, help="For the openings and the dice.")
@click.option("--only", default="", help="Play only the rows whose name has this text.")
@click.option("--processes", type=click.IntRange(1), help="By default, one for each core.")
def main(games: int | None, seed: int, only: str, processes: int | None) -> None:
    rows = [row for row in ROWS if only in row.name]
    if not rows:
        raise click.BadParameter(f'No row has "{only}" in its name.', param_hint="--only")
    with example_installed() if any(row.game == DOTS for row in rows) else nullcontext():
        played = [(row, play_row(row, games or row.games, seed, processes)) for row in rows]

    print(f"With the seed {seed}.\n")
    print("| Row | Games | Wins | 95% interval | Mean score | Rivals' mean score |")
    print("|---|---|---|---|---|---|")
    for row, (tally, *others) in played:
        rate, low, high = win_rate(tally.wins)
        own = fmean(tally.scores)
        rivals = fmean(score for other in others for score in other.scores)
        wins = f"{len(tally.wins)} | {rate:.1%} | {low:.1%} to {high:.1%}"
        print(f"| {row.name} | {wins} | {own:,.1f} | {rivals:,.1f} |")
    print()
    print_times(played)
    for row, seats in played:
        if row.player == row.rival:
            print_totals(row, seats)


@contextmanager
def example_installed() -> Iterator[None]:
    example = Path(__file__).parents[2] / "examples" / DOTS
    with TemporaryDirectory() as site:
        install = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--no-deps"]
        subprocess.run([*install, "--target", site, example], check=True)
        sys.path.append(site)
        yield
        sys.path.remove(site)


def play_row(row: Row, games: int, seed: int, processes: int | None = None) -> list[Tally]:
    """The player's tally, and then its rivals'."""
    bots = [BASELINES.get(name, name) for name in (row.player, *[row.rival] * row.rivals)]
    opening = row.opening or RANDOM_OPENING.get(row.game)
    contest = Contest(row.game, bots, games, seed, opening, _SECONDS)
    with click.progressbar(play_all(contest, processes), games, row.name, file=sys.stderr) as bar:
        finished = list(bar)
    for each in finished:
        for forfeit in each.forfeits:
            raise click.ClickException(
                f"{forfeit.player} failed in game {each.number}: {forfeit.why}"
            )
    return tallies(contest, finished)


def print_times(played: list[tuple[Row, list[Tally]]]) -> None:
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    for row, (own, *others) in played:
        for bot, tally in [(row.player, own), *((row.rival, other) for other in others)]:
            if bot in ("strong", "expert"):
                times[row.game, bot] += [1000 * seconds for seconds in tally.seconds]
    cuts = {key: quantiles(ms, n=100, method="inclusive") for key, ms in times.items()}
    for (game, level), ms in times.items():
        median, p99 = cuts[game, level][49], cuts[game, level][98]
        print(
            f"{game}: {len(ms):,} {level} suggestions took {median:.1f} ms of CPU time at the "
            f"median, {p99:.1f} ms at p99 and {max(ms):.1f} ms at most."
        )
        if level == "expert" and (game, "strong") in cuts:
            print(f"{game}: that p99 is {p99 / cuts[game, 'strong'][98]:.1f} times strong's.")


def print_totals(row: Row, seats: list[Tally]) -> None:
    totals = [score for tally in seats for score in tally.scores]
    best = map(max, zip(*(tally.scores for tally in seats), strict=True))
    cuts = quantiles(totals, n=20)
    print(
        f"{row.game}: three {row.player} players end with {fmean(totals):,.0f} each on "
        f"average, and nine in ten with {cuts[0]:,.0f} to {cuts[-1]:,.0f}. "
        f"The winner has {fmean(best):,.0f} on average."
    )


if __name__ == "__main__":
    main()
