"""Dice: a table's, or the referee's, whose throws are all fixed by a secret seed."""

import hmac
from hashlib import sha256

from msgspec import Struct

from referee.core.errors import Fault, Invalid, Refusal
from referee.core.language.words import play as words
from referee.core.rules.shapes import FACES, BaseRoll, Dice, Throw

_FAIR_BYTES = 252  # The largest multiple of 6 that a byte can hold.


def thrown(move: BaseRoll, throw: Throw | None, rule: str) -> int:
    """What the die shows: the referee's `throw`, or else what the move says."""
    if throw is not None and move.die is not None:
        raise Refusal("die_not_allowed", rule, words.die_not_allowed(move.die))
    die = move.die if throw is None else throw()
    if die is None:
        raise Refusal("die_required", rule, words.die_required())
    if die not in FACES:
        raise Invalid("invalid_request", [Fault("/die", f"A die shows 1 to 6, not {die}.")])
    return die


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
