"""The kit finds an author's faults, and says in words what they are."""

import ast
import re
from pathlib import Path

import pytest

from referee import conformance
from referee.conformance import Conformance
from tests.installed import faulty, leaky
from tests.installed.nim import Nim

PLAY = "test_random_games_keep_every_property"
FIRST_MOVE = "test_always_taking_the_first_legal_move_ends_the_game"
NOTATION = "test_the_notation_of_every_legal_move_reads_back_as_that_move"
TAPS = "test_explain_agrees_with_the_legal_moves_and_the_refusals"
PICTURE = "test_a_picture_keeps_names_as_text"
ROUTES = "test_tokens_states_lists_and_records_agree"
ELSEWHERE = "test_another_process_gives_the_same_answers"
DAMAGE = "test_damaged_input_is_refused_or_playable"
VIEW = "test_the_legal_moves_follow_from_the_view"
GUESS = "test_a_guess_has_the_view_that_it_came_from"
TWINS = "test_two_states_with_one_view_give_the_same_answers"


def kit(game, **overrides):
    return type("Kit", (Conformance,), {"game": game, "effort": 0.5, **overrides})()


def says(words):
    """In the first line, since pytest adds the assertion's source below."""
    return pytest.raises(AssertionError, match=rf"\A.*{re.escape(words)}")


@pytest.mark.parametrize(
    ("game", "check", "words"),
    [
        (faulty.RollsFirst, FIRST_MOVE, "let `legal_moves` list first a move that brings the end"),
        (faulty.ChangesInPlace, PLAY, "A state was changed in place."),
        (faulty.TripsAtTheEnd, PLAY, "Take(heap=2, count=5), but making that move fails."),
        (faulty.WrongType, PLAY, "A state does not fit the types and limits of its fields"),
        (faulty.Mute, PLAY, "The event `took` has an empty `text`."),
        (faulty.CitesNothing, PLAY, "`too_many` cites NIM-9, which is not among the `rules`."),
        (faulty.Remembers, PLAY, "`prompt` differs for the same state"),
        (faulty.Remembers, ROUTES, "The game differs when its token is opened again."),
        (faulty.KnowsItsProcess, ELSEWHERE, "`replay` answers differently in another process."),
        (faulty.OneLabel, NOTATION, "`label` gives 12 legal moves the same text, 'Take'."),
        (faulty.TooStrict, PLAY, "`state_faults` must accept a state that play reaches"),
        (faulty.TooTrusting, DAMAGE, "Let `state_faults`, `board_faults` or a field's limits bar"),
        (faulty.TapsBeside, TAPS, "`taps` gives spots that `plan` lacks: ['h3']."),
        (faulty.TooNarrow, PICTURE, "The spot h2 lies outside the width and height of its `plan`."),
        (faulty.PastesNames, PICTURE, "`draw` must give well-formed SVG."),
        (leaky.PeeksAtARival, VIEW, "The legal moves depend on what the seat to act cannot see"),
        (leaky.HidesNothing, VIEW, "`view` never hides anything"),
        (leaky.HidesTheTurn, VIEW, "Who is to act is public"),
        (leaky.ShowsTheBest, GUESS, "or `view` shows a secret."),
        (leaky.TellsTheDraw, TWINS, "Make such an event `Private`"),
        (leaky.TellsTheWrongSeat, TWINS, "Make such an event `Private`"),
        (leaky.NamesAHand, TWINS, "Make such an event `Private`"),
        (leaky.ShowsThePublicMore, TWINS, "with {'public': True} tells"),
        (leaky.RemembersTheHands, TWINS, "one view gives two answers"),
    ],
)
def test_a_fault_is_named(game, check, words):
    with says(words):
        getattr(kit(game), check)()


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (faulty.RatesTooFew, "`rate` must give a number for each move"),
        (faulty.RatesNothing, "`rate` must give"),
    ],
)
def test_a_fault_of_the_bot_is_named(game, words):
    with says(words):
        kit(game, effort=2).test_every_suggestion_is_legal("easy")


@pytest.mark.parametrize(
    ("method", "override", "words"),
    [
        ("random_setup", lambda *_: {"players": []}, "see `start` and `random_setup`."),
        ("nearly_legal", lambda *_: {"type": "tkae"}, "`nearly_legal` must give well-formed"),
        ("check_move", lambda *_: 1 / 0, "Your `check_move` fails for Take("),
    ],
)
def test_a_fault_in_the_authors_own_test_is_named(method, override, words):
    with says(words):
        getattr(kit(Nim, **{method: override}), PLAY)()


@pytest.mark.parametrize("module", ["damage", "notation", "play", "routes", "secrets"])
def test_no_assertion_is_bare(module):
    source = Path(conformance.__file__).with_name(f"{module}.py").read_text()
    asserts = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Assert)]
    assert [node.lineno for node in asserts if node.msg is None] == []
