"""Can't Stop, by Sid Sackson, on shorter columns: one throw of four dice is one move."""

from itertools import combinations
from typing import Annotated

from referee.plugin import Event, Game, Meta, Move, Struct

COLUMNS = range(2, 13)
RUNNERS, TO_WIN = 3, 2
Column = Annotated[int, Meta(ge=2, le=12)]


def height(column):
    return 1 + (6 - abs(7 - column)) // 2


class Mountain(Struct, frozen=True):
    seat: int
    camps: tuple[dict[str, int], ...]
    runners: dict[str, int]
    dice: tuple[int, ...] = ()


class Throw(Move, frozen=True, tag="roll"):
    pass


class Climb(Move, frozen=True):
    first: Column
    second: Column | None = None


class Stop(Move, frozen=True):
    pass


class Thrown(Event):
    dice: list[int]


class CantStop(Game[Mountain, Throw | Climb | Stop]):
    id, name, designer, seats = "cant-stop", "Can't Stop", "Sid Sackson", range(2, 5)
    events = (Thrown,)
    uses_chance = True

    def start(self):
        return Mountain(0, ({},) * len(self.players), {})

    def to_act(self, state):
        return None if max(self.scores(state)) >= TO_WIN else state.seat

    def legal_moves(self, state):
        if state.dice:
            return self._climbs(state, state.dice)
        return [Stop(), Throw()] if state.runners else [Throw()]

    def apply(self, state, move):
        seat, camps, following = state.seat, list(state.camps), (state.seat + 1) % len(state.camps)
        if isinstance(move, Stop):
            camps[seat] = camps[seat] | state.runners
            return Mountain(following, tuple(camps), {}), []
        if isinstance(move, Climb):
            runners = state.runners
            for column in filter(None, (move.first, move.second)):
                runners = self._up(state, runners, column)
            return Mountain(seat, state.camps, runners), []
        dice = self.chance.dice(4)
        told = [Thrown(dice, text=f"{self.players[seat]} throws {' '.join(map(str, dice))}.")]
        if self._climbs(state, dice):
            return Mountain(seat, state.camps, state.runners, tuple(dice)), told
        return Mountain(following, state.camps, {}), told

    def scores(self, state):
        return [sum(camps.get(str(x)) == height(x) for x in COLUMNS) for camps in state.camps]

    def _up(self, state, runners, column):
        """The runners after a step in this column, or None if there can be none."""
        name = str(column)
        at = runners.get(name, state.camps[state.seat].get(name, 0))
        is_open = at < height(column) and all(x.get(name) != height(column) for x in state.camps)
        return runners | {name: at + 1} if is_open and len(runners | {name: 0}) <= RUNNERS else None

    def _climbs(self, state, dice):
        climbs = []
        for first, second in sorted({(sum(x), sum(dice) - sum(x)) for x in combinations(dice, 2)}):
            if (runners := self._up(state, state.runners, first)) is None:
                continue
            if self._up(state, runners, second) is None:
                climbs.append(Climb(first))
            elif first <= second:
                climbs.append(Climb(first, second))
        return climbs
