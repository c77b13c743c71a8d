"""Writing all matches out."""

from collections.abc import Iterator
from functools import partial

from msgspec import Raw
from sqlalchemy import Connection, Row, select

from referee.matches.backup.lines import FORMAT, Exported, Footer, Header, line_of
from referee.matches.rules.history import History
from referee.matches.store.database import Database
from referee.matches.store.reading import Reader, Stored
from referee.matches.store.tables import set_aside

_AT_ONCE = 100


def export_lines(database: Database) -> Iterator[bytes]:
    """Matches may go on meanwhile: each is written as it stood at one moment."""
    database.read(lambda _: None)  # Nothing is written for a database that is out of reach.
    yield line_of(Header(FORMAT))
    count = 0
    # In this order, one that is taken in meanwhile is written twice rather than never.
    for lines in (_set_aside(database), _matches(Reader(database))):
        for line in lines:
            count += 1
            yield line
    yield line_of(Footer(count))


def _set_aside(database: Database) -> Iterator[bytes]:
    def after(id: str, connection: Connection) -> list[Row[tuple[str, bytes]]]:
        query = select(set_aside.c.id, set_aside.c.line).where(set_aside.c.id > id)
        return list(connection.execute(query.order_by(set_aside.c.id).limit(_AT_ONCE)))

    last = ""
    while batch := database.read(partial(after, last)):
        yield from (row.line for row in batch)
        last = batch[-1].id


def _matches(reader: Reader) -> Iterator[bytes]:
    last = ""
    while batch := reader.all_after(last, _AT_ONCE):
        for each in batch:
            if history := reader.history(each.match, -1, each.match.ply):  # Or it has expired.
                yield line_of(_exported(each, history))
        last = batch[-1].match.id


def _exported(stored: Stored, history: History) -> Exported:
    match, kept = stored.match, stored.match.kept
    return Exported(
        match.id,
        kept.game,
        kept.rules_version,
        kept.game_id,
        kept.seed,
        Raw(history.setup or b""),
        [(Raw(each.move), each.listed) for each in history.moves],
        match.seats,
        match.seconds_per_move,
        match.clock_from and match.clock_from + stored.uptime.downtime,
        match.revision,
        match.changed_at,
        match.notices,
        match.outcome,
    )
