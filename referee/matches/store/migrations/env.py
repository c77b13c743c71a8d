"""Alembic runs this, on the connection that `upgrading` has locked."""

from alembic import context

from referee.matches.store.tables import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
