"""High Card: secret hands, a draw after each move, private events and a picture."""

from typing import Annotated, ClassVar

from referee import plugin
from referee.plugin import Event, Fault, Game, Meta, Move, Plan, Private, Refusal, Spot, Struct

CARDS = [f"{suit}{rank}" for rank in range(1, 5) for suit in "cdhs"]
HAND = 3


class Table(Struct, frozen=True):
    seat: int
    hands: tuple[tuple[str | None, ...], ...]
    played: tuple[str, ...]
    tricks: tuple[Annotated[int, Meta(ge=0, le=16)], ...]
    has_knocked: bool = False


class Play(Move, frozen=True):
    card: str


class Knock(Move, frozen=True):
    """Does nothing, so that a turn can have a move without chance."""


class Drew(Event):
    card: str


class HighCard(Game[Table, Play | Knock]):
    id, name, designer, seats = "high-card", "High Card", "Traditional", range(2, 5)
    events = (Drew,)
    rules: ClassVar = {"HC-1": "Play a card from your hand, and draw. The highest takes the trick."}
    uses_chance = True

    def start(self):
        seats = range(len(self.players))
        dealt = self.chance.draw(CARDS, HAND * len(seats), "the hands")
        hands = tuple(tuple(dealt[seat * HAND :][:HAND]) for seat in seats)
        return Table(0, hands, (), (0,) * len(seats))

    def to_act(self, state):
        return state.seat if state.hands[state.seat] else None

    def legal_moves(self, state):
        return [*map(Play, state.hands[state.seat]), *[Knock()] * (not state.has_knocked)]

    def refusal(self, state, move):
        if isinstance(move, Play):
            return Refusal("not_in_hand", "HC-1", f"You have {', '.join(state.hands[state.seat])}.")
        return None

    def apply(self, state, move):
        seat, count = state.seat, len(self.players)
        if isinstance(move, Knock):
            return Table(seat, state.hands, state.played, state.tricks, True), []
        played, hands, tricks = (*state.played, move.card), list(state.hands), list(state.tricks)
        left = self._unseen(state)
        drawn = self.chance.draw(left, min(1, len(left)))
        hands[seat] = (*(card for card in hands[seat] if card != move.card), *drawn)
        if seat == count - 1:
            trick = played[-count:]
            tricks[trick.index(max(trick, key=CARDS.index))] += 1
        told = [Private(Drew(card, text=f"You draw {card}."), [seat]) for card in drawn]
        return Table((seat + 1) % count, tuple(hands), played, tuple(tricks)), told

    def scores(self, state):
        return state.tricks

    def view(self, state, seat):
        hands = [x if n == seat else (None,) * len(x) for n, x in enumerate(state.hands)]
        return Table(state.seat, tuple(hands), state.played, state.tricks, state.has_knocked)

    def guess(self, view, seat):
        pile = self.chance.shuffle(self._unseen(view))
        hands = tuple(tuple(card or pile.pop() for card in hand) for hand in view.hands)
        return Table(view.seat, hands, view.played, view.tricks, view.has_knocked)

    def _unseen(self, state):
        seen = {*state.played, *(card for hand in state.hands for card in hand)}
        return [card for card in CARDS if card not in seen]

    def state_faults(self, state):
        count = len(self.players)
        cards = [*state.played, *(card for hand in state.hands for card in hand)]
        if not len(state.hands) == len(state.tricks) == count:
            yield Fault("/hands", "Each player has a hand, and tricks.")
        if state.seat != len(state.played) % count:
            yield Fault("/seat", "The seat follows from the cards that were played.")
        if len(set(cards)) < len(cards) or not set(cards) <= set(CARDS):
            yield Fault("/hands", "Each card must be known, and be there once.")

    @classmethod
    def plan(cls, board):
        spots = [
            Spot(card, "card", 60 + n % 4 * 100, 60 + n // 4 * 100, 40)
            for n, card in enumerate(CARDS)
        ]
        return Plan(420, 420, spots)

    def draw(self, state):
        holders = {card: seat for seat, hand in enumerate(state.hands) for card in hand}
        for spot in self.plan(None).spots:
            fill = "#ccc" if spot.id in state.played else "white"
            ink = plugin.colour(holders[spot.id]) if spot.id in holders else "#ccc"
            yield plugin.element(
                "circle", cx=spot.x, cy=spot.y, r=40, fill=fill, stroke=ink, stroke_width=8
            )
            yield plugin.text(spot.x, spot.y, spot.id, 28)


def guarded(method):
    def checked(self, state, *more):
        assert sum(map(any, state.hands)) <= 1 or self.to_act(state) is None
        return method(self, state, *more)

    return checked


class Guarded(HighCard):
    """Each of these methods fails on a second hand."""

    legal_moves, refusal = guarded(HighCard.legal_moves), guarded(HighCard.refusal)
    prompt, label, draw = guarded(HighCard.prompt), guarded(HighCard.label), guarded(HighCard.draw)
    scores, final_scores = guarded(HighCard.scores), guarded(HighCard.final_scores)
    taps = guarded(lambda self, state, move: [getattr(move, "card", "c2")])
    rate = guarded(lambda self, state, moves, level: self.chance.dice(len(moves)))
