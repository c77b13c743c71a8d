"""Games with one fault each, for the kit to find."""

import os
from itertools import count

from referee.plugin import Event, Fault, Game, Move, Plan, Refusal, Roll, Spot, Struct
from tests.installed.nim import Heaps, Nim, Take

_calls = count()


class Pot(Struct, frozen=True):
    rolls: int = 0
    stopped: bool = False


class Stop(Move, frozen=True):
    pass


class Dare(Game[Pot, Roll | Stop]):
    """Sound: its union has `Roll` first, but it lists `Stop` first."""

    id, name, designer, seats = "dare", "Dare", "Traditional", range(1, 3)

    def start(self):
        return Pot()

    def to_act(self, state):
        return None if state.stopped else 0

    def legal_moves(self, state):
        return [Stop(), Roll()]

    def apply(self, state, move):
        return Pot(state.rolls + isinstance(move, Roll), isinstance(move, Stop)), []

    def winners(self, state):
        return [0]


class RollsFirst(Dare):
    def legal_moves(self, state):
        return [Roll(), Stop()]


class Log(Struct):
    stops: list[int]


class ChangesInPlace(Game[Log, Roll | Stop]):
    id, name, designer, seats = "log", "Log", "Traditional", range(1, 3)
    legal_moves, winners = Dare.legal_moves, Dare.winners

    def start(self):
        return Log([])

    def to_act(self, state):
        return None if len(state.stops) > 20 else 0

    def apply(self, state, move):
        state.stops.append(1)
        return state, []


class TripsAtTheEnd(Nim):
    def apply(self, state, move):
        if move == Take(2, 5):
            raise KeyError("five")
        return super().apply(state, move)


class WrongType(Nim):
    def apply(self, state, move):
        after, events = super().apply(state, move)
        return (after if any(after.sizes) else Heaps(None, after.seat)), events

    def to_act(self, state):
        return state.seat if state.sizes else None


class Took(Event):
    pass


class Mute(Nim):
    events = (Took,)

    def apply(self, state, move):
        return super().apply(state, move)[0], [Took(text="")]


class CitesNothing(Nim):
    def refusal(self, state, move):
        return Refusal("too_many", "NIM-9", "There are not so many.")


class Remembers(Nim):
    def prompt(self, state):
        return f"This is call {next(_calls)}."


class KnowsItsProcess(Nim):
    def prompt(self, state):
        return f"This is process {os.getpid()}."


class RatesTooFew(Nim):
    def rate(self, state, moves, level):
        return [0.0]


class RatesNothing(Nim):
    def rate(self, state, moves, level):
        return [float("nan")] * len(moves)


class OneLabel(Nim):
    def label(self, state, move):
        return "Take"


class TooStrict(Nim):
    def state_faults(self, state):
        if 0 in state.sizes:
            yield Fault("/sizes", "A heap is empty.")


class TooTrusting(Nim):
    def state_faults(self, state):
        return []

    def prompt(self, state):
        return f"The third heap has {state.sizes[2]}."


class Drawn(Nim):
    """Sound."""

    @classmethod
    def plan(cls, board):
        return Plan(30, 10, [Spot(f"h{heap}", "heap", 10 * heap + 5, 5, 5) for heap in range(3)])

    def taps(self, state, move):
        return [f"h{move.heap}"]

    def draw(self, state):
        return []


class TapsBeside(Drawn):
    def taps(self, state, move):
        return [f"h{move.heap + 1}"]


class TooNarrow(Drawn):
    @classmethod
    def plan(cls, board):
        return Plan(20, 10, super().plan(board).spots)


class PastesNames(Drawn):
    def draw(self, state):
        return [f"<text>{self.players[0]}</text>"]
