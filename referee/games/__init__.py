"""The built-in games' rules by id, for the library. A server uses `referee.registry`."""

from typing import Any

from referee.core.advice import GameWithBot
from referee.games import rocket, yukon

GAMES: dict[str, GameWithBot[Any]] = {rocket.FACTS.id: rocket, yukon.FACTS.id: yukon}
