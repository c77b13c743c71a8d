"""Sealing a whole game into a token, and opening it again.

A token is unpadded base64url of AES-SIV, which is deterministic, so equal games get equal tokens.
Inside is one byte with the format's number, and then `Kept` as a MessagePack array.
"""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence

import msgspec
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESSIV

from referee.core.errors import RefereeError
from referee.core.playthrough import Kept
from referee.runtime.subkeys import subkey

FORMAT = b"\x01"


_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(Kept).decode


def _text(sealed: bytes) -> str:
    return urlsafe_b64encode(sealed).rstrip(b"=").decode()


class Sealer:
    """The first key seals, and all keys open."""

    def __init__(self, keys: Sequence[str]) -> None:
        self._ciphers = [AESSIV(subkey(key, "tokens", 64)) for key in keys]

    def seal(self, kept: Kept) -> str:
        return _text(self._ciphers[0].encrypt(FORMAT + _encode(kept), None))

    def open(self, token: str) -> Kept:
        plain = self._decrypt(token)
        if plain is None:
            raise RefereeError(
                "invalid_token",
                "The token was changed or cut, or was sealed with a key that this server lacks. "
                "A saved state can go on through import, and a saved record through replay.",
            )
        if plain[:1] != FORMAT:
            detail = "The token comes from a later release of the referee than this one."
            raise RefereeError("unsupported_version", detail)
        return _decode(plain[1:])

    def _decrypt(self, token: str) -> bytes | None:
        try:
            sealed = urlsafe_b64decode(token + "==")
        except ValueError:
            return None
        if _text(sealed) != token:  # Decoding skips stray characters and spare bits.
            return None
        for cipher in self._ciphers:
            try:
                return cipher.decrypt(sealed, None)
            except (InvalidTag, ValueError):
                continue
        return None
