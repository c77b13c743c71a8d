"""Bringing a database to this release's format."""

import threading
from pathlib import Path

from sqlalchemy import Connection, column, inspect, select, table

from referee.matches.store.tables import FORMAT, VERSION_TABLE
from referee.service.per_process import per_process

_alembic_turn = per_process(lambda: threading.Lock())  # Alembic keeps its context in a global.


class LaterFormat(Exception):
    def __init__(self, found: str) -> None:
        super().__init__(
            f"the database has format {found}, from a later release of the referee, and this one "
            f"knows formats up to {FORMAT}. Upgrade the referee; nothing was changed"
        )


def stored_format(connection: Connection) -> str | None:
    """None for an empty database. Raises `LaterFormat`."""
    if not inspect(connection).has_table(VERSION_TABLE):
        return None
    found: str | None = connection.scalar(select(table(VERSION_TABLE, column("version_num"))))
    if found is not None and found not in map(str, range(1, int(FORMAT) + 1)):
        raise LaterFormat(found)
    return found


def upgrade(connection: Connection) -> None:
    """Call this in a transaction that no other host can be in."""
    if stored_format(connection) == FORMAT:
        return
    # It is seldom needed, and takes longer to import than a worker takes to start.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    with _alembic_turn():
        command.upgrade(config, "head")
