"""The games that a server offers, each with its wire contract."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import schemas.rocket
import schemas.yukon
from referee.core.rules.protocol import PositionT
from referee.core.rules.registration import Registration
from referee.games import rocket, yukon
from referee.games.rocket.orders import RocketOrders
from schemas.contract import Contract


@dataclass(frozen=True, kw_only=True, eq=False)
class ServedGame(Registration[PositionT]):
    contract: Contract


Registry = Mapping[str, ServedGame[Any]]


def names_of(registry: Registry) -> list[tuple[str, str]]:
    return [(id, game.newest.FACTS.name) for id, game in registry.items()]


ROCKET = ServedGame[rocket.Position](
    address=f"{__name__}:ROCKET",
    versions=[rocket],
    contract=schemas.rocket.CONTRACT,
    bot=rocket.rate,
    judge=rocket.judge,
    orders=RocketOrders,
    source=[rocket.FACTS.folder],
)
YUKON = ServedGame[yukon.Position](
    address=f"{__name__}:YUKON",
    versions=[yukon],
    contract=schemas.yukon.CONTRACT,
    bot=yukon.rate,
    judge=yukon.judge,
    source=[yukon.FACTS.folder],
)

BUILT_IN: Registry = {game.id: game for game in (ROCKET, YUKON)}
