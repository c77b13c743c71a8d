"""The referee's dice, whose throws are all fixed by a secret seed."""

import hmac
from hashlib import sha256

from referee.core.shapes import Dice

_FAIR_BYTES = 252  # The largest multiple of 6 that a byte can hold.


class SeededDice:
    __slots__ = ("rolls", "seed")

    def __init__(self, seed: bytes, rolls: int = 0) -> None:
        self.seed, self.rolls = seed, rolls

    def throw(self) -> int:
        digest = str(self.rolls).encode()
        self.rolls += 1
        while True:
            digest = hmac.digest(self.seed, digest, "sha256")
            for byte in digest:
                if byte < _FAIR_BYTES:
                    return byte % 6 + 1

    def describe(self, *, over: bool) -> Dice:
        commitment = sha256(self.seed).hexdigest()
        return Dice("referee", self.rolls, commitment, self.seed.hex() if over else None)
