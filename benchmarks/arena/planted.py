"""Whether a review finds a random move in a game of bots: `python -m benchmarks.arena.planted`."""

from collections.abc import Sequence
from itertools import islice
from random import Random
from statistics import median
from time import process_time
from typing import Any, NamedTuple

import click

from benchmarks.arena.match import RANDOM_OPENING, names_for, play_on
from benchmarks.arena.opponents import bot
from referee.arena import win_rate
from referee.arena.bots import at_random
from referee.core.advice.rating import Judge, choices
from referee.core.review import ReviewedPly, review
from referee.core.rules.protocol import AnyPosition, AnyRules
from referee.core.rules.shapes import BaseMove
from referee.games import GAMES, rocket, yukon
from referee.games.rocket.bot import judge as rocket_judge
from referee.games.yukon.bot import judge as yukon_judge

JUDGES: dict[str, Judge[Any]] = {rocket.FACTS.id: rocket_judge, yukon.FACTS.id: yukon_judge}
_WORST = 3


class Planted(NamedTuple):
    start: AnyPosition
    """After any random opening, which is not reviewed."""
    moves: list[BaseMove]
    ply: int


def plant(game: AnyRules, seats: int, seed: int) -> Planted:
    """A game of `strong` bots. At one ply with a choice, a random move differs from the bot's."""
    start, _ = game.start(game.SHAPES.setup(names_for(seats)))
    for _move, opened in islice(
        play_on(game, start, at_random, seed), RANDOM_OPENING[game.FACTS.id]
    ):
        start = opened
    moves, positions = zip(*play_on(game, start, bot("strong"), seed), strict=True)
    random = Random(f"plant {seed}")
    while True:
        index = random.randrange(len(moves))
        position = positions[index - 1] if index else start
        mistake, after = next(play_on(game, position, at_random, f"{seed} {random.random()}"))
        if len(choices([mistake, moves[index]])) == 2:
            rest = [move for move, _ in play_on(game, after, bot("strong"), f"{seed} on")]
            return Planted(start, [*moves[:index], mistake, *rest], index + 1)


def whole_review(game: AnyRules, planted: Planted) -> tuple[list[ReviewedPly], list[float]]:
    """Every ply, and the CPU time of each call."""
    plies: list[ReviewedPly] = []
    seconds: list[float] = []
    after: int | None = 0
    while after is not None:
        began = process_time()
        part = review(game, JUDGES[game.FACTS.id], planted.start, planted.moves, after)
        seconds.append(process_time() - began)
        plies, after = plies + part.plies, part.next_after
    return plies, seconds


def is_found(plies: Sequence[ReviewedPly], ply: int) -> bool:
    """Whether a ply is among its player's largest losses, however ties are broken."""
    mistake = plies[ply - 1]
    losses = [each.loss or 0 for each in plies if each.player == mistake.player]
    return bool(mistake.loss) and sum(loss >= (mistake.loss or 0) for loss in losses) <= _WORST


@click.command(help=__doc__)
@click.option("--games", default=60, type=click.IntRange(1), show_default=True, help="Of each.")
@click.option("--seed", default=0, show_default=True, help="That of the first game.")
@click.option("--only", type=click.Choice(list(GAMES)), help="Play only this game.")
def main(games: int, seed: int, only: str | None) -> None:
    print(f"{games} games a row, with the seeds {seed} to {seed + games - 1}.\n")
    print(
        "| Game | Found | 95% interval | Most calls | CPU time of a call |\n|---|---|---|---|---|"
    )
    for game in [GAMES[only]] if only else GAMES.values():
        tables = range(game.FACTS.min_players, game.FACTS.max_players + 1)
        found, times, calls = [], [], 0
        for each in range(seed, seed + games):
            planted = plant(game, tables[each % len(tables)], each)
            plies, seconds = whole_review(game, planted)
            found.append(is_found(plies, planted.ply))
            times += seconds
            calls = max(calls, len(seconds))
        rate, low, high = win_rate(found)
        time = f"{median(times):.2f} s at the median, {max(times):.2f} s at most"
        row = f"| {game.FACTS.id} | {rate:.0%} | {low:.0%} to {high:.0%} | {calls} | {time} |"
        print(row, flush=True)


if __name__ == "__main__":
    main()
