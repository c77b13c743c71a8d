"""The registry: the one place that names the games."""

from referee.core.game import Game
from referee.games import rocket, yukon

_REGISTERED: tuple[Game, ...] = (rocket, yukon)

GAMES = {game.FACTS.id: game for game in _REGISTERED}
