"""`referee matches`: moving the matches out of a database, and into one."""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO, TYPE_CHECKING

import click

from referee.api.reading import check_setup
from referee.installed.finding import offered
from referee.service.environment import picked_games

# The store is imported only when it is used, or every other command would start twice as slowly.
if TYPE_CHECKING:
    from referee.matches.store.database import Database


@click.group()
def matches() -> None:
    """Back up and restore the matches of DATABASE_URL, or else of the data folder."""


@matches.command("export")
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True), default="-")
def export(file: str) -> None:
    """Write all matches to FILE, or to standard output. The server may go on running.

    The file has the dice's seeds in it, so keep it from the players.
    """
    from referee.matches.backup.exporting import export_lines

    with _database(must_exist=True) as database:
        lines = export_lines(database)
        if file == "-":
            sys.stdout.buffer.writelines(lines)
            return
        # A failure leaves the last backup as it was.
        with NamedTemporaryFile(dir=Path(file).parent, delete=False) as draft:
            try:
                draft.writelines(lines)
                draft.flush()
                os.fsync(draft.fileno())
            except BaseException:
                Path(draft.name).unlink()
                raise
        Path(draft.name).replace(file)


@matches.command("import")
@click.argument("file", type=click.File(encoding="utf-8-sig"), default="-")
def import_(file: IO[str]) -> None:
    """Store the matches of FILE, or of standard input: all of them, or none.

    A match that the database has already is replaced only by a later revision of it. One whose
    game is not installed is kept for when it is.
    """
    from referee.matches.backup.importing import BadFile, import_lines

    with _database(must_exist=False) as database:
        try:
            done = import_lines(database, offered(picked_games()), check_setup, file)
        except UnicodeDecodeError:
            raise click.ClickException("The file is not UTF-8. Nothing was imported.") from None
        except BadFile as error:
            raise click.ClickException(f"{error} Nothing was imported.") from None
    click.echo(f"Matches imported: {done.stored}. Already there: {done.skipped}.")
    for game, count in done.set_aside.items():
        click.echo(f"Of these, kept until a server offers the game {game}: {count}.")


@contextmanager
def _database(*, must_exist: bool) -> Iterator["Database"]:
    from referee.matches.store.database import Database, StoreUnavailable
    from referee.matches.store.location import Off, locate
    from referee.service.settings import Settings

    settings = Settings.read()
    location = locate(settings)
    if isinstance(location, Off):
        raise click.ClickException(f"Matches are off: {location.why}.")
    if must_exist and isinstance(location, Path) and not location.exists():
        raise click.ClickException(f"There is no database at {location}.")
    logging.getLogger("referee").addHandler(logging.NullHandler())  # The error says it all.
    try:
        if settings.database_url is None:
            settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        with closing(Database(location)) as database:
            yield database
    except StoreUnavailable as error:
        raise click.ClickException(f"The database is unavailable: {error.cause}.") from None
    except OSError as error:
        raise click.ClickException(f"{error.strerror}: {error.filename}") from None
