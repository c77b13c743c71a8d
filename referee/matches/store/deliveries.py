"""What the webhooks have yet to be told.

A move writes nothing for them. Instead a worker looks for matches whose revision is past the one
that it has noticed for a key, which also finds all that a killed server has left behind.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from random import getrandbits
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case, func, or_, select, tuple_, update

from referee.matches.rules.match import SECOND, Match, now
from referee.matches.store import uptime, webhooks
from referee.matches.store.reading import stored_of
from referee.matches.store.tables import keys, matches, uptimes
from referee.matches.store.tables import webhooks as hooks
from referee.matches.store.webhooks import REVISION_OF_ITS_MATCH, Webhook

CLAIM = 5 * SECOND
"""Unless its worker renews a claim within this time, another makes the attempt."""
AT_ONCE, AT_ONCE_WHILE_FAILING = 64, 16
"""The attempts that one worker has under way for one URL."""
MOST_UNDER_WAY = 1_000
"""In one worker. Receivers that are failing get only half of that."""

_NOW = bindparam("now", type_=keys.c.due_at.type)
_PAIR = tuple_(keys.c.match_id, keys.c.key_hash)
_WITH_BOTH = keys.join(hooks, hooks.c.key_hash == keys.c.key_hash).join(
    matches, matches.c.id == keys.c.match_id
)
_PAIRS = select(keys.c.match_id, keys.c.key_hash)
# As a join, SQLite would go through every key.
_CHANGED = select(matches.c.id).where(matches.c.changed_at >= bindparam("since")).correlate(None)
_UNNOTICED = _PAIRS.select_from(_WITH_BOTH).where(
    keys.c.match_id.in_(_CHANGED), keys.c.revision < matches.c.revision
)
# Rows that are locked are skipped, so that no two workers wait for each other.
_NOTICE = (
    update(keys)
    .where(_PAIR.in_(_UNNOTICED.with_for_update(of=keys, skip_locked=True).correlate(None)))
    .values(
        revision=REVISION_OF_ITS_MATCH,
        failures=0,
        due_at=case((keys.c.claim.is_(None), _NOW), else_=keys.c.due_at),
    )
)
_PLACE = func.row_number().over(partition_by=hooks.c.url, order_by=keys.c.due_at)
_ROOM = case((hooks.c.last_error.is_(None), AT_ONCE), else_=AT_ONCE_WHILE_FAILING)
_QUEUES = (
    _PAIRS.add_columns(hooks.c.url, _PLACE.label("place"), _ROOM.label("room"))
    .select_from(_WITH_BOTH)
    .where(keys.c.due_at <= _NOW, matches.c.game.in_(bindparam("games", expanding=True)))
    .subquery()
)
_DUE = (
    select(_QUEUES)
    .where(_QUEUES.c.place <= _QUEUES.c.room)
    .order_by(_QUEUES.c.room.desc(), _QUEUES.c.place)
    .limit(2 * MOST_UNDER_WAY)
)
_CLAIMED = (
    select(keys.c.failures, matches.c.content, *uptime.COLUMNS, hooks)
    .select_from(_WITH_BOTH.outerjoin(uptimes, uptimes.c.game == matches.c.game))
    .where(keys.c.due_at == bindparam("until"), keys.c.claim == bindparam("own"))
)
_OWN = update(keys).where(
    keys.c.match_id == bindparam("id"),
    keys.c.key_hash == bindparam("key"),
    keys.c.claim == bindparam("own"),
)
_IS_OVERTAKEN = keys.c.revision > bindparam("sent")
_SETTLE = _OWN.values(
    claim=None,
    due_at=case((_IS_OVERTAKEN, _NOW), else_=bindparam("retry_at", type_=keys.c.due_at.type)),
    failures=case((_IS_OVERTAKEN, 0), else_=keys.c.failures + 1),
    revision=case((_IS_OVERTAKEN, keys.c.revision), else_=bindparam("sent")),
)
_SAME_WEBHOOK = hooks.c.key_hash == bindparam("key"), hooks.c.url == bindparam("at")
_SUCCESS = bindparam("success", type_=hooks.c.last_success.type)
_REPORT = (
    update(hooks)
    .where(*_SAME_WEBHOOK)
    .values(
        last_error=bindparam("error"),
        last_success=func.coalesce(_SUCCESS, hooks.c.last_success),
        used_at=_NOW,
    )
)


class Delivery(NamedTuple):
    """One attempt to tell a webhook of a match."""

    webhook: Webhook
    match: Match
    failures: int
    claim: int

    @property
    def row(self) -> dict[str, object]:
        return {"id": self.match.id, "key": self.webhook.key_hash, "own": self.claim}


class Result(NamedTuple):
    delivery: Delivery
    error: str | None
    retry_at: int | None = None
    is_gone: bool = False
    """Whether the receiver wants no more."""


class Capacity(NamedTuple):
    """What a worker can take on."""

    games: Sequence[str]
    under_way: Mapping[str, int]
    """By URL."""


def has_work(connection: Connection, since: int, capacity: Capacity) -> bool:
    changed = connection.execute(_UNNOTICED.limit(1), {"since": since}).first()
    return bool(changed or _due(connection, capacity))


def notice_changes(connection: Connection, since: int) -> None:
    connection.execute(_NOTICE, {"since": since, "now": now()})


def claim(connection: Connection, capacity: Capacity) -> list[Delivery]:
    if not (due := _due(connection, capacity)):
        return []
    own, until = getrandbits(63), now() + CLAIM
    free = _PAIRS.where(_PAIR.in_(due), keys.c.due_at <= now()).with_for_update(skip_locked=True)
    taken = update(keys).where(_PAIR.in_(free.correlate(None)))
    connection.execute(taken.values(claim=own, due_at=until))
    rows, end = connection.execute(_CLAIMED, {"own": own, "until": until}), 2 + len(uptime.COLUMNS)
    return [Delivery(Webhook(*row[end:]), stored_of(row[1:end]).match, row[0], own) for row in rows]


def renew(connection: Connection, deliveries: Collection[Delivery]) -> None:
    if deliveries:
        connection.execute(_OWN.values(due_at=now() + CLAIM), [each.row for each in deliveries])


def settle(connection: Connection, results: Sequence[Result]) -> None:
    if not results:
        return
    time, reports = now(), {}
    rows = [
        each.delivery.row | {"sent": each.delivery.match.revision, "retry_at": each.retry_at}
        for each in results
    ]
    connection.execute(_SETTLE, [row | {"now": time} for row in rows])
    for (webhook, *_), error, _, is_gone in results:
        key, success = webhook.key_hash, None if error else time
        if is_gone and (stored := webhooks.find(connection, key)) and stored.url == webhook.url:
            webhooks.remove(connection, key)
        reports[key] = {"key": key, "at": webhook.url, "error": error, "success": success}
    connection.execute(_REPORT, [reports[key] | {"now": time} for key in sorted(reports)])


def untold_keys(connection: Connection, id: str) -> list[str]:
    """Those whose webhook has yet to hear of this match as it stands."""
    is_untold = or_(keys.c.due_at.is_not(None), keys.c.revision < matches.c.revision)
    query = select(keys.c.key_hash).select_from(_WITH_BOTH).where(keys.c.match_id == id, is_untold)
    return sorted(connection.scalars(query))


def set_untold_keys(connection: Connection, match: Match, untold: Iterable[str]) -> None:
    due_at = case((keys.c.key_hash.in_(list(untold)), now()))
    own = update(keys).where(keys.c.match_id == match.id)
    connection.execute(own.values(revision=match.revision, due_at=due_at))


def _due(connection: Connection, capacity: Capacity) -> list[tuple[str, str]]:
    """Each URL's first before any URL's second, so that none waits for another's backlog."""
    games, under_way = capacity
    due: list[tuple[str, str]] = []
    busy = sum(under_way.values())
    for id, key, url, place, room in connection.execute(_DUE, {"games": games, "now": now()}):
        most = MOST_UNDER_WAY if room == AT_ONCE else MOST_UNDER_WAY // 2
        if place + under_way.get(url, 0) <= room and busy + len(due) < most:
            due.append((id, key))
    return due
