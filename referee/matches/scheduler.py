"""What each worker does with nobody looking: the heartbeat, deadlines, computers and sweeps."""

import logging
import random
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from referee.core.errors import TryLater
from referee.matches.keeper import Keeper
from referee.matches.rules.match import DAY, SECOND, now
from referee.matches.store.reading import Due
from referee.matches.store.uptime import OUTAGE
from referee.runtime.hosting import HOSTING

_TICK_SECONDS, _BUSY_TICK_SECONDS = 0.25, 0.05
_BEAT = SECOND // 2
_LEFT_TO_ITS_WORKER = SECOND
"""The worker that stores a change moves the match on, so the others give it this long."""
_DUE_AT_ONCE = 200
_MOST_THINKING = 4
_REST_AFTER_FAILURE_SECONDS = 60
_UPKEEP_SECONDS, _SWEEP_SECONDS = 2, 3600

log = logging.getLogger("referee")


class Scheduler:
    """`restore` takes in the matches that were set aside. Each of `more` gives its next pause."""

    def __init__(
        self, keeper: Keeper, restore: Callable[[], None], *more: Callable[[], float]
    ) -> None:
        self._keeper, self._restore = keeper, restore
        self._resting: dict[str, float] = {}
        self._is_begun, self._is_stopped, self._swept_at = False, False, -float("inf")
        for task in (self._tick, self._upkeep, *more):
            threading.Thread(target=self._repeat, args=[task], daemon=True).start()

    def stop(self) -> None:
        self._is_stopped = True

    def _repeat(self, task: Callable[[], float]) -> None:
        # A worker that is stopping takes no more moves, so it gives no heartbeat.
        while not (self._is_stopped or HOSTING.is_stopping()):
            pause = _TICK_SECONDS
            try:
                pause = task()
            except TryLater:
                pass  # The database has logged why.
            except Exception:
                log.exception("Work beside the requests failed.")
                pause = _UPKEEP_SECONDS
            time.sleep(pause)

    def _tick(self) -> float:
        """Gives the seconds until the next, as `_upkeep` does."""
        self._beat()
        keeper = self._keeper
        for id, until in self._resting.copy().items():
            if until < time.monotonic():
                del self._resting[id]
        idle_since = now() - _LEFT_TO_ITS_WORKER
        found = keeper.reader.due(keeper.games, idle_since, self._resting.copy(), _DUE_AT_ONCE)
        due = [each for each in found if each.id not in keeper.advancing]
        random.shuffle(due)  # So that the workers seldom take on the same match.
        started = 0
        for each in due:
            if each.is_deadline or len(keeper.advancing) < _MOST_THINKING:
                started += bool(keeper.advancing.start(each.id, partial(self._move_on, each)))
        return _BUSY_TICK_SECONDS if started else _TICK_SECONDS

    def _beat(self) -> None:
        keeper, overdue = self._keeper, []
        for game, uptime in keeper.reader.running_clocks().items():
            gap = now() - uptime.seen_at
            if game in keeper.games and gap >= _BEAT:
                overdue.append(game)
            elif game not in keeper.games and gap > OUTAGE and not uptime.withdrawn:
                keeper.writer.withdraw(game)
        if overdue or not self._is_begun:
            keeper.writer.beat(overdue if self._is_begun else keeper.games)
            self._is_begun = True

    def _move_on(self, due: Due) -> None:
        try:
            self._keeper.move_on(due.game, due.id)
        except TryLater:
            time.sleep(_TICK_SECONDS)
        except Exception:  # Its game is at fault, and it must not hold up the others.
            self._resting[due.id] = time.monotonic() + _REST_AFTER_FAILURE_SECONDS
            raise

    def _upkeep(self) -> float:
        keeper = self._keeper
        self._restore()
        keeper.is_restored.set()
        keeper.database.check()
        between_sweeps = min(_SWEEP_SECONDS, keeper.days * DAY / SECOND or _SWEEP_SECONDS)
        if time.monotonic() - self._swept_at >= between_sweeps:
            with suppress(TryLater):
                keeper.writer.sweep(keeper.games, keeper.cutoff)
            self._swept_at = time.monotonic()
        return _UPKEEP_SECONDS
