"""Seeded games between bots, for `referee arena` and the benchmarks."""

from referee.arena.contest import ArenaError, Contest
from referee.arena.playing import Finished
from referee.arena.tally import Tally, tallies, win_rate
from referee.arena.workers import play_all

__all__ = ["ArenaError", "Contest", "Finished", "Tally", "play_all", "tallies", "win_rate"]
