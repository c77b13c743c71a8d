"""Matches, with their set-ups, moves and keys."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, LargeBinary, String

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "referee_matches",
        Column("id", String(32), primary_key=True),
        Column("stamp", BigInteger, nullable=False),
        Column("game", String(100), nullable=False),
        Column("revision", Integer, nullable=False),
        Column("changed_at", BigInteger, nullable=False),
        Column("due_at", BigInteger),
        Column("awaited_key", String(64)),
        Column("state", LargeBinary, nullable=False),
    )
    op.create_index("referee_matches_by_change", "referee_matches", ["changed_at"])
    op.create_table(
        "referee_setups",
        Column("match_id", String(32), primary_key=True),
        Column("setup", LargeBinary, nullable=False),
    )
    op.create_table(
        "referee_moves",
        Column("match_id", String(32), primary_key=True),
        Column("ply", Integer, primary_key=True, autoincrement=False),
        Column("move", LargeBinary, nullable=False),
        Column("listed", Integer, nullable=False),
        Column("rolls", Integer, nullable=False),
        Column("snapshot", LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "referee_keys",
        Column("match_id", String(32), primary_key=True),
        Column("key_hash", String(64), primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_index("referee_keys_by_hash", "referee_keys", ["key_hash"])
