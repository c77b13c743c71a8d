"""The arena counts fairly, and its baselines can play."""

from random import Random

import pytest
from click.testing import CliRunner

from benchmarks.arena import planted, stalls
from benchmarks.arena.__main__ import main
from benchmarks.arena.match import Tally, play
from benchmarks.arena.nearest import nearest_claim
from benchmarks.arena.opponents import Player, at_random, bot, greedy
from referee.core.rules.protocol import AnyPosition, AnyRules
from referee.core.rules.shapes import BaseMove
from referee.games import rocket, yukon


def test_the_interval_is_wilsons() -> None:
    assert Tally(wins=[1.0] * 80 + [0.0] * 20).win_rate() == pytest.approx(
        (0.8, 0.7112, 0.8666), abs=1e-4
    )


def test_the_player_under_test_takes_every_seat_in_turn() -> None:
    seats = set()

    def noting(game: AnyRules, position: AnyPosition, random: Random) -> BaseMove:
        seats.add(game.to_act(position))
        return at_random(game, position, random)

    for seed in range(3):
        play(rocket, [noting, at_random, at_random], seed, 0, Tally())
    assert len(seats) == 3


@pytest.mark.parametrize(
    ("game", "player"),
    [(rocket, greedy), (rocket, bot("easy")), (yukon, nearest_claim), (yukon, bot("easy"))],
    ids=["greedy", "easy at rocket", "nearest", "easy at yukon"],
)
def test_the_opponents_beat_random_play(game: AnyRules, player: Player) -> None:
    tally = Tally()
    for seed in range(3):
        play(game, [player, at_random, at_random], seed, 0, tally)
    assert sum(tally.wins) >= 2


def test_the_command_prints_a_row() -> None:
    result = CliRunner().invoke(main, ["--games", "2", "--only", "yukon: strong against two near"])
    assert result.exit_code == 0
    assert "| gold-am-yukon: strong against two nearest |" in result.output
    assert "at p99" in result.output


def test_the_stalls_are_counted() -> None:
    result = CliRunner().invoke(stalls.main, ["--games", "1", "--level", "easy", "--seats", "2"])
    assert "| easy | 2 | 0% |" in result.output


def test_a_planted_move_is_the_only_loss_in_a_game_of_bots() -> None:
    game = planted.plant(yukon, seats=2, seed=0)
    plies, _seconds = planted.whole_review(yukon, game)
    assert [each.ply for each in plies if each.loss] == [game.ply]
    assert planted.is_found(plies, game.ply)
    assert not planted.is_found(plies, game.ply - 1)
