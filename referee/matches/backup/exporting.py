"""Writing all matches out."""

from collections.abc import Iterator
from functools import partial

from msgspec import Raw
from msgspec.structs import replace
from sqlalchemy import Connection, Row, select

from referee.matches.backup.lines import (
    FORMAT,
    SAME_IN_A_MATCH,
    Exported,
    ExportedWebhook,
    Footer,
    Header,
    line_of,
)
from referee.matches.rules.history import History
from referee.matches.store import deliveries, webhooks
from referee.matches.store.database import Database, StoreUnavailable
from referee.matches.store.reading import Reader, Stored
from referee.matches.store.tables import set_aside

_AT_ONCE = 100


def export_lines(database: Database) -> Iterator[bytes]:
    """Matches may go on meanwhile: each is written as it stood at one moment."""
    database.read(lambda _: None)  # Nothing is written for a database that is out of reach.
    yield line_of(Header(FORMAT))
    count = 0
    # In this order, one that is taken in meanwhile is written twice rather than never.
    for lines in (_webhooks(database), _set_aside(database), _matches(database)):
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


def _webhooks(database: Database) -> Iterator[bytes]:
    last = ""
    while batch := database.read(partial(webhooks.all_after, key=last, most=_AT_ONCE)):
        yield from (line_of(ExportedWebhook(each)) for each in batch)
        last = batch[-1].key_hash


def _matches(database: Database) -> Iterator[bytes]:
    reader, last = Reader(database), ""
    while batch := reader.all_after(last, _AT_ONCE):
        for first in batch:
            stored: Stored | None = first
            # It may be taken back or deleted between the two reads.
            while stored and not (history := reader.history(stored.match, -1, stored.match.ply)):
                stamp, stored = stored.match.stamp, reader.match(stored.match.id)
                if stored and stored.match.stamp == stamp:
                    raise StoreUnavailable(f"it lacks the moves of the match {stored.match.id}")
            if stored and history:
                untold = database.read(partial(deliveries.untold_keys, id=stored.match.id))
                yield line_of(_exported(stored, history, untold))
        last = batch[-1].match.id


def _exported(stored: Stored, history: History, untold: list[str]) -> Exported:
    match, kept = stored.match, stored.match.kept
    return Exported(
        match.id,
        kept.game,
        kept.rules_version,
        kept.game_id,
        kept.seed,
        Raw(history.setup or b""),
        [(Raw(each.move), each.listed) for each in history.moves],
        match.seconds_per_move,
        match.clock_from and match.clock_from + stored.uptime.downtime,
        match.revision,
        match.changed_at,
        outcome=match.outcome,
        proposal=match.proposal and replace(match.proposal, back_to=None),
        untold=tuple(untold),
        **{name: getattr(match, name) for name in SAME_IN_A_MATCH},
    )
