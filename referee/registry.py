"""The games that a server offers, each with its wire contract."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, get_args

from msgspec import Struct

import schemas.rocket
import schemas.yukon
from referee.core.rules.protocol import PositionT
from referee.core.rules.registration import Registration
from referee.core.rules.shapes import Event, GameOver, TurnStarted
from referee.core.scoring.table import Score
from referee.games import rocket, yukon
from referee.games.rocket.events import EVENTS as ROCKET_EVENTS
from referee.games.rocket.orders import RocketOrders
from referee.games.yukon.events import EVENTS as YUKON_EVENTS
from schemas.contract import Contract, Structs


@dataclass(frozen=True, kw_only=True, eq=False)
class ServedGame(Registration[PositionT]):
    contract: Contract


Registry = Mapping[str, ServedGame[Any]]


def names_of(registry: Registry) -> list[tuple[str, str]]:
    return [(id, game.newest.FACTS.name) for id, game in registry.items()]


def structs_of(
    move: Any, events: Sequence[type[Event]], own: Mapping[type[Struct], type] | None = None
) -> Structs:
    """What a contract derives its shapes from. `move` is the union of the game's moves."""
    return Structs(get_args(move) or [move], events, (TurnStarted, GameOver), Score, own)


ROCKET = ServedGame[rocket.Position](
    address=f"{__name__}:ROCKET",
    versions=[rocket],
    contract=schemas.rocket.contract(structs_of(rocket.Move, ROCKET_EVENTS)),
    bot=rocket.rate,
    judge=rocket.judge,
    orders=RocketOrders,
)
YUKON = ServedGame[yukon.Position](
    address=f"{__name__}:YUKON",
    versions=[yukon],
    contract=schemas.yukon.contract(structs_of(yukon.Move, YUKON_EVENTS)),
    bot=yukon.rate,
    judge=yukon.judge,
)

BUILT_IN: Registry = {game.id: game for game in (ROCKET, YUKON)}
