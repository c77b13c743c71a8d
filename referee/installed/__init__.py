"""Games from installed packages: finding them, and making each what a built-in game is."""
