"""Games from installed packages: finding them, and making each what a built-in game is."""

from referee.installed.finding import load_game

__all__ = ["load_game"]
