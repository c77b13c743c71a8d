"""The least that a game can be."""

from referee.plugin import Game, Move, Struct


class Heaps(Struct, frozen=True):
    sizes: tuple[int, ...]
    seat: int


class Take(Move, frozen=True):
    heap: int
    count: int


class Nim(Game[Heaps, Take]):
    id, name, designer, seats = "nim", "Nim", "Traditional", range(2, 3)

    def start(self):
        return Heaps((3, 4, 5), 0)

    def to_act(self, state):
        return state.seat if any(state.sizes) else None

    def legal_moves(self, state):
        return [Take(heap, n + 1) for heap, size in enumerate(state.sizes) for n in range(size)]

    def apply(self, state, move):
        sizes = list(state.sizes)
        sizes[move.heap] -= move.count
        return Heaps(tuple(sizes), 1 - state.seat), []

    def winners(self, state):
        return [1 - state.seat]
