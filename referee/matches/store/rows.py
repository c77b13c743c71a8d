"""Between a match and its rows."""

import secrets
import zlib
from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from referee.matches.rules.match import SECOND, Change, Match, Run, now
from referee.matches.store.tables import keys, matches, removals, runs, setups, short

decode_match = msgspec.msgpack.Decoder(Match).decode
_decode_run = msgspec.msgpack.Decoder(Run).decode
_encode = msgspec.msgpack.Encoder().encode
_UPDATE = update(matches).where(
    matches.c.id == bindparam("match_id"), matches.c.stamp == bindparam("old_stamp")
)
_INSERT_RUNS, _INSERT_KEYS = insert(runs), insert(keys)


def decode_run(content: bytes) -> Run:
    return _decode_run(zlib.decompress(content))


def _columns(match: Match) -> dict[str, Any]:
    return {
        "stamp": match.stamp,
        "revision": match.revision,
        "changed_at": match.changed_at,
        "due_at": match.due_at,
        "awaited_key": " ".join(map(short, match.awaited.keys)) if match.awaited else None,
        "is_over": match.outcome is not None,
        "take_backs": match.take_backs,
        "content": _encode(match),
    }


def _run_rows(id: str, full: Iterable[Run]) -> list[dict[str, Any]]:
    return [
        {
            "match_id": id,
            "last_ply": run.last_ply,
            "ply": run.ply,
            "content": zlib.compress(_encode(run)),
        }
        for run in full
    ]


def _key_rows(id: str, hashes: Iterable[str]) -> list[dict[str, Any]]:
    return [{"match_id": id, "key_hash": each} for each in hashes]


def _insert(connection: Connection, new_runs: list[Any], new_keys: list[Any]) -> None:
    for statement, rows in ((_INSERT_RUNS, new_runs), (_INSERT_KEYS, new_keys)):
        if rows:
            connection.execute(statement, rows)


def insert_match(
    connection: Connection, match: Match, setup: bytes, full_runs: Sequence[Run] = ()
) -> None:
    # An id may be used again, and the stamp tells this match from the one that was deleted.
    id, match = match.id, replace(match, stamp=secrets.randbits(63))
    connection.execute(insert(matches), {"id": id, "game": match.kept.game, **_columns(match)})
    connection.execute(insert(setups), {"match_id": id, "setup": setup})
    _insert(connection, _run_rows(id, full_runs), _key_rows(id, match.key_hashes))


def update_matches(connection: Connection, changes: Sequence[Change]) -> set[int]:
    """Store each change whose match is still as it was before. Gives their new stamps."""
    rows = [
        {"match_id": each.after.id, "old_stamp": each.before.stamp, **_columns(each.after)}
        for each in changes
    ]
    won = {each.after.stamp for each in changes}
    if connection.execute(_UPDATE, rows).rowcount != len(rows):
        ids = [each.after.id for each in changes]
        stamps = select(matches.c.stamp).where(matches.c.id.in_(ids))
        won &= set(connection.scalars(stamps))
    new_runs, new_keys = [], []
    for change in changes:
        before, after = change.before, change.after
        if after.stamp in won:
            new_runs += _run_rows(after.id, change.full_runs)
            new_keys += _key_rows(after.id, after.key_hashes - before.key_hashes)
            _store_rarer_parts(connection, change)
    _insert(connection, new_runs, new_keys)
    return won


def _store_rarer_parts(connection: Connection, change: Change) -> None:
    before, after = change.before, change.after
    if after.take_backs != before.take_backs:
        undone = runs.c.match_id == after.id, runs.c.last_ply > after.recent.ply
        connection.execute(delete(runs).where(*undone))
    if lost := before.key_hashes - after.key_hashes:
        theirs = keys.c.match_id == after.id, keys.c.key_hash.in_(lost)
        connection.execute(delete(keys).where(*theirs))
        note_removals(connection, lost)
    if change.rematch:
        insert_match(connection, *change.rematch)


def note_removals(connection: Connection, ids: Iterable[str]) -> None:
    connection.execute(insert(removals), [{"topic": short(id), "at": now()} for id in ids])


def forget_removals(connection: Connection) -> None:
    connection.execute(delete(removals).where(removals.c.at < now() - 60 * SECOND))


def delete_matches(connection: Connection, ids: Sequence[str]) -> None:
    connection.execute(delete(matches).where(matches.c.id.in_(ids)))
    for table in (setups, runs, keys):
        connection.execute(delete(table).where(table.c.match_id.in_(ids)))


def try_writing(connection: Connection) -> None:
    """Raise if a move could not be stored now, since a table is locked or full."""
    id = secrets.token_hex(8)  # Shorter than any match's.
    _insert(connection, _run_rows(id, [Run(0, 0, b"")]), [])
    delete_matches(connection, [id])
