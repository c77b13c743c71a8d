"""Bots for the arena's tests, and a game that never ends."""

import os
import sys
import threading

from referee.plugin import Game, Move, Struct


def first(game, position):
    print("thinking aloud")
    return game.legal_moves(position)[0]


def raises(game, position):
    return {}["plan"]


def exits(game, position):
    sys.exit(3)


def dies(game, position):
    os._exit(7)


def hangs(game, position):
    print("hanging in", os.getpid(), flush=True)
    threading.Event().wait()


def takes_one(position):
    pass


class Steps(Struct, frozen=True):
    taken: list[int]


class Step(Move, frozen=True):
    pass


class Treadmill(Game[Steps, Step]):
    id, name, designer, seats = "treadmill", "Treadmill", "Nobody", range(1, 5)

    def start(self):
        return Steps([0] * len(self.players))

    def to_act(self, state):
        return sum(state.taken) % len(self.players)

    def legal_moves(self, state):
        return [Step()]

    def apply(self, state, move):
        seat = self.to_act(state)
        return Steps([n + (each == seat) for each, n in enumerate(state.taken)]), []

    def scores(self, state):
        return state.taken
