"""The tables. A change to them needs a migration, and a new `FORMAT`."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    false,
    text,
)

FORMAT = "2"
VERSION_TABLE = "referee_version"

_IS_DUE = text("due_at IS NOT NULL")

metadata = MetaData()


def short(id: str) -> str:
    """Of a match's id or a key's hash: enough to sort and to wake by, and too little to use."""
    return id[:12]


# `content` is the `Match` in MessagePack. The other columns repeat what queries need of it.
matches = Table(
    "referee_matches",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("stamp", BigInteger, nullable=False),
    Column("game", String(100), nullable=False),
    Column("revision", Integer, nullable=False),
    Column("changed_at", BigInteger, nullable=False),
    Column("due_at", BigInteger),
    Column("awaited_key", String(64)),  # The `short` of each key of the seat to act.
    Column("is_over", Boolean, nullable=False, server_default=false()),
    Column("take_backs", Integer, nullable=False, server_default="0"),
    Column("content", LargeBinary, nullable=False),
    Index("referee_matches_by_change", "changed_at"),
    Index(
        "referee_matches_by_due", "game", "due_at", sqlite_where=_IS_DUE, postgresql_where=_IS_DUE
    ),
)
setups = Table(
    "referee_setups",
    metadata,
    Column("match_id", String(32), primary_key=True),
    Column("setup", LargeBinary, nullable=False),
)
# `content` is a `Run` in MessagePack, compressed with zlib.
runs = Table(
    "referee_runs",
    metadata,
    Column("match_id", String(32), primary_key=True),
    Column("last_ply", Integer, primary_key=True, autoincrement=False),
    Column("ply", Integer, nullable=False),
    Column("content", LargeBinary, nullable=False),
)
# The keys of a match. The other columns are about telling the key's webhook of it.
keys = Table(
    "referee_keys",
    metadata,
    Column("match_id", String(32), primary_key=True),
    Column("key_hash", String(64), primary_key=True),
    Column("revision", Integer, nullable=False, server_default="-1"),  # The latest one noticed.
    Column("due_at", BigInteger),  # Of the next attempt. Null if it has been told.
    Column("failures", Integer, nullable=False, server_default="0"),
    Column("claim", BigInteger),  # Of the worker that is making an attempt.
    Index("referee_keys_by_hash", "key_hash"),
    Index("referee_keys_by_due", "due_at", sqlite_where=_IS_DUE, postgresql_where=_IS_DUE),
    sqlite_with_rowid=False,
)
webhooks = Table(
    "referee_webhooks",
    metadata,
    Column("key_hash", String(64), primary_key=True),
    Column("url", Text, nullable=False),
    Column("secret", Text, nullable=False),
    Column("last_success", BigInteger),
    Column("last_error", Text),
    Column("used_at", BigInteger, nullable=False),  # When its key was last seen to have a match.
)
# The `short` of a deleted match, or of a key that has lost one, with which to wake their waiters.
removals = Table(
    "referee_removals",
    metadata,
    Column("topic", String(12), nullable=False),
    Column("at", BigInteger, nullable=False),
    Index("referee_removals_by_time", "at"),
)
# An `Uptime` for each game.
uptimes = Table(
    "referee_uptimes",
    metadata,
    Column("game", String(100), primary_key=True),
    Column("seen_at", BigInteger, nullable=False),
    Column("downtime", BigInteger, nullable=False),
    Column("withdrawn", Boolean, nullable=False),
)
# Imported matches whose game was not on offer, each as its line of an export.
set_aside = Table(
    "referee_set_aside",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("game", String(100), nullable=False),
    Column("revision", Integer, nullable=False),
    Column("line", LargeBinary, nullable=False),
)
