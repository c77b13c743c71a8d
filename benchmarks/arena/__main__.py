"""Play every row of the arena, and print a table of win rates and times."""

from statistics import fmean, quantiles
from sys import stderr
from typing import NamedTuple

import click

from benchmarks.arena.match import RANDOM_OPENING, Tally, play
from benchmarks.arena.nearest import nearest_claim
from benchmarks.arena.opponents import Player, at_random, bot, greedy
from referee.core.rules.protocol import AnyRules
from referee.games import rocket, yukon

PLAYERS: dict[str, Player] = {
    "strong": bot("strong"),
    "easy": bot("easy"),
    "random": at_random,
    "greedy": greedy,
    "nearest": nearest_claim,
}


class Row(NamedTuple):
    game: AnyRules
    player: str
    rival: str

    @property
    def name(self) -> str:
        return f"{self.game.FACTS.id}: {self.player} against two {self.rival}"


ROWS = [
    Row(rocket, "strong", "random"),
    Row(rocket, "strong", "easy"),
    Row(rocket, "strong", "greedy"),
    Row(rocket, "strong", "strong"),
    Row(rocket, "easy", "random"),
    Row(rocket, "easy", "greedy"),
    Row(yukon, "strong", "random"),
    Row(yukon, "strong", "easy"),
    Row(yukon, "strong", "nearest"),
    Row(yukon, "easy", "random"),
    Row(yukon, "easy", "nearest"),
]


@click.command(help=__doc__)
@click.option("--games", default=201, type=click.IntRange(2), show_default=True, help="A row.")
@click.option("--seed", default=0, show_default=True, help="That of each row's first game.")
@click.option("--only", default="", help="Play only the rows whose name has this text.")
def main(games: int, seed: int, only: str) -> None:
    rows = [row for row in ROWS if only in row.name]
    if not rows:
        raise click.BadParameter(f'No row has "{only}" in its name.', param_hint="--only")
    tallies = [(row, play_row(row, range(seed, seed + games))) for row in rows]

    print(f"{games} games a row, with the seeds {seed} to {seed + games - 1}.\n")
    print("| Row | Wins | 95% interval | Mean score | Rivals' mean score |\n|---|---|---|---|---|")
    for row, tally in tallies:
        rate, low, high = tally.win_rate()
        own = fmean(scores[0] for scores in tally.scores)
        rivals = fmean(score for scores in tally.scores for score in scores[1:])
        print(f"| {row.name} | {rate:.1%} | {low:.1%} to {high:.1%} | {own:,.1f} | {rivals:,.1f} |")
    print()
    print_times([(row, tally) for row, tally in tallies if row.player == "strong"])
    for row, tally in tallies:
        if row.player == row.rival:
            print_totals(row, tally)


def play_row(row: Row, seeds: range) -> Tally:
    tally, opening = Tally(), RANDOM_OPENING[row.game.FACTS.id]
    players = [PLAYERS[row.player], PLAYERS[row.rival], PLAYERS[row.rival]]
    for played, seed in enumerate(seeds, 1):
        play(row.game, players, seed, opening, tally)
        progress = f"{row.name}: {played}/{len(seeds)} games, {tally.win_rate()[0]:.0%} won"
        if stderr.isatty():
            print(f"\r{progress}  ", end="\n" if played == len(seeds) else "", file=stderr)
        elif played % 50 == 0 or played == len(seeds):
            print(progress, file=stderr)
    return tally


def print_times(tallies: list[tuple[Row, Tally]]) -> None:
    times: dict[str, list[float]] = {}
    for row, tally in tallies:
        times.setdefault(row.game.FACTS.id, []).extend(1000 * each for each in tally.seconds)
    for game, ms in times.items():
        cuts = quantiles(ms, n=100)
        print(
            f"{game}: {len(ms):,} strong suggestions took {cuts[49]:.1f} ms of CPU time at the "
            f"median, {cuts[98]:.1f} ms at p99 and {max(ms):.1f} ms at most."
        )


def print_totals(row: Row, tally: Tally) -> None:
    totals = [score for scores in tally.scores for score in scores]
    cuts = quantiles(totals, n=20)
    print(
        f"{row.game.FACTS.id}: three {row.player} players end with {fmean(totals):,.0f} each on "
        f"average, and nine in ten with {cuts[0]:,.0f} to {cuts[-1]:,.0f}. "
        f"The winner has {fmean(map(max, tally.scores)):,.0f} on average."
    )


if __name__ == "__main__":
    main()
