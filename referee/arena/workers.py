"""Playing a contest's games in several processes.

A pool will not do: it cannot stop one move that hangs, nor say whose move ended a process.
"""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Generator
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf
from multiprocessing.connection import Connection, wait
from time import monotonic

from referee.arena.bots import load_bot
from referee.arena.contest import ArenaError, Contest
from referee.arena.playing import Finished, Forfeit, Step, Thinking, play
from referee.installed import load_game
from referee.runtime.capacity import usable_cores

_RULES_SECONDS = 60
"""For a step that is no bot's."""


@dataclass
class _Game:
    number: int
    steps: list[Step] = field(default_factory=list)


def play_all(contest: Contest, processes: int | None = None) -> Generator[Finished, None, None]:
    """The finished games, by number. Closing the generator ends its processes."""
    waiting = map(_Game, range(1, contest.games + 1))
    finished: dict[int, Finished] = {}
    workers: list[_Worker] = []
    try:
        for _ in range(min(processes or usable_cores(), contest.games)):
            workers.append(_Worker(contest))
        for number in range(1, contest.games + 1):
            while number not in finished:
                for worker in workers:
                    if not worker.game and (next_game := next(waiting, None)):
                        worker.begin(next_game)
                busy = [worker for worker in workers if worker.game]
                soonest = min(worker.deadline for worker in busy) - monotonic()
                wait([worker.pipe for worker in busy], max(0, min(soonest, 1)))
                for worker in busy:
                    if game := worker.check():
                        finished[game.number] = game
            yield finished.pop(number)
    finally:
        for worker in workers:
            worker.end()


class _Worker:
    """A process that plays one game at a time, and is replaced if a bot ends or blocks it."""

    def __init__(self, contest: Contest) -> None:
        self._contest = contest
        self.game: _Game | None = None
        self._start()

    def _start(self) -> None:
        # A fork would copy the threads' locks of a host, and Windows has none.
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(self._contest, theirs))
        # The process inherits this, so that Ctrl-C cannot reach it even while it starts.
        before = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self._process.start()
        finally:
            signal.signal(signal.SIGINT, before)
        theirs.close()

    def begin(self, game: _Game) -> None:
        self.game = game
        self._thinking: Thinking | None = None
        self.deadline = inf  # A bot may take long to load.
        with suppress(OSError):  # `check` finds that the process has ended.
            self.pipe.send(game)

    def check(self) -> Finished | None:
        """Take in what the process has told, and see that it is alive and in time."""
        assert self.game
        late, alive = monotonic() > self.deadline, self._process.is_alive()
        with suppress(EOFError, OSError):
            while self.pipe.poll():
                told, late = self.pipe.recv(), False
                if isinstance(told, ArenaError):
                    raise told
                if isinstance(told, Finished):
                    self.game = None
                    return told
                self._note(told)
        if not alive:
            self._replace(f"it ended its process with status {self._process.exitcode}", late=False)
        elif late:
            self._replace(f"it made no move in {self._seconds():g} s", late=True)
        return None

    def _note(self, told: Thinking | Step) -> None:
        assert self.game
        if isinstance(told, Thinking):
            self._thinking = told
        else:
            self._thinking = None
            self.game.steps.append(told)
        self.deadline = monotonic() + self._seconds()

    def _seconds(self) -> float:
        return self._contest.seconds if self._thinking else _RULES_SECONDS

    def _replace(self, why: str, *, late: bool) -> None:
        assert self.game
        if not self._thinking:
            raise ArenaError(f"Game {self.game.number} stopped while no bot was to move: {why}.")
        self.game.steps.append(Forfeit(*self._thinking, why, "timed_out" if late else "resigned"))
        self.end()
        self._start()
        self.begin(self.game)

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


def _work(contest: Contest, pipe: "Connection[object, _Game]") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    sys.stdout = sys.stderr  # What a bot prints is no part of the results.
    try:
        rules = load_game(contest.game)
        bots = dict(zip(contest.names, map(load_bot, contest.bots), strict=True))
        while game := pipe.recv():
            for told in play(rules, bots, contest, game.number, game.steps):
                pipe.send(told)
    except (EOFError, ConnectionError):
        pass  # The parent has gone.
    except ArenaError as error:
        pipe.send(error)
    except Exception:
        pipe.send(ArenaError(f"The game's own code has failed.\n{traceback.format_exc()}"))
    # A pipe that is closed with unread data in it may lose what was sent through it.
    _end_with_parent()


def _end_with_parent() -> None:
    """A parent that is killed cannot stop a bot that never returns."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
