"""How a worker learns of the changes that others make: by asking the database for them."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from sqlalchemy import Connection, bindparam, null, select

from referee.matches.rules.match import SECOND, Match, now
from referee.matches.store.tables import keys, matches, removals, short

_SINCE = (
    select(matches.c.id, matches.c.revision, matches.c.changed_at, keys.c.key_hash)
    .outerjoin(keys, keys.c.match_id == matches.c.id)
    .where(matches.c.changed_at >= bindparam("since"))
    .union_all(
        select(removals.c.topic, removals.c.at, removals.c.at, null()).where(
            removals.c.at >= bindparam("since")
        )
    )
)


class Changed(Struct, frozen=True, array_like=True, gc=False):
    """A topic is the `short` of a match's id or of a key's hash."""

    topic: str
    revision: int
    """For a removal, its time."""
    key_topics: list[str]

    @classmethod
    def of(cls, match: Match) -> "Changed":
        return cls(short(match.id), match.revision, sorted(map(short, match.key_hashes)))

    @classmethod
    def removed(cls, id: str) -> "Changed":
        return cls(short(id), now(), [])


Read = Callable[[Callable[[Connection], Any]], Any]
Hear = Callable[[list[Changed]], None]


class ChangeFeed:
    """SQLite answers in microseconds, so it is asked often."""

    poll_seconds = 0.015
    disorder = SECOND // 20
    """By how much a change's time may lie before that of one that was stored earlier."""

    def __init__(self, read: Read) -> None:
        self._read = read

    def since(self, time: int) -> tuple[list[Changed], int]:
        """The matches that have changed from this time on, and the time of the latest."""
        rows = self._read(lambda each: each.execute(_SINCE, {"since": time}).all())
        found: dict[tuple[str, int], Changed] = {}
        for id, revision, _, key_hash in rows:
            item = found.setdefault((id, revision), Changed(short(id), revision, []))
            if key_hash:
                item.key_topics.append(short(key_hash))
        return list(found.values()), max((row.changed_at for row in rows), default=0)

    def tell(self, changed: Changed) -> None:
        """Storing the change has told all."""

    def listen(self, hear: Hear, is_needed: Callable[[], bool]) -> None:
        """Pass on changes sooner than a poll would, where the database can tell of them."""
