"""`referee replay` and `referee review`, which need no server."""

import json
import os
import sys
from collections.abc import Iterator
from typing import IO, Any, NoReturn, cast, get_args

import click
import msgspec

from referee.api.language import language_of
from referee.api.operation import Data, Operation
from referee.api.reading import parse
from referee.api.routes import stateless
from referee.cli.printing import say
from referee.core.advice.rating import Level
from referee.core.errors import Invalid, RefereeError, Refusal
from referee.core.language import speaking
from referee.core.language.direction import isolated
from referee.core.language.words import matches
from referee.core.language.words import records as words
from referee.core.language.words.pictures import status
from referee.core.notation import UnclearMove
from referee.core.playthrough import PositionView
from referee.core.rules.shapes import type_of
from referee.installed.finding import offered
from referee.registry import Registry, names_of
from referee.server.bodies import too_large
from referee.server.problems import problem, rules_path
from referee.service.environment import picked_games
from referee.service.match_records import notices_of
from referee.service.token_games import TokenGames
from schemas.limits import BODY_BYTES

ILLEGAL_MOVE, UNREADABLE = 1, 2

_record_file = click.argument("file", type=click.File("rb"))
_record_game = click.option("--game", "game_id", metavar="ID", help="For a record without one.")


@click.command()
@_record_file
@_record_game
@click.option("--json", "as_json", is_flag=True, help="Print the Position, without its token.")
def replay(file: IO[bytes], game_id: str | None, as_json: bool) -> None:
    """Check the record in FILE (- for standard input), and print its payouts and standings.

    The exit status is 0 for a legal record, 1 for an illegal move, and 2 for an unreadable file.
    """
    try:
        game_id, operation, data = _read_record(file, game_id, "replay")
        answer = cast(PositionView, operation.run(data))
    except RefereeError as error:
        _fail(error, as_json, game_id)
    if as_json:
        position = msgspec.to_builtins(answer)
        del position["token"]
        _print_json(position)
        return
    say(words.heading(_games()[answer.game].newest.FACTS.name, answer.ply))
    for event in answer.events:
        if type_of(event) in ("payout", "claimed", "game_over"):
            say(words.at_move(event.ply, msgspec.structs.asdict(event)["text"]))
    for each in sorted(answer.standings, key=lambda standing: standing.rank):
        say(words.standing(each.rank, each.player, each.score, each.final_score))
    for line in _verdict(answer, data):
        say(line)
    if answer.to_act is not None:
        say(words.goes_on(answer.prompt))


def _verdict(answer: PositionView, record: Data) -> Iterator[str]:
    """What the record of a match tells beside its moves."""
    players = [each.player for each in answer.standings]
    for each in notices_of(players, answer.ply, record):
        yield words.after_move(each.ply, matches.notice(each.kind, each.player))
    if answer.to_act is None and "outcome" in record:
        reason = "played_out" if answer.result else record["outcome"]["reason"]
        first = [each.player for each in answer.standings if each.rank == 1]
        won = answer.result.winners if answer.result else [] if reason == "cancelled" else first
        yield status(matches.ending(reason), won)


@click.command()
@_record_file
@_record_game
@click.option("--count", type=click.IntRange(1), default=3, help="Moves for each player: 3.")
@click.option("--level", type=click.Choice(get_args(Level)), help="The bot that judges: strong.")
@click.option("--json", "as_json", is_flag=True, help="Print every ply, as the API's review does.")
def review(
    file: IO[bytes], game_id: str | None, count: int, level: Level | None, as_json: bool
) -> None:
    """Print each player's worst moves in the record in FILE (- for standard input).

    The exit status is as for replay.
    """
    plies: list[Data] = []
    try:
        game_id, operation, data = _read_record(file, game_id, "review")
        data |= {"level": level} if level else {}
        after = data.get("after", 0)
        while after is not None:
            part = cast(Data, operation.run(data | {"after": after}))
            plies, after = plies + part["plies"], part["next_after"]
    except RefereeError as error:
        _fail(error, as_json, game_id)
    if as_json:
        _print_json({"plies": plies, "next_after": None})
        return
    for player in data["setup"]["players"]:
        losses = [ply for ply in plies if ply["player"] == player and ply["loss"]]
        say(f"{isolated(player)}:" if losses else words.no_losses(player))
        for ply in sorted(losses, key=lambda ply: -ply["loss"])[:count]:
            say(f"  {words.loss(ply['ply'], ply['notation'], ply['loss'], ply['best'])}")


def _games() -> Registry:
    return offered(picked_games())


def _read_record(file: IO[bytes], game_id: str | None, route: str) -> tuple[str, Operation, Data]:
    """The record's game, that game's operation, and the record as the operation takes it.

    From here on, the command speaks the record's language.
    """
    body = file.read(BODY_BYTES + 1)
    if len(body) > BODY_BYTES:
        raise too_large()
    record = parse(body)
    click.get_current_context().with_resource(speaking(language_of(record)))
    named = record.get("game") if isinstance(record, dict) else None
    game_id = game_id or (named if isinstance(named, str) else None)
    games = _games()
    if game_id is not None and game_id not in games:
        raise RefereeError("wrong_game", words.unknown_game(list(games)))
    # No token leaves this command, so it needs no secret. With the server's, the ids are the same.
    keys = [os.environ.get("REFEREE_SECRET_KEY", "").split(",")[0].strip()]
    fits, failures = [], []
    for game in [games[game_id]] if game_id else games.values():
        operation = stateless.by_name(game, TokenGames(game, keys, names_of(games)))[route]
        try:
            fits.append((game.id, operation, operation.read(body)))
        except Invalid as invalid:
            failures.append(invalid)
    # A record that names no game is of the one that it fits, or fits best.
    if not fits:
        raise min(failures, key=lambda invalid: len(invalid.faults))
    if len(fits) > 1:
        raise RefereeError("wrong_game", words.no_game())
    return fits[0]


def _fail(error: RefereeError, as_json: bool, game_id: str | None) -> NoReturn:
    if as_json:
        _print_json(msgspec.to_builtins(problem(error, rules=rules_path(game_id or ""))))
    elif isinstance(error, Refusal | UnclearMove):
        if isinstance(error, Refusal):
            say(f"{words.breaks(error.move_index, error.rule)}, {error.code}: {error.detail}")
        else:
            say(f"{words.is_unclear(error.move_index)}, {error.code}: {error.detail}")
    elif (index := error.members.get("move_index")) is not None:
        say(words.at_move(cast(int, index) + 1, error.detail))
    elif isinstance(error, Invalid):
        for fault in error.faults:
            say(f"{fault.pointer or words.the_file()}: {fault.detail}", err=True)
    else:
        say(error.detail, err=True)
    is_illegal = isinstance(error, Refusal | UnclearMove) or "move_index" in error.members
    sys.exit(ILLEGAL_MOVE if is_illegal else UNREADABLE)


def _print_json(value: Any) -> None:
    click.echo(json.dumps(value, indent=2))
