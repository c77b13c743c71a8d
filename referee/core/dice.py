"""The referee's dice, whose throws are all fixed by a secret seed."""

import hmac
from hashlib import sha256

from msgspec import Struct

from referee.core.shapes import Dice

_FAIR_BYTES = 252  # The largest multiple of 6 that a byte can hold.


class SeededDice(Struct, frozen=True, gc=False):
    seed: bytes
    rolls: int = 0

    def throw(self) -> int:
        """What the next throw shows."""
        digest = str(self.rolls).encode()
        while True:
            digest = hmac.digest(self.seed, digest, "sha256")
            for byte in digest:
                if byte < _FAIR_BYTES:
                    return byte % 6 + 1

    def thrown(self) -> "SeededDice":
        return SeededDice(self.seed, self.rolls + 1)

    def describe(self, *, over: bool) -> Dice:
        commitment = sha256(self.seed).hexdigest()
        return Dice("referee", self.rolls, commitment, self.seed.hex() if over else None)
