"""Moves in runs, notices, clocks that count uptime, seats with several keys, and webhooks."""

import time
import zlib
from random import getrandbits
from typing import Any

import msgspec
from alembic import op
from msgspec.structs import astuple
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    Integer,
    LargeBinary,
    String,
    Text,
    false,
    text,
)

from referee.core.playthrough import Kept
from referee.matches.rules.match import StoredMove
from referee.matches.store.format_1 import OldSeat, forfeit_notices, upgraded_seats

revision = "2"
down_revision = "1"

_RUN_PLIES = 20
_MATCHES = text("SELECT id, content FROM referee_matches WHERE id > :id ORDER BY id LIMIT 50")
_MOVES = text(
    "SELECT move, listed, rolls, CASE WHEN (ply - 1) % :plies = 0 THEN snapshot END "
    "FROM referee_moves WHERE match_id = :id ORDER BY ply"
)
_ADD_RUN = text("INSERT INTO referee_runs VALUES (:id, :last_ply, :ply, :content)")
_REWRITE = text(
    "UPDATE referee_matches "
    "SET content = :content, stamp = :stamp, due_at = :due_at, is_over = :is_over WHERE id = :id"
)
_ADD_UPTIMES = text(
    "INSERT INTO referee_uptimes SELECT DISTINCT game, CAST(:time AS BIGINT), 0, false "
    "FROM referee_matches"
)


def upgrade() -> None:
    # Under its new name, a host of the last release can neither read it nor write it.
    op.alter_column("referee_matches", "state", new_column_name="content")
    is_due = text("due_at IS NOT NULL")
    op.create_index(
        "referee_matches_by_due",
        "referee_matches",
        ["game", "due_at"],
        sqlite_where=is_due,
        postgresql_where=is_due,
    )
    for table, name, kind, default in (
        ("referee_matches", "is_over", Boolean, false()),
        ("referee_matches", "take_backs", Integer, text("0")),
        ("referee_keys", "revision", Integer, text("-1")),
        ("referee_keys", "failures", Integer, text("0")),
    ):
        op.add_column(table, Column(name, kind, nullable=False, server_default=default))
    for name in ("due_at", "claim"):
        op.add_column("referee_keys", Column(name, BigInteger))
    op.create_index(
        "referee_keys_by_due",
        "referee_keys",
        ["due_at"],
        sqlite_where=is_due,
        postgresql_where=is_due,
    )
    op.create_table(
        "referee_webhooks",
        Column("key_hash", String(64), primary_key=True),
        Column("url", Text, nullable=False),
        Column("secret", Text, nullable=False),
        Column("last_success", BigInteger),
        Column("last_error", Text),
        Column("used_at", BigInteger, nullable=False),
    )
    op.create_table(
        "referee_removals",
        Column("topic", String(12), nullable=False),
        Column("at", BigInteger, nullable=False),
    )
    op.create_index("referee_removals_by_time", "referee_removals", ["at"])
    op.create_table(
        "referee_runs",
        Column("match_id", String(32), primary_key=True),
        Column("last_ply", Integer, primary_key=True, autoincrement=False),
        Column("ply", Integer, nullable=False),
        Column("content", LargeBinary, nullable=False),
    )
    op.create_table(
        "referee_uptimes",
        Column("game", String(100), primary_key=True),
        Column("seen_at", BigInteger, nullable=False),
        Column("downtime", BigInteger, nullable=False),
        Column("withdrawn", Boolean, nullable=False),
    )
    op.create_table(
        "referee_set_aside",
        Column("id", String(32), primary_key=True),
        Column("game", String(100), nullable=False),
        Column("revision", Integer, nullable=False),
        Column("line", LargeBinary, nullable=False),
    )
    connection, began, last = op.get_bind(), time.time_ns() // 1000, ""
    while batch := connection.execute(_MATCHES, {"id": last}).all():
        for last, content in batch:
            _rewrite(connection, last, msgspec.json.decode(content), began)
        time.sleep(0.001)  # A gevent worker must go on telling its master that it lives.
    connection.execute(_ADD_UPTIMES, {"time": began})
    op.drop_table("referee_moves")


def _rewrite(connection: Connection, id: str, match: dict[str, Any], began: int) -> None:
    kept = msgspec.convert(match["kept"], Kept)
    rows = connection.execute(_MOVES, {"id": id, "plies": _RUN_PLIES}).all()
    moves = [(row.move, row.listed) for row in rows]
    *full, recent = [
        (ply, rows[ply].rolls, rows[ply][3], moves[ply : ply + _RUN_PLIES])
        for ply in range(0, len(rows), _RUN_PLIES)
    ] or [(0, kept.rolls, kept.snapshot, [])]
    for run in full:
        packed = zlib.compress(msgspec.msgpack.encode(run))
        row = {"id": id, "last_ply": run[0] + _RUN_PLIES, "ply": run[0], "content": packed}
        connection.execute(_ADD_RUN, row)

    stored = [StoredMove(*each) for each in moves]
    seats = upgraded_seats(msgspec.convert(match["seats"], list[OldSeat]), stored)
    absent = [seat.player for seat in seats if not seat.joined]
    outcome = match["outcome"]
    if outcome and outcome["reason"] == "forfeit" and set(absent) & set(outcome["winners"]):
        outcome = {"reason": "cancelled", "winners": []}
    match |= {
        "kept": astuple(kept),
        "recent": recent,
        "notices": forfeit_notices(seats, stored),
        "seats": seats,
        "outcome": outcome,
        "clock_from": match["clock_from"] and began,
        "stamp": getrandbits(63),
    }
    due_at = 0 if match["automatic"] else None
    if due_at is None and match["to_act"] is not None and match["clock_from"]:
        due_at = match["seconds_per_move"] and began + match["seconds_per_move"] * 1_000_000
    content = msgspec.msgpack.encode(match)
    columns = {"stamp": match["stamp"], "due_at": due_at, "is_over": outcome is not None}
    connection.execute(_REWRITE, {"id": id, "content": content, **columns})
