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
    text,
)

FORMAT = "2"
VERSION_TABLE = "referee_version"

_IS_DUE = text("due_at IS NOT NULL")

metadata = MetaData()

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
    Column("awaited_key", String(64)),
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
keys = Table(
    "referee_keys",
    metadata,
    Column("match_id", String(32), primary_key=True),
    Column("key_hash", String(64), primary_key=True),
    Index("referee_keys_by_hash", "key_hash"),
    sqlite_with_rowid=False,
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
