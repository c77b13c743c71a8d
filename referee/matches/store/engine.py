"""What the referee needs of each kind of database."""

from typing import Any, Protocol

from sqlalchemy import URL, Connection, Engine, QueuePool, create_engine
from sqlalchemy.exc import DBAPIError

from referee.matches.store.changes import ChangeFeed, Read

CONNECTIONS = 4
PATIENCE_SECONDS = 4


def pooled_engine(url: URL, **connect_args: Any) -> Engine:
    # A read needs no transaction, which would cost it two more round trips. A write begins its own.
    return create_engine(
        url,
        isolation_level="AUTOCOMMIT",
        poolclass=QueuePool,
        pool_size=CONNECTIONS,
        max_overflow=-1,  # `Database` has the queue, which unlike this pool's is fair.
        pool_use_lifo=True,
        hide_parameters=True,
        connect_args=connect_args,
    )


class Kind(Protocol):
    engine: Engine
    longest_pause: float
    """In seconds, between two attempts."""

    def change_feed(self, read: Read) -> ChangeFeed: ...

    def begin(self, connection: Connection, *, timed: bool) -> None:
        """A transaction that writes. Unless it is `timed`, it may take as long as it needs."""

    def committed(self) -> None: ...

    def is_passing(self, error: DBAPIError) -> bool:
        """Whether another attempt may succeed."""

    def lock_for_upgrade(self, connection: Connection) -> None: ...

    def is_read_only(self, connection: Connection) -> bool: ...
