"""Bringing a database to this release's format."""

import threading
from collections.abc import Callable
from pathlib import Path

from sqlalchemy import Connection, column, inspect, select, table

from referee.matches.store.tables import FORMAT, VERSION_TABLE
from referee.runtime.per_process import per_process

_VERSION = select(table(VERSION_TABLE, column("version_num")))
_alembic_turn = per_process(lambda: threading.Lock())  # Alembic keeps its context in a global.


class LaterFormat(Exception):
    def __init__(self, found: str) -> None:
        super().__init__(
            f"the database has format {found}, from a later release of the referee, and this one "
            f"knows formats up to {FORMAT}. Upgrade the referee; nothing was changed"
        )


def stored_format(connection: Connection) -> str | None:
    """None for an empty database. Raises `LaterFormat`."""
    return check_format(connection) if inspect(connection).has_table(VERSION_TABLE) else None


def check_format(connection: Connection) -> str | None:
    found: str | None = connection.scalar(_VERSION)
    if found is not None and found not in map(str, range(1, int(FORMAT) + 1)):
        raise LaterFormat(found)
    return found


def upgrader() -> Callable[[Connection], None]:
    """What to call in a transaction that no other host can be in."""
    # It is seldom needed, and takes longer to import than the others should wait for the lock.
    from alembic import command
    from alembic.config import Config

    def upgrade(connection: Connection) -> None:
        if stored_format(connection) != FORMAT:
            config = Config(attributes={"connection": connection})
            folder = str(Path(__file__).with_name("migrations"))
            config.set_main_option("script_location", folder.replace("%", "%%"))
            with _alembic_turn():
                command.upgrade(config, "head")

    return upgrade
