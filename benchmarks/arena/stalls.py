"""How often computers bring Gold am Yukon to a standstill."""

from random import Random
from typing import NamedTuple, get_args

import click

from benchmarks.arena.match import names_for, play_on
from benchmarks.arena.opponents import computer
from referee.core.advice.rating import Level, choices
from referee.core.rules.protocol import AnyPosition, AnyRules
from referee.core.rules.shapes import BaseMove
from referee.games import yukon

SEATS = range(yukon.FACTS.min_players, yukon.FACTS.max_players + 1)


class Course(NamedTuple):
    reason: str
    """For which the game ended."""
    idle_rounds: int
    """The most in a row in which nobody brought in a stone or claimed."""


def course_of(level: Level, seats: int, seed: int) -> Course:
    def player(game: AnyRules, position: AnyPosition, random: Random) -> BaseMove:
        moves = choices(game.legal_moves(position))
        return moves[0] if len(moves) == 1 else computer(level)(game, position, random)

    start, _ = yukon.start(yukon.Setup(names_for(seats)))
    positions = [position for _, position in play_on(yukon, start, player, seed)]
    result = yukon.result(positions[-1])
    assert result is not None
    return Course(result.reason, max(yukon.describe(p).idle_turns for p in positions) // seats)


@click.command(help=__doc__)
@click.option("--games", default=50, type=click.IntRange(1), show_default=True, help="A row.")
@click.option("--seed", default=0, show_default=True, help="That of each row's first game.")
@click.option("--level", "levels", type=click.Choice(get_args(Level)), multiple=True)
@click.option("--seats", "tables", type=click.IntRange(SEATS[0], SEATS[-1]), multiple=True)
def main(games: int, seed: int, levels: tuple[Level, ...], tables: tuple[int, ...]) -> None:
    print(f"{games} games a row, with the seeds {seed} to {seed + games - 1}.\n")
    print("| Level | Seats | Ended by `no_progress` | Most idle rounds |\n|---|---|---|---|")
    for level in levels or get_args(Level):
        for seats in tables or SEATS:
            courses = [course_of(level, seats, each) for each in range(seed, seed + games)]
            stalled = sum(course.reason == "no_progress" for course in courses) / games
            idle = max(course.idle_rounds for course in courses)
            print(f"| {level} | {seats} | {stalled:.0%} | {idle} |", flush=True)


if __name__ == "__main__":
    main()
