"""The keys that are derived from a secret one."""

import os

from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF


def subkey(secret: str, purpose: str, length: int = 32) -> bytes:
    """Each purpose has its own key, or a public game id would give away a seed."""
    return HKDF(SHA256(), length, None, f"referee {purpose}".encode()).derive(os.fsencode(secret))
