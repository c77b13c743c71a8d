"""Chat and labels in games that bring no sentences of their own."""

import pytest

from referee.conformance import Conformance
from referee.conformance.subject import routes_of
from referee.core.notation import UnclearMove, move_after_roll, read_moves
from referee.core.playthrough import begin
from referee.plugin import Game, Move, Roll
from tests.installed.nim import Heaps, Nim, Take
from tests.installed.pig import Hold, Pig


class WordyNim(Nim):
    def label(self, state, move):
        return f"Take {move.count} from heap {move.heap}"


class CommaNim(Nim):
    def label(self, state, move):
        return f"Heap {move.heap}: take {move.count}, leave {state.sizes[move.heap] - move.count}."


class PairNim(Nim):
    def label(self, state, move):
        return f"Take {move.count}, {move.heap}"


class TurnedNim(Nim):
    def label(self, state, move):
        return f"Take {move.count} {move.heap}"


class Clear(Move, frozen=True):
    heap: int


class ClearingNim(Game[Heaps, Take | Clear]):
    id, name, designer, seats = Nim.id, Nim.name, Nim.designer, Nim.seats
    start, to_act, winners = Nim.start, Nim.to_act, Nim.winners

    def legal_moves(self, state):
        takes = Nim.legal_moves(self, state)
        return [*takes, *(Clear(each.heap) for each in takes if each.count == 1)]

    def apply(self, state, move):
        count = getattr(move, "count", state.sizes[move.heap])
        return Nim.apply(self, state, Take(move.heap, count))


class WordyPig(Pig):
    def label(self, state, move):
        if isinstance(move, Hold):
            return f"Hold {move.mood.value}ly {move.word}"
        return f"Risk {move.die or 'it'}!" if isinstance(move, Roll) else "Not now"


def answer(game, notation, **setup):
    body = {"setup": {"players": ["Ann", "Bob"], **setup}, "notation": notation}
    found = routes_of(game).send("replay", body | {"include": ["played"]}).json
    return found.get("code") or ", ".join(each["notation"] for each in found["played"])


@pytest.mark.parametrize(
    ("game", "typed", "read"),
    [
        (Nim, "1. take 0 2.\n2. @Bob: `1 3`, I take 2 1", "take 0 2, take 1 3, take 2 1"),
        (Nim, "Take 1 from heap 2", "unreadable_move"),
        (Nim, "2. 5", "take 2 5"),
        (ClearingNim, "7. 2", "clear 2"),
        (ClearingNim, "1. 2", "ambiguous_move"),
        (WordyNim, "Take 1 from heap 2, - Bob: take 2 from heap 1!", "take 2 1, take 1 2"),
        (WordyNim, "Bob: Take 1 from heap 2", "not_your_turn"),
        (WordyNim, "Take 1 from heap 2?", "unreadable_move"),
        (WordyNim, "Take 1 2", "take 1 2"),
        (CommaNim, "Heap 2: take 1, leave 4., Heap 2: take 3, leave 1", "take 2 1, take 2 3"),
        (TurnedNim, "Take 1 2", "take 1 2"),
        (TurnedNim, "Take 1 2.", "ambiguous_move"),
        (WordyPig, "Risk 3, Hold gladly Oink.", 'roll 3, hold Glad Oink "[1,2]"'),
        (
            WordyPig,
            "Not now, The die shows 2, sorry oink!",
            'pass, roll 2, hold Sorry Oink "[1,2]"',
        ),
    ],
)
def test_what_is_read(game, typed, read):
    assert answer(game, typed, **{"dice": "table"} if game is WordyPig else {}) == read


@pytest.mark.parametrize("game", [WordyNim, CommaNim, PairNim, WordyPig])
def test_the_kit_reads_every_label_back(game):
    kit(game).test_every_label_reads_back_as_its_move()


def test_the_kit_names_a_label_that_is_the_notation_of_another_move():
    with pytest.raises(AssertionError, match=r"'Take 2 1' .* does not read back"):
        kit(TurnedNim).test_every_label_reads_back_as_its_move()


def kit(game):
    return type("Kit", (Conformance,), {"game": game, "effort": 0.3})()


def test_no_spelling_of_a_roll_hides_a_move_after_it():
    rules = kit(WordyPig).rules
    position, _ = rules.start(rules.SHAPES.setup(players=["Ann"]))
    for typed in ("Roll, pass", "roll., pass", "1. Roll the die!\n2. pass"):
        assert move_after_roll(read_moves(rules, position, typed)) == 1
    now = begin(rules, position, seed=b"seed")
    assert now.play(now.read("Risk it!")).ply == 1
    with pytest.raises(UnclearMove) as refused:
        now.play(now.read("Risk it!, Not now"))
    assert refused.value.move_index == 0
