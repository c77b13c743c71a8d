"""What comes before any request about matches: whether they are on, and the caller's key."""

import re
from collections.abc import Callable

from referee.api.middleware import current_request
from referee.api.operation import Data, KeyUse
from referee.core.errors import RefereeError
from referee.matches.keeper import Keeper
from referee.matches.rules.seats import hashed
from referee.matches.store.location import Off

Access = Callable[[], Keeper] | Off

_KEY = re.compile(r"[A-Za-z0-9._~+/=-]{22,200}")


def admit(access: Access, use: KeyUse) -> Data:
    """The `keeper`, and for a route that uses one, the hash of the `key`."""
    if isinstance(access, Off):
        raise RefereeError("matches_off", f"This server keeps no matches: {access.why}.")
    if use is None:
        return {"keeper": access()}
    scheme, _, key = current_request().environ.get("HTTP_AUTHORIZATION", "").partition(" ")
    if scheme.lower() == "bearer" and _KEY.fullmatch(key.strip()):
        return {"keeper": access(), "key": hashed(key.strip())}
    if scheme.lower() != "bearer" and use == "optional":  # It may be a password for a proxy.
        return {"keeper": access(), "key": None}
    raise RefereeError(
        "unauthorized",
        "Send your key as `Authorization: Bearer KEY`. It is a secret that you make yourself, "
        "of 22 to 200 letters, digits and `._~+/=-`.",
    )
