"""Games whose bots fail."""

import time

from referee.plugin import Game, Move, Struct


class Stones(Struct, frozen=True):
    left: int
    seat: int


class Take(Move, frozen=True):
    count: int


class Pile(Game[Stones, Take]):
    id, name, designer, seats = "pile", "Pile", "Nobody", range(2, 4)

    def start(self):
        return Stones(5, 0)

    def to_act(self, state):
        return state.seat if state.left else None

    def legal_moves(self, state):
        return [Take(n) for n in (1, 2) if n <= state.left]

    def apply(self, state, move):
        return Stones(state.left - move.count, (state.seat + 1) % len(self.players)), []

    def winners(self, state):
        return [(state.seat - 1) % len(self.players)]


class BuggyPile(Pile):
    """Its bot divides by zero when four stones are left."""

    id = "buggy-pile"

    def rate(self, state, moves, level):
        return [move.count / (state.left - 4) for move in moves]


class LazyPile(Pile):
    id = "lazy-pile"

    def rate(self, state, moves, level):
        return [1]


class HangingPile(Pile):
    id = "hanging-pile"

    def rate(self, state, moves, level):
        time.sleep(600)
