"""`referee matches`: moving the matches out of a database, and into one."""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO

import click

from referee.installed.finding import offered
from referee.matches.location import Off, locate
from referee.matches.store.database import Database, StoreUnavailable
from referee.matches.transfer import BadFile, export_lines, import_lines
from referee.service.settings import Settings, picked_games


@click.group()
def matches() -> None:
    """Back up and restore the matches of DATABASE_URL, or else of the data folder."""


@matches.command("export")
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True), default="-")
def export(file: str) -> None:
    """Write all matches to FILE, or to standard output. The server may go on running.

    The file has the dice's seeds in it, so keep it from the players.
    """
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

    A match that the database has already is replaced only by a later revision of it.
    """
    with _database(must_exist=False) as database:
        try:
            stored, skipped = import_lines(database, offered(picked_games()), file)
        except UnicodeDecodeError:
            raise click.ClickException("The file is not UTF-8. Nothing was imported.") from None
        except BadFile as error:
            raise click.ClickException(f"{error} Nothing was imported.") from None
    click.echo(f"Matches imported: {stored}. Already there: {skipped}.")


@contextmanager
def _database(*, must_exist: bool) -> Iterator[Database]:
    settings = Settings.read()
    url = locate(settings)
    if isinstance(url, Off):
        raise click.ClickException(f"Matches are off: {url.why}.")
    if must_exist and url.drivername == "sqlite" and not Path(url.database or "").exists():
        raise click.ClickException(f"There is no database at {url.database}.")
    logging.getLogger("referee").addHandler(logging.NullHandler())  # The error says it all.
    try:
        if settings.database_url is None:
            settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        yield Database(url)
    except StoreUnavailable as error:
        raise click.ClickException(f"The database is unavailable: {error.cause}.") from None
    except OSError as error:
        raise click.ClickException(f"{error.strerror}: {error.filename}") from None
