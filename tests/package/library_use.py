"""Plays every game with the library alone, then prints where it is and what has been imported."""

import sys

import referee
from referee.games import GAMES

for game in GAMES.values():
    position, _ = game.start(game.SHAPES.setup(players=["Ann", "Bob"]))
    while game.result(position) is None:
        position, _ = game.apply(position, game.legal_moves(position)[0], lambda: 3)
    game.standings(position)
    game.picture(position)

print(referee.__file__, *sys.modules, sep="\n")
