"""The time in which the referee could take a game's moves, which is all that its clocks count.

While a clock runs, the servers that offer its game keep writing a heartbeat. A gap between two is
an outage. It is added to the game's `downtime`, which so moves every deadline at once.
"""

from collections.abc import Collection
from random import getrandbits
from typing import NamedTuple

from msgspec.structs import replace
from sqlalchemy import Connection, bindparam, exists, select, text, update

from referee.matches.rules.match import SECOND, Change, now
from referee.matches.store.rows import decode_match, try_writing, update_matches
from referee.matches.store.tables import matches, uptimes

OUTAGE = 2 * SECOND
"""A shorter gap may be only a busy server."""

COLUMNS = (uptimes.c.seen_at, uptimes.c.downtime, uptimes.c.withdrawn)
_OF_GAMES = select(uptimes.c.game, *COLUMNS).where(
    uptimes.c.game.in_(bindparam("games", expanding=True))
)
_ALL = select(
    uptimes.c.game,
    exists().where(matches.c.game == uptimes.c.game, matches.c.due_at > 0),
    *COLUMNS,
)
_ADD = text(f"INSERT INTO {uptimes.name} VALUES (:game, :time, 0, false) ON CONFLICT DO NOTHING")
_SET = update(uptimes).where(uptimes.c.game == bindparam("id"))


class Uptime(NamedTuple):
    seen_at: int
    """The latest heartbeat."""
    downtime: int
    """Of the outages before that."""
    withdrawn: bool
    """Whether a server has since run without the game."""

    @property
    def counted(self) -> int:
        """The uptime that is certain. Only a deadline within it can take effect."""
        return self.seen_at - self.downtime

    def downtime_at(self, time: int) -> int:
        gap = time - self.seen_at
        return self.downtime + gap if gap > OUTAGE else self.downtime


def with_running_clocks(connection: Connection) -> dict[str, Uptime]:
    return {game: Uptime(*rest) for game, runs, *rest in connection.execute(_ALL) if runs}


def beat(connection: Connection, games: Collection[str]) -> dict[str, Uptime]:
    """Note that these games' moves can be taken now. It comes before any match's row is locked."""
    if not games:
        return {}
    connection.execute(_ADD, [{"game": game, "time": now()} for game in sorted(games)])
    locked = _OF_GAMES.order_by(uptimes.c.game).with_for_update()
    found = {game: Uptime(*rest) for game, *rest in connection.execute(locked, {"games": [*games]})}
    try_writing(connection)
    for game, old in found.items():
        if old.withdrawn:
            _restart_clocks(connection, game, old.counted)
    time = now()
    new = {
        game: Uptime(max(time, old.seen_at), old.downtime_at(time), withdrawn=False)
        for game, old in found.items()
    }
    connection.execute(_SET, [{"id": game, **each._asdict()} for game, each in new.items()])
    return new


def downtimes(connection: Connection, games: Collection[str]) -> dict[str, int]:
    """For a transaction that starts clocks. It is a heartbeat too, if one is overdue."""
    if not games:
        return {}
    rows, time = connection.execute(_OF_GAMES, {"games": [*games]}), now()
    found = {game: Uptime(*rest) for game, *rest in rows}
    fresh = [game for game, each in found.items() if time - each.seen_at < OUTAGE // 2]
    if len(fresh) < len(games):
        found = beat(connection, games)
    return {game: each.downtime for game, each in found.items()}


def withdraw(connection: Connection, game: str) -> None:
    """Note that a server runs without this game, unless another serves it."""
    is_unserved = uptimes.c.seen_at < now() - OUTAGE
    connection.execute(_SET.where(is_unserved), {"id": game, "withdrawn": True})


def _restart_clocks(connection: Connection, game: str, uptime: int) -> None:
    running = select(matches.c.content).where(matches.c.game == game, matches.c.due_at > uptime)
    changes = [
        Change(match, replace(match, clock_from=uptime, stamp=getrandbits(63)))
        for match in map(decode_match, connection.scalars(running.with_for_update()))
    ]
    if changes:
        update_matches(connection, changes)
