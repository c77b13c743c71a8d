"""What comes before any request about matches: whether they are on, and the caller's key."""

import hmac
import re
from collections.abc import Callable

from referee.api.middleware import current_request
from referee.api.operation import Data, KeyUse
from referee.core.errors import Fault, Invalid, RefereeError
from referee.matches.keeper import Keeper
from referee.matches.rules.seats import hashed
from referee.matches.store.location import Off

Access = Callable[[], Keeper] | Off

_KEY = re.compile(r"[A-Za-z0-9._~+/=-]{22,200}")
_IDEMPOTENCY_KEY = re.compile("[ -~]{1,255}")


def admit(access: Access, use: KeyUse) -> Data:
    """The `keeper`, and for a route that uses one, the hash of the `key`."""
    if isinstance(access, Off):
        raise RefereeError("matches_off", f"This server keeps no matches: {access.why}.")
    if use is None:
        return {"keeper": access()}
    scheme, key = _credentials()
    if scheme == "bearer" and _KEY.fullmatch(key):
        return {"keeper": access(), "key": hashed(key)}
    if use == "for_priority" or (use == "optional" and scheme != "bearer"):  # It may be a proxy's.
        return {"keeper": access(), "key": None}
    raise RefereeError(
        "unauthorized",
        "Send your key as `Authorization: Bearer KEY`. It is a secret that you make yourself, "
        "of 22 to 200 letters, digits and `._~+/=-`.",
    )


def retry_secret() -> bytes | None:
    """For a request with a key: what its `Idempotency-Key` gives, which the database cannot."""
    given = current_request().environ.get("HTTP_IDEMPOTENCY_KEY", "").strip()
    if given and not _IDEMPOTENCY_KEY.fullmatch(given):
        fault = Fault("", "The Idempotency-Key must have at most 255 characters, all in ASCII.")
        raise Invalid("invalid_request", [fault])
    return hmac.digest(_credentials()[1].encode(), given.encode(), "sha256") if given else None


def _credentials() -> tuple[str, str]:
    scheme, _, key = current_request().environ.get("HTTP_AUTHORIZATION", "").partition(" ")
    return scheme.lower(), key.strip()
