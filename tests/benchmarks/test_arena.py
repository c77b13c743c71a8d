"""The benchmarks of the bots run, and their baselines can play."""

import pytest
from click.testing import CliRunner

from benchmarks.arena import planted, stalls
from benchmarks.arena.__main__ import ROCKET, YUKON, Row, main, play_row
from referee.games import yukon


@pytest.mark.parametrize(
    "row",
    [Row(ROCKET, "greedy", "random"), Row(YUKON, "nearest", "random")],
    ids=lambda row: row.player,
)
def test_the_baselines_beat_random_play(row: Row) -> None:
    assert sum(play_row(row, games=3, seed=0)[0].wins) >= 2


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
