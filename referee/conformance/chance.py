"""The kit plays at a table, so it throws and draws by itself."""

from collections.abc import Sequence
from functools import partial
from random import Random

from referee.core.rules.chance import GivenChance, TrialChance, Wanted
from referee.core.rules.protocol import AnyPosition, AnyRules
from referee.core.rules.shapes import FACES, Throw


class TableChance(GivenChance):
    """All falls at random, but for the die that a listed roll brings."""

    def __init__(self, rng: Random) -> None:
        super().__init__()
        self._rng = rng

    def _pick(self, names: Sequence[str], left: int, wanted: Wanted) -> int:
        if self._brought:
            return super()._pick(names, left, wanted)
        return self._rng.randrange(len(names))


def table_chance(rules: AnyRules, rng: Random) -> TableChance | None:
    return TableChance(rng) if rules.FACTS.uses_chance else None


def throw_for(rules: AnyRules, position: AnyPosition, rng: Random) -> Throw | None:
    if not rules.referee_throws(position):
        return table_chance(rules, rng)
    if rules.FACTS.uses_chance:
        return TrialChance(rng.getrandbits(32))
    return partial(rng.choice, FACES)


def sent(chance: GivenChance | None) -> dict[str, list[str]]:
    """What a request then says of it."""
    return {"chance": chance.outcomes} if chance else {}
