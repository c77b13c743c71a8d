"""The database's formats, as Alembic revisions."""
