"""What a key can do with its webhook."""

import re
from base64 import b64decode
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from referee.core.errors import Fault, RefereeError, reject
from referee.matches.answers import as_time
from referee.matches.rules.match import now
from referee.matches.store import webhooks
from referee.matches.store.database import Database
from referee.matches.store.webhooks import Webhook
from referee.matches.webhooks.addresses import BadReceiver, addresses_of, target_of
from referee.service.requests import Data

_SECRET = re.compile("whsec_((?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?)")
_SECRET_BYTES = range(24, 65)


def is_secret(text: str) -> bool:
    found = _SECRET.fullmatch(text)
    return found is not None and len(b64decode(found[1])) in _SECRET_BYTES


def checked(key: str, request: Data, allowed: Sequence[str]) -> Webhook:
    url, secret, faults = request["url"].strip(), request["secret"].strip(), []
    if not is_secret(secret):
        faults.append(Fault("/secret", "Must be whsec_ and then the base64 of 24 to 64 bytes."))
    try:
        with suppress(OSError):  # Its name may be known by the time that it is called.
            addresses_of(target_of(url), allowed)
    except BadReceiver as error:
        faults.append(Fault("/url", str(error)))
    reject("invalid_request", faults)
    return Webhook(key, url, secret, None, None, now())


def put(database: Database, webhook: Webhook) -> Data:
    database.write(partial(webhooks.put, webhook=webhook))
    return shown(webhook)


def get(database: Database, key: str) -> Data:
    if (webhook := database.read(partial(webhooks.find, key=key))) is None:
        raise RefereeError("not_found", "This key has no webhook.")
    return shown(webhook)


def remove(database: Database, key: str) -> None:
    database.write(partial(webhooks.remove, key=key))


def shown(webhook: Webhook) -> Data:
    success = as_time(webhook.last_success)
    return {"url": webhook.url, "last_success": success, "last_error": webhook.last_error}
