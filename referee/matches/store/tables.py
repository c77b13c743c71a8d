"""The tables. A change to them needs a migration, and a new `FORMAT`."""

from sqlalchemy import BigInteger, Column, Index, Integer, LargeBinary, MetaData, String, Table

FORMAT = "1"
VERSION_TABLE = "referee_version"

metadata = MetaData()

# `state` is the `Match` in JSON. The other columns repeat what queries need of it.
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
    Column("state", LargeBinary, nullable=False),
    Index("referee_matches_by_change", "changed_at"),
)
setups = Table(
    "referee_setups",
    metadata,
    Column("match_id", String(32), primary_key=True),
    Column("setup", LargeBinary, nullable=False),
)
moves = Table(
    "referee_moves",
    metadata,
    Column("match_id", String(32), primary_key=True),
    Column("ply", Integer, primary_key=True, autoincrement=False),
    Column("move", LargeBinary, nullable=False),
    Column("listed", Integer, nullable=False),
    Column("rolls", Integer, nullable=False),
    Column("snapshot", LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)
keys = Table(
    "referee_keys",
    metadata,
    Column("match_id", String(32), primary_key=True),
    Column("key_hash", String(64), primary_key=True),
    Index("referee_keys_by_hash", "key_hash"),
    sqlite_with_rowid=False,
)
