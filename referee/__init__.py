"""A board-game referee. The rules library is `referee.games`; the HTTP API is `referee.api`."""

__version__ = "1.1.0"
