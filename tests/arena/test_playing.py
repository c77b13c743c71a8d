"""One game in the arena: seats, seeds, forfeits, records and the count of wins."""

import json
from collections import Counter

import pytest

from referee.api.routes import stateless
from referee.arena import Contest, tallies, win_rate
from referee.arena.bots import OURS, at_random
from referee.arena.playing import Forfeit, Moved, play
from referee.core.rules.chance import TrialChance
from referee.core.rules.outcome import MOST_PLIES
from referee.core.rules.secrets import guesses
from referee.games import rocket
from referee.installed.finding import served
from referee.registry import ROCKET, YUKON
from referee.service.token_games import TokenGames
from tests.arena.bots import Treadmill, exits, first, raises
from tests.installed.cant_stop import CantStop
from tests.installed.cards import HighCard
from tests.installed.liars_dice import Unguessed
from tests.installed.nim import Nim, Take
from tests.installed.pig import Pig

NIM, PIG, TREADMILL = served(Nim), served(Pig), served(Treadmill)


def steps(game, bots, number=1, earlier=(), **options):
    contest = Contest(game.id, list("abcde"[: len(bots)]), **options)
    seated = dict(zip(contest.names, bots, strict=True))
    return list(play(game.newest, seated, contest, number, earlier))


def finished(game, *bots, **options):
    """The game, whose record the `replay` route must judge as the arena does."""
    end = steps(game, bots, **options)[-1]
    route = stateless.by_name(game, TokenGames(game, ["key"], []))["replay"]
    replayed = route.run(route.read(json.dumps(end.record).encode()))
    assert replayed.to_act is None
    assert {each.player: each.final_score for each in replayed.standings} == end.scores
    assert [each.player for each in replayed.standings if each.rank == 1] == end.outcome.winners
    return end


def test_the_interval_is_wilsons():
    assert win_rate([1] * 80 + [0] * 20) == pytest.approx((0.8, 0.7112, 0.8666), abs=1e-4)


def test_every_bot_has_every_seat_in_a_round_and_every_order_comes_up():
    contest = Contest("any", list("abcd"))
    seatings = [tuple(contest.seating(number)) for number in range(1, 25)]
    assert len(set(seatings)) == 24
    for start in range(0, 24, 4):
        for seat in zip(*seatings[start : start + 4], strict=True):
            assert sorted(seat) == list("abcd")


def test_bots_get_names_that_a_record_takes():
    long = "a" * 50 + ":choose"
    names = Contest("any", ["easy", "x:f", "Easy", f"one.{long}", f"two.{long}"]).names
    assert names == ["easy 1", "x:f", "Easy 2", f"{long[-36:]} 1", f"{long[-36:]} 2"]


@pytest.mark.parametrize("game", [ROCKET, YUKON, NIM, PIG], ids=lambda game: game.id)
def test_a_whole_game_is_a_plain_record(game):
    end = finished(game, at_random, at_random)
    assert end.outcome.reason == "played_out"
    assert set(end.record) == {"game", "setup", "moves"}


@pytest.mark.parametrize("game", [CantStop, HighCard, Unguessed])
def test_a_game_with_chance_has_it_in_its_record(game):
    end = finished(served(game), at_random, OURS["strong"])
    assert not end.forfeits
    assert end.record["chance"]


def test_a_bot_sees_no_rivals_hand():
    seen = set()

    def peeks(game, position):
        for seat, hand in enumerate(position.table.hands):
            seen.update((seat == position.seat, card is not None) for card in hand)
        return at_random(game, position)

    assert finished(served(HighCard), peeks, raises, peeks).forfeits[0].player == "b"
    assert seen == {(True, True), (False, False)}


def test_a_bot_can_look_ahead_in_a_guess_as_the_manual_says():
    def tries(game, position):
        (whole,) = guesses(game, position, 1)
        move = game.legal_moves(position)[0]
        game.apply(whole, move, TrialChance(1))
        return move

    assert not finished(served(HighCard), tries, tries).forfeits


