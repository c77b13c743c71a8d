"""Notation without a server: what a keeper of games needs, and a game that says nothing."""

from types import SimpleNamespace
from typing import Literal

import pytest

from referee.core.errors import Refusal
from referee.core.language import speaking
from referee.core.notation import explain, labels, move_after_roll, read_moves, write
from referee.core.notation.forms import Notation
from referee.core.playthrough import begin
from referee.core.rules.shapes import BaseMove
from referee.games import rocket, yukon

PLAYERS = ["Ann", "Bob"]


def new_rocket(rules=rocket):
    return begin(rules, *rocket.start(rocket.Setup(PLAYERS)))


def new_yukon():
    return begin(yukon, *yukon.start(yukon.Setup(PLAYERS)), seed=b"seed")


def test_the_referees_dice_need_a_seed():
    with pytest.raises(ValueError, match="seed"):
        begin(yukon, *yukon.start(yukon.Setup(PLAYERS)))


@pytest.mark.parametrize(
    ("typed", "index"),
    [
        ("", None),
        ("C1.1, C1.2, roll", None),
        ("C1.1, roll, C1.2", 2),
        ("Bob: ROLL, nonsense", 1),
        ("gooi, gooi", 1),
        ("roll 3, C1.1", 1),
    ],
)
def test_a_move_after_a_roll_shows_before_anything_is_applied(typed, index):
    with speaking("nl"):
        assert move_after_roll(new_yukon().read(typed)) == index


def test_a_move_for_another_seat_is_refused_before_it_is_looked_at():
    game = new_rocket()
    assert game.play(game.read("G6, H9"), seats={"Ann"}).to_act == "Bob"
    with pytest.raises(Refusal) as refused:
        game.play(game.read("G6, H9, derby"), seats={"Ann"})
    assert (refused.value.code, refused.value.move_index) == ("not_your_turn", 2)


def test_a_game_that_gives_no_verbs_names_or_spots_has_a_notation():
    bare = Notation(rocket.Move, rocket.NOTATION.find_spots)
    rules = SimpleNamespace(**vars(rocket) | {"NOTATION": bare})
    game = new_rocket(rules)
    labelled = labels(rules, game.position)
    assert game.read(",".join(x.notation for x in labelled)) == rocket.legal_moves(game.position)
    assert ("extend mr G6", ["G6"]) in [(each.text, each.spots) for each in labelled]
    assert [each.notation for each in game.play(game.read("g6, DERBY steel")).written()] == [
        "extend mr G6",
        "take_token derby steel",
    ]
    assert "hex_occupied" in [each.code for each in explain(rules, game.position, ["E2"]).refusals]


class Deal(BaseMove, frozen=True, tag="deal"):
    suit: Literal["hearts", "clubs"]
    cards: tuple[int, ...]
    blind: bool
    stake: int = 0
    note: str | None = None


@pytest.mark.parametrize(
    ("move", "full"),
    [
        (Deal("clubs", (1, 2), True, -5), 'deal clubs "[1,2]" true -5'),
        (Deal("hearts", (), False, 0, "a b", player="Ann"), 'Ann: deal hearts "[]" false 0 "a b"'),
    ],
)
def test_fields_of_any_type_are_written_and_read(move, full):
    rules = SimpleNamespace(NOTATION=Notation(Deal, lambda board, word: []))
    assert write(rules, move) == full
    assert read_moves(rules, new_rocket().position, full) == [move]
