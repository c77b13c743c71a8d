"""Games that each leak a secret on purpose, or keep one badly, for the kit to find."""

from msgspec.structs import replace

from referee.plugin import Private
from tests.installed.cards import Drew, HighCard, Knock, Play, Table


class TellsTheDraw(HighCard):
    def apply(self, state, move):
        after, told = super().apply(state, move)
        return after, [each.event for each in told]


class TellsTheWrongSeat(HighCard):
    def apply(self, state, move):
        after, told = super().apply(state, move)
        return after, [Private(each.event, [after.seat]) for each in told]


class NamesAHand(HighCard):
    def apply(self, state, move):
        after, told = super().apply(state, move)
        if isinstance(move, Knock):
            told = [Drew("", text=f"Knock, with {max(state.hands[state.seat])} in hand.")]
        return after, told


class PeeksAtARival(HighCard):
    def legal_moves(self, state):
        has_best = any("s4" in hand for hand in state.hands)
        return [x for x in super().legal_moves(state) if isinstance(x, Play) or has_best]


class ShowsTheBest(HighCard):
    """Each hand keeps its highest card, which the guess forgets."""

    def view(self, state, seat):
        hands = [
            tuple(card if n == seat or card == max(hand) else None for card in hand)
            for n, hand in enumerate(state.hands)
        ]
        return replace(state, hands=tuple(hands))


class ShowsThePublicMore(HighCard):
    def view(self, state, seat):
        return super().view(state, seat or 0)


class HidesNothing(HighCard):
    def view(self, state, seat):
        return state


class HidesTheTurn(HighCard):
    def view(self, state, seat):
        view = super().view(state, seat)
        return view if seat is not None else replace(view, seat=0)


class RemembersTheHands(HighCard):
    def to_act(self, state: Table):
        self._whole = getattr(self, "_whole", state)
        return super().to_act(state)

    def prompt(self, state):
        return f"Play a card. The highest in play is {max(map(str, sum(self._whole.hands, ())))}."