def test_the_seed_and_the_number_fix_a_game():
    def moves(**options):
        return json.dumps(finished(PIG, at_random, at_random, **options).record["moves"])

    assert moves(seed=1) == moves(seed=1)
    assert len({moves(seed=1), moves(seed=2), moves(seed=1, number=3)}) == 3


def test_a_game_that_is_taken_over_goes_on_as_it_would_have():
    bots = [at_random, raises, at_random]
    *told, end = steps(PIG, bots)
    earlier = [step for step in told if isinstance(step, Moved | Forfeit)]
    assert end.forfeits
    for count in (3, len(earlier) - 2):
        assert steps(PIG, bots, earlier=earlier[:count])[-1].record == end.record


def test_the_opening_is_random_but_leaves_the_last_move_to_a_bot():
    def chosen(opening):
        told = steps(NIM, [first, first], opening=opening)
        return [step.seconds is not None for step in told if isinstance(step, Moved)]

    assert all(chosen(0))
    assert chosen(2)[:3] == [False, False, True]
    assert chosen(99)[-1]


@pytest.mark.parametrize(
    "answer", [Take(2, 5), "Take 2 5", {"type": "take", "heap": 2, "count": 5}], ids=repr
)
def test_a_move_is_an_object_a_text_or_json(answer):
    end = finished(NIM, lambda *_: answer, first, opening=0)
    assert end.record["moves"][0] == {"type": "take", "heap": 2, "count": 5}


@pytest.mark.parametrize(
    ("bot", "why"),
    [
        (raises, "it raised KeyError: 'plan' (bots.py, line 16)"),
        (exits, "it raised SystemExit: 3 (bots.py, line 20)"),
        (lambda *_: None, "it returned None, which is not one move"),
        (lambda *_: "", "it returned '', which is not one move"),
        (lambda *_: "place H9, place H12", "which is not one move"),
        (lambda game, position: game.legal_moves(position), "which is not one move"),
        (lambda *_: rocket.PlaceStation(7), "not one move: Expected `str`, got `int`"),
        (lambda *_: rocket.PlaceStation(object()), "which is not one move"),
        (lambda *_: Take(0, 1), "which is not one move"),
        (
            lambda *_: rocket.PlaceStation("H7"),
            "'place H7' was refused (next_to_locomotive, SR-4.3)",
        ),
        (lambda *_: "derby", "'derby' was refused (ambiguous_move)"),
        (lambda *_: "x" * 10_000, "was refused"),
    ],
)
def test_a_bot_that_fails_loses_and_is_told_why(bot, why):
    end = finished(ROCKET, bot, first, opening=0)
    ((player, ply, told, _),) = end.forfeits
    assert (player, ply, end.outcome.reason, end.outcome.winners) == ("a", 0, "forfeit", ["b"])
    assert why in told
    assert len(told) < 400


def test_a_bot_cannot_choose_its_throw():
    end = finished(PIG, lambda *_: "roll 6", lambda *_: "roll 6", opening=0)
    assert "die_not_allowed" in end.forfeits[0].why


def test_the_others_play_on_and_the_forfeited_seat_cannot_win():
    end = finished(PIG, first, raises, first, opening=0)
    assert end.outcome.reason == "played_out"
    assert max(end.scores, key=end.scores.get) == "b"
    assert end.outcome.winners == ["a", "c"]


def test_a_lone_bot_that_fails_wins_nothing():
    assert steps(PIG, [raises])[-1].outcome.winners == []


def test_an_endless_game_is_scored_as_a_match_is_and_no_bot_can_change_it():
    def cheats(game, position):
        position.table.taken[position.seat] += 3
        return "step"

    end = finished(TREADMILL, cheats, cheats, cheats)
    assert (end.outcome.reason, len(end.record["moves"])) == ("too_long", MOST_PLIES)
    assert Counter(end.scores.values()) == {1667: 2, 1666: 1}
    counted = tallies(Contest("treadmill", list("abc")), [end])
    assert [each.wins for each in counted] == [[0.5], [0.5], [0]]
