"""A board as people write it, and what can be wrong with one."""

from collections.abc import Iterator

from msgspec import Struct

from referee.core.errors import Fault, outside
from referee.core.names.matching import fold, repeats
from referee.games.yukon.words import boards as words

MIN_RING, MAX_RING = 3, 30


class FieldData(Struct, frozen=True, gc=False):
    id: str
    x: float
    y: float


class ClaimData(Struct, frozen=True, kw_only=True):
    id: str
    nuggets: int
    whole_team: bool = False
    ring: list[str]


class BoardData(Struct, frozen=True, kw_only=True):
    id: str | None = None
    name: str | None = None
    note: str | None = None
    team_size: int = 12
    starts: list[str]
    claims: list[ClaimData]
    fields: list[FieldData]


def board_faults(data: BoardData) -> Iterator[Fault]:
    known = {fold(field.id) for field in data.fields}

    def list_faults(names: list[str], at: str) -> Iterator[Fault]:
        for index, name in enumerate(names):
            if fold(name) not in known:
                yield Fault(f"{at}/{index}", words.no_field(name))
        yield from repeats(names, at + "/{}")

    yield from outside("/team_size", data.team_size, 1)
    if len(data.starts) < 2:
        yield Fault("/starts", words.too_few_starts())
    yield from list_faults(data.starts, "/starts")
    if not data.claims:
        yield Fault("/claims", words.no_claims())
    yield from repeats((claim.id for claim in data.claims), "/claims/{}/id")
    for index, claim in enumerate(data.claims):
        at = f"/claims/{index}"
        yield from outside(f"{at}/nuggets", claim.nuggets, 0)
        if not MIN_RING <= len(claim.ring) <= MAX_RING:
            yield Fault(f"{at}/ring", words.wrong_ring_size(MIN_RING, MAX_RING))
        yield from list_faults(claim.ring, f"{at}/ring")
    yield from repeats((field.id for field in data.fields), "/fields/{}/id")
    in_rings = {fold(name) for claim in data.claims for name in claim.ring}
    for index, field in enumerate(data.fields):
        if fold(field.id) not in in_rings:
            yield Fault(f"/fields/{index}", words.in_no_ring(field.id))
