"""`referee arena`, which plays bots against each other."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from statistics import fmean
from typing import Any

import click

from referee.api.routes import stateless
from referee.arena import ArenaError, Contest, Finished, Tally, play_all, tallies, win_rate
from referee.arena.bots import OURS
from referee.cli.printing import say
from referee.core.errors import Invalid, RefereeError
from referee.core.rules.facts import Facts
from referee.core.rules.outcome import MOST_PLIES
from referee.installed import load_game
from referee.installed.finding import offered
from referee.registry import names_of
from referee.service.token_games import TokenGames

CANNOT_PLAY, INTERRUPTED = 2, 130
_HEADINGS = ("Bot", "Wins", "Win rate", "95% interval", "Mean score", "Forfeits")


def _read_setup(text: str) -> dict[str, Any]:
    setup = json.loads(text)
    if not isinstance(setup, dict):
        raise ValueError('Give a JSON object, such as {"board": "..."}.')
    if "players" in setup or setup.get("dice", "referee") != "referee":
        raise ValueError("The arena seats the players and throws the dice.")
    return setup


@click.command(
    context_settings={"show_default": True},
    help=f"""Play bots against each other, and print their win rates.

    GAME is the id of a built-in or installed game. Give a BOT for each seat: {", ".join(OURS)},
    or module:function. Such a function takes (game, position), and returns a move.

    \b
    referee arena stephensons-rocket mybot:choose strong strong
    """,
)
@click.argument("game")
@click.argument("bots", metavar="BOT...", nargs=-1, required=True)
@click.option(
    "--games", type=click.IntRange(1), default=Contest.games, metavar="N", help="How many to play."
)
@click.option("--seed", default=Contest.seed, help="For the openings, the dice and `random`.")
@click.option(
    "--opening",
    type=click.IntRange(0),
    metavar="N",
    help="The random moves that begin a game.  [default: 2 for each seat]",
)
@click.option(
    "--seconds",
    type=click.FloatRange(0, min_open=True),
    default=Contest.seconds,
    metavar="S",
    help="A bot that takes longer over a move loses the game.",
)
@click.option("--setup", type=_read_setup, metavar="JSON", help="A board or options, as for start.")
@click.option(
    "--records",
    type=click.Path(file_okay=False, writable=True, path_type=Path),
    metavar="FOLDER",
    help="Save each game's record there.",
)
@click.option("--processes", type=click.IntRange(1), metavar="N", help="[default: all cores]")
def arena(
    game: str,
    setup: dict[str, Any] | None,
    records: Path | None,
    processes: int | None,
    **options: Any,
) -> None:
    contest = Contest(game.lower(), setup=setup or {}, **options)
    facts = _checked(contest)
    games: list[Finished] = []
    status = 0
    try:
        if records:
            records.mkdir(parents=True, exist_ok=True)
        for each in _with_progress(contest, processes):
            if records:
                file = records / f"{each.number:0{len(str(contest.games))}}.json"
                file.write_text(json.dumps(each.record) + "\n", encoding="utf-8")
            games.append(each)
    except KeyboardInterrupt:
        say(f"Stopped after {len(games)} of {contest.games} games.", err=True)
        status = INTERRUPTED
    except (ArenaError, OSError) as error:
        for line in str(error).splitlines():
            say(line, err=True)
        status = CANNOT_PLAY
    if games:
        _report(facts, contest, games)
    sys.exit(status)


def _checked(contest: Contest) -> Facts:
    """Refuse a contest whose set-up the referee would not take."""
    try:
        facts: Facts = load_game(contest.game).FACTS
    except (LookupError, ImportError) as error:
        raise click.BadParameter(str(error), param_hint="GAME") from error
    for fault in facts.seating_faults(contest.names):
        raise click.UsageError(f"{fault.detail} Give a bot for each seat.")
    games = offered([contest.game])
    served = games[contest.game]
    start = stateless.by_name(served, TokenGames(served, [""], names_of(games)))["start"]
    try:
        start.run(start.read(json.dumps({**contest.setup, "players": contest.names}).encode()))
    except RefereeError as error:
        of_names = isinstance(error, Invalid) and error.faults[0].pointer.startswith("/players")
        raise click.BadParameter(
            error.detail, param_hint="BOT" if of_names else "--setup"
        ) from None
    return facts


def _with_progress(contest: Contest, processes: int | None) -> Iterator[Finished]:
    on_screen = sys.stderr.isatty()
    with (
        closing(play_all(contest, processes)) as games,
        click.progressbar(
            games, contest.games, show_pos=True, file=sys.stderr, hidden=not on_screen
        ) as bar,
    ):
        for game in bar:
            for each in game.forfeits:
                click.echo("\r\033[K" * on_screen, nl=False, err=True)  # Wipes the bar.
                say(f"Game {game.number}, move {each.ply + 1}: {each.player} loses: {each.why}")
            yield game


def _report(facts: Facts, contest: Contest, games: Sequence[Finished]) -> None:
    counted = tallies(contest, games)
    say(f"{facts.name}: {_games(len(games))} with seed {contest.seed}")
    rows = [_HEADINGS, *map(_row, counted)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        say("  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]))
    if count := sum(len(game.outcome.winners) > 1 for game in games):
        say(f"The win was shared in {_games(count)}.")
    if count := sum(not game.outcome.winners for game in games):
        say(f"Nobody won in {_games(count)}.")
    if count := sum(game.outcome.reason == "too_long" for game in games):
        say(f"The scores after {MOST_PLIES:,} moves decided {_games(count)} that did not end.")
    if len(games) % len(counted):
        say(f"The bots had the seats unequally often. Play a multiple of {len(counted)} games.")
    # Apart from the results, since those are the same in every run.
    times = [f"{t.player} {1000 * fmean(t.seconds):,.1f} ms" for t in counted if t.seconds]
    if times:
        say(f"Mean CPU time for a move: {', '.join(times)}.", err=True)


def _row(tally: Tally) -> tuple[str, ...]:
    rate, low, high = win_rate(tally.wins)
    wins = f"{sum(tally.wins):,.1f}".removesuffix(".0")
    interval = f"{low:.1%} to {high:.1%}"
    score = f"{fmean(tally.scores):,.1f}" if tally.scores else "-"
    return tally.player, wins, f"{rate:.1%}", interval, score, f"{tally.forfeits:,}"


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"
