"""Play every row of the arena, and print a table of win rates and times."""

import sys
from statistics import fmean, quantiles
from typing import NamedTuple

import click

from benchmarks.arena.match import RANDOM_OPENING
from referee.arena import Contest, Tally, play_all, tallies, win_rate
from referee.core.rules.protocol import AnyRules
from referee.games import rocket, yukon

BASELINES = {
    "greedy": "benchmarks.arena.opponents:greedy",
    "nearest": "benchmarks.arena.nearest:nearest_claim",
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
@click.option("--seed", default=0, show_default=True, help="For the openings and the dice.")
@click.option("--only", default="", help="Play only the rows whose name has this text.")
def main(games: int, seed: int, only: str) -> None:
    rows = [row for row in ROWS if only in row.name]
    if not rows:
        raise click.BadParameter(f'No row has "{only}" in its name.', param_hint="--only")
    played = [(row, play_row(row, games, seed)) for row in rows]

    print(f"{games} games a row, with the seed {seed}.\n")
    print("| Row | Wins | 95% interval | Mean score | Rivals' mean score |\n|---|---|---|---|---|")
    for row, (tally, *others) in played:
        rate, low, high = win_rate(tally.wins)
        own = fmean(tally.scores)
        rivals = fmean(score for other in others for score in other.scores)
        print(f"| {row.name} | {rate:.1%} | {low:.1%} to {high:.1%} | {own:,.1f} | {rivals:,.1f} |")
    print()
    print_times([(row, seats[0]) for row, seats in played if row.player == "strong"])
    for row, seats in played:
        if row.player == row.rival:
            print_totals(row, seats)


def play_row(row: Row, games: int, seed: int) -> list[Tally]:
    """The player's tally, and then its rivals'."""
    bots = [BASELINES.get(name, name) for name in (row.player, row.rival, row.rival)]
    game = row.game.FACTS.id
    contest = Contest(game, bots, games, seed, RANDOM_OPENING[game])
    with click.progressbar(play_all(contest), games, row.name, file=sys.stderr) as bar:
        finished = list(bar)
    for each in finished:
        for forfeit in each.forfeits:
            raise click.ClickException(
                f"{forfeit.player} failed in game {each.number}: {forfeit.why}"
            )
    return tallies(contest, finished)


def print_times(played: list[tuple[Row, Tally]]) -> None:
    times: dict[str, list[float]] = {}
    for row, tally in played:
        times.setdefault(row.game.FACTS.id, []).extend(1000 * each for each in tally.seconds)
    for game, ms in times.items():
        cuts = quantiles(ms, n=100)
        print(
            f"{game}: {len(ms):,} strong suggestions took {cuts[49]:.1f} ms of CPU time at the "
            f"median, {cuts[98]:.1f} ms at p99 and {max(ms):.1f} ms at most."
        )


def print_totals(row: Row, seats: list[Tally]) -> None:
    totals = [score for tally in seats for score in tally.scores]
    best = map(max, zip(*(tally.scores for tally in seats), strict=True))
    cuts = quantiles(totals, n=20)
    print(
        f"{row.game.FACTS.id}: three {row.player} players end with {fmean(totals):,.0f} each on "
        f"average, and nine in ten with {cuts[0]:,.0f} to {cuts[-1]:,.0f}. "
        f"The winner has {fmean(best):,.0f} on average."
    )


if __name__ == "__main__":
    main()
