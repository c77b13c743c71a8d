"""Pig, with odd house rules, so that it has every part that the example lacks."""

from enum import Enum
from typing import Annotated, ClassVar, Literal

from marshmallow import Schema, ValidationError, fields, validates_schema

from referee.plugin import Event, Fault, Game, Meta, Move, Roll, Struct, TableCount


class Mood(Enum):
    GLAD = "Glad"
    SORRY = "Sorry"


class Options(Struct, frozen=True):
    goal: Annotated[int, Meta(ge=1, le=100, description="The score that ends it.")] = 20
    fine: Literal[0, 1] = 1


class Cup(Struct, frozen=True, tag=True):
    litres: float


class Rosette(Struct, frozen=True, tag=True):
    pass


class Sty(Struct, frozen=True):
    banked: tuple[Annotated[int, Meta(ge=-999, le=999)], ...]
    at_stake: Annotated[int, Meta(ge=0, le=999)] = 0
    seat: int | None = 0
    turns_left: Annotated[int, Meta(ge=0, le=30)] = 30
    last_words: str | None = None
    weather: tuple[Literal["Sun", "Rain"] | None, ...] = ("Sun", None)
    prize: Cup | Rosette | None = None


class Hold(Move, frozen=True):
    mood: Mood
    word: Annotated[str, Meta(pattern="[A-Za-z]")]
    bow: tuple[int, int] = (0, 0)


class Pass(Move, frozen=True):
    pass


class WentBust(Event):
    lost: int


class Counts(Struct):
    banked: dict[str, int]
    goal: int


class CountsSchema(Schema):
    banked = fields.Dict(fields.String(), fields.Integer(strict=True), required=True)
    goal = fields.Integer(strict=True, load_default=20)

    @validates_schema
    def someone_has_won(self, data, **_):
        if max(data["banked"].values(), default=0) < data["goal"]:
            raise ValidationError("Nobody has reached the goal.")


class Pig(Game[Sty, Hold | Roll | Pass]):
    id, name, designer, seats = "greedy-pig", "Pig", "John Scarne", range(1, 9)
    events = (WentBust,)
    options = Options()
    table_counts: ClassVar = {"final": TableCount(Counts({"Ann": 21}, 20), lambda c: c.banked)}
    contract: ClassVar = {Counts: CountsSchema}

    def start(self):
        return Sty((0,) * len(self.players), seat=len(self.players) - 1)

    def to_act(self, state):
        return state.seat

    def legal_moves(self, state):
        if not state.at_stake:
            return [Pass(), Roll()]
        return [Roll(), *(Hold(mood, word, (1, 2)) for mood in Mood for word in ("Oink", "a b"))]

    def apply(self, state, move):
        match move:
            case Roll(die=1):
                bust = WentBust(state.at_stake, text="Bust.")
                return self._next_turn(state, -self.options.fine), [bust]
            case Roll(die=die):
                return Sty(state.banked, state.at_stake + die, state.seat, state.turns_left), []
        return self._next_turn(state, state.at_stake, getattr(move, "word", None)), []

    def _next_turn(self, state, gain, word=None):
        banked = [score + gain * (seat == state.seat) for seat, score in enumerate(state.banked)]
        over = max(banked) >= self.options.goal or not state.turns_left
        seat = None if over else (state.seat + 1) % len(banked)
        return Sty(tuple(banked), 0, seat, max(0, state.turns_left - 1), word)

    def scores(self, state):
        return state.banked

    def final_scores(self, state):
        return self._next_turn(state, state.at_stake).banked

    def state_faults(self, state):
        if len(state.banked) != len(self.players):
            yield Fault("/banked", "There must be a score for each player.")
        if max(map(abs, (*state.banked, state.at_stake))) > 200:
            yield Fault("", "Nobody gets so far.")

    def rate(self, state, moves, level):
        return [float(isinstance(move, Hold if state.at_stake > 9 else Roll)) for move in moves]
