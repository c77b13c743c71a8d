"""The secrets that a client makes."""

import re
import secrets
from base64 import b64encode


def new_key() -> str:
    """A key for `join_match`. One key may hold seats in any number of matches."""
    return secrets.token_urlsafe(32)


def new_webhook_secret() -> str:
    """A secret for `set_webhook` and `verify_webhook`."""
    return "whsec_" + b64encode(secrets.token_bytes(32)).decode()


def authorization(key: str | None) -> dict[str, str]:
    if key is None:
        return {}
    # The HTTP library would refuse some of these too, in an error that quotes the key.
    if not re.fullmatch(r"[A-Za-z0-9._~+/=-]{22,200}", key):
        raise ValueError("A key has 22 to 200 characters of A-Z, a-z, 0-9 and ._~+/=-")
    return {"Authorization": f"Bearer {key}"}
