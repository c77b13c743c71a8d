"""The keys' webhooks."""

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, delete, exists, select, text, update

from referee.matches.rules.match import Hash, Time, now
from referee.matches.store.tables import keys, matches, webhooks

_ADD = text(
    f"INSERT INTO {webhooks.name} "
    "VALUES (:key_hash, :url, :secret, :last_success, :last_error, :used_at) ON CONFLICT DO NOTHING"
)
REVISION_OF_ITS_MATCH = (
    select(matches.c.revision).where(matches.c.id == keys.c.match_id).scalar_subquery()
)


class Webhook(Struct, frozen=True, forbid_unknown_fields=True):
    """Its row. This is also a line of an export."""

    key_hash: Hash
    url: str
    secret: str
    last_success: Time | None
    last_error: str | None
    used_at: Time


def find(connection: Connection, key: str) -> Webhook | None:
    row = connection.execute(select(webhooks).where(webhooks.c.key_hash == key)).first()
    return None if row is None else Webhook(*row)


def all_after(connection: Connection, key: str, most: int) -> list[Webhook]:
    query = select(webhooks).where(webhooks.c.key_hash > key).order_by(webhooks.c.key_hash)
    return [Webhook(*row) for row in connection.execute(query.limit(most))]


def add(connection: Connection, webhook: Webhook) -> bool:
    """False if the key has one already. A new one hears only of what changes from now on."""
    if is_new := bool(connection.execute(_ADD, asdict(webhook)).rowcount):
        told = update(keys).values(revision=REVISION_OF_ITS_MATCH)
        connection.execute(told.where(keys.c.key_hash == webhook.key_hash))
    return is_new


def put(connection: Connection, webhook: Webhook) -> None:
    """What the old one has missed goes to the new one at once."""
    if not add(connection, webhook):
        key = webhook.key_hash
        missed = keys.c.key_hash == key, keys.c.due_at.is_not(None), keys.c.claim.is_(None)
        connection.execute(update(keys).where(*missed).values(due_at=now(), failures=0))
        connection.execute(update(webhooks).where(webhooks.c.key_hash == key), asdict(webhook))


def remove(connection: Connection, key: str) -> None:
    pending = keys.c.key_hash == key, keys.c.due_at.is_not(None)
    connection.execute(update(keys).where(*pending).values(due_at=None, claim=None))
    connection.execute(delete(webhooks).where(webhooks.c.key_hash == key))


def sweep(connection: Connection, cutoff: int) -> None:
    """Remove those whose key has had no match since this time."""
    has_match = exists().where(keys.c.key_hash == webhooks.c.key_hash)
    connection.execute(update(webhooks).where(has_match).values(used_at=now()))
    connection.execute(delete(webhooks).where(webhooks.c.used_at <= cutoff))
