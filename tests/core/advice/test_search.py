"""The level `expert`: what it sees that `strong` does not, and what it must not see."""

from functools import reduce
from operator import xor

import pytest
from msgspec.structs import replace

from benchmarks.arena.largest import HARDEST
from referee.core.advice import ask, suggest
from referee.core.advice.plain_guide import PlainGuide
from referee.core.advice.rating import Suggestion
from referee.core.advice.variety import nearly_best, pick
from referee.core.advice.work import Work
from referee.core.review import review
from referee.core.rules.chance import TrialChance
from referee.games import rocket, yukon
from referee.games.rocket.bot import RocketGuide
from referee.installed.finding import served
from referee.plugin import Game, Move, Roll, Struct
from tests.core.advice.test_promises import check, start
from tests.core.advice.test_work import calls_of
from tests.core.test_review import random_game
from tests.installed.cards import HighCard
from tests.installed.liars_dice import Unguessed
from tests.installed.nim import Heaps, Nim, Take
from tests.installed.pig import Pig


def begun(game):
    rules = served(game).newest
    position, _ = rules.start(rules.Setup(["Ann", "Bob"]), TrialChance())
    return rules, position


def at(game, table):
    rules, position = begun(game)
    return rules, type(position)(position.board, position.game, position.dice, table)


class ShortSightedNim(Nim):
    id, rate_seconds = "short-sighted-nim", 0.001

    def rate(self, state, moves, level):
        assert level in ("easy", "strong")
        return [float(move.count == sum(state.sizes)) for move in moves]


@pytest.mark.parametrize("game", [Nim, ShortSightedNim])
def test_it_finds_the_one_winning_move(game):
    rules, position = at(game, Heaps((1, 4), 0))
    assert suggest(rules, position)[0].move != Take(1, 3)
    best, *others = suggest(rules, position, "expert", 10)
    assert (best.move, best.expected_lead) == (Take(1, 3), 1)
    assert all(each.expected_lead < 1 for each in others)


def test_it_solves_a_small_game():
    rules, position = at(Nim, Heaps((2, 3, 4), 0))
    after, _ = rules.apply(position, suggest(rules, position, "expert")[0].move)
    assert reduce(xor, after.table.sizes) == 0


class Bet(Struct, frozen=True):
    goal: int | None = None
    gain: int | None = None


class Dare(Move, frozen=True):
    goal: int


class Wager(Game[Bet, Dare | Roll]):
    """Name a number, and win that much if the die shows as much or more."""

    id, name, designer, seats = "wager", "Wager", "Nobody", range(2, 3)

    def start(self):
        return Bet()

    def to_act(self, bet):
        return 0 if bet.gain is None else None

    def legal_moves(self, bet):
        return [Roll()] if bet.goal else [Dare(goal) for goal in (1, 3, 6)]

    def apply(self, bet, move):
        if isinstance(move, Dare):
            return Bet(move.goal), []
        return Bet(bet.goal, bet.goal * (move.die >= bet.goal)), []

    def scores(self, bet):
        return [bet.gain or 0, 0]


def test_it_averages_over_the_faces_of_a_die():
    rated = suggest(*begun(Wager), "expert", 3)
    assert [(each.move.goal, each.expected_lead) for each in rated] == [(3, 2), (1, 1), (6, 1)]


def test_it_knows_nothing_of_a_rivals_hand(monkeypatch):
    monkeypatch.setattr(PlainGuide, "budget", 100_000)
    _, dealt = begun(HighCard)
    own = ("c1", "d3", "s4")
    tables = [
        replace(dealt.table, hands=(own, other))
        for other in (("d1", "h1", "s1"), ("c4", "d4", "h4"))
    ]
    first, second = (suggest(*at(HighCard, table), "expert", 10) for table in tables)
    assert first == second != suggest(*at(HighCard, tables[0]), "strong", 10)


def test_without_a_guess_it_chooses_among_the_legal_moves():
    rules, position = begun(Unguessed)
    check(rules, position, suggest(rules, position, "expert", 10))


def test_a_bot_that_only_prefers_keeps_its_choice():
    rules, position = begun(Pig)
    assert suggest(rules, position, "expert")[0].move == Roll()


class Wait(Move, frozen=True):
    pass


class Standoff(Game[Heaps, Take | Wait]):
    """Whoever takes the stone loses, and either may wait for ever."""

    id, name, designer, seats = "standoff", "Standoff", "Nobody", range(2, 3)

    def start(self):
        return Heaps((1,), 0)

    def to_act(self, state):
        return state.seat if state.sizes else None

    def legal_moves(self, state):
        return [Take(0, 1), Wait()]

    def apply(self, state, move):
        return Heaps(state.sizes if move == Wait() else (), 1 - state.seat), []

    def winners(self, state):
        return [state.seat]


def test_it_does_not_put_off_the_end_for_ever():
    assert suggest(*begun(Standoff), "expert")[0].move == Take(0, 1)


@pytest.mark.parametrize("level", ["easy", "expert"])
@pytest.mark.parametrize(("game", "first", "last"), [(rocket, 14, 17), (yukon, 70, 78)])
def test_a_review_agrees_with_its_level(game, first, last, level, monkeypatch):
    monkeypatch.setattr(RocketGuide, "budget", 200_000)
    moves, positions = random_game(game, last)
    plies, after = [], first
    while after is not None:
        part = review(game, game.judge, positions[0], moves, after, level=level)
        plies, after = plies + part.plies, part.next_after
    assert any(each.loss for each in plies)
    for each in filter(lambda each: each.best, plies):
        rated = ask(game.rate, game, positions[each.ply - 1], level)[:10]
        check(game, positions[each.ply - 1], rated)
        assert each.best == rated[0].move
        for other in filter(lambda other: other.move == each.move, rated):
            assert each.loss == pytest.approx(rated[0].expected_lead - other.expected_lead)


def test_the_search_changes_the_rockets_first_leads():
    position = start(rocket, 2)
    unsearched = rocket.guide(position, Work()).suggestions[0].expected_lead
    assert suggest(rocket, position, "expert")[0].expected_lead < unsearched - 2000, "Bob replies"


@pytest.mark.parametrize(
    "name", ["holdings near 999, asked for a bid", "teams of 12 round 5 hubs, 9 pips"]
)
def test_the_hardest_positions_take_bounded_work(name):
    game, build = HARDEST[name]
    position = build()
    calls, suggestions = calls_of(lambda: suggest(game, position, "expert", 10))
    assert calls < 1_500_000
    check(game, position, suggestions)


def rated(*leads):
    return [Suggestion(Take(0, count), lead) for count, lead in enumerate(leads)]


@pytest.mark.parametrize(
    ("leads", "count"),
    [
        ([5], 1),
        ([5, 4.9], 1),
        ([0, 0, 0], 3),
        ([3, 2.9, 2.5, 2, 1, 0], 2),
        ([9000, 8500, 8400, 0, 0, 0], 2),
        ([1, -1, -20, -20, -20], 1),
        ([0] * 30, 10),
    ],
)
def test_moves_that_are_nearly_as_good(leads, count):
    suggestions = rated(*leads)
    assert nearly_best(suggestions) == suggestions[:count]
    picked = {pick(suggestions, str(occasion)) for occasion in range(100)}
    assert picked == {each.move for each in suggestions[:count]}
