"""Playing matches through any client. Every answer is held against its schema."""

from contextlib import contextmanager

from sqlalchemy import NullPool, create_engine

from referee.conformance.clients import MatchTable, bearer, checked, new_key
from referee.registry import BUILT_IN
from schemas.matches import MatchList

__all__ = ["Table", "bearer", "checked", "listing", "new_key", "sql"]


def listing(client, key, query="", status=200):
    return checked(client.get(f"/v1/matches?{query}", headers=bearer(key)), status, MatchList())


class Table(MatchTable):
    def __init__(self, client, game_id, *players, **request):
        super().__init__(client, BUILT_IN[game_id], *players, **request)


@contextmanager
def sql(url):
    """A connection of the test's own, which commits each statement."""
    url = url.replace("postgresql:", "postgresql+psycopg:")
    with create_engine(url, poolclass=NullPool, isolation_level="AUTOCOMMIT").connect() as own:
        yield own
