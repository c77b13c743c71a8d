"""Counting work, so that a budget gives the same answer on any machine and under any load."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class Work:
    """A count of the work done. Whoever does some adds its cost, by the size of the job.

    Costs are fitted so that a unit is about a microsecond of one server core. A job `within` a
    larger one shares that one's tables, but counts as if it stood alone, so its answer is the same.
    """

    def __init__(self, within: "Work | None" = None) -> None:
        self.done = 0
        self._within = within
        self._tables: dict[Hashable, Any] = {}

    def add(self, cost: int) -> None:
        self.done += cost
        if self._within:
            self._within.add(cost)

    def table(self, key: Hashable, cost: int, build: Callable[..., T], *args: object) -> T:
        """What `build` makes of `args`. It is built, and counted, once for each `key`."""
        if key not in self._tables:
            self.done += cost
            within = self._within
            self._tables[key] = within.table(key, cost, build, *args) if within else build(*args)
        found: T = self._tables[key]
        return found


class OverBudget(Exception):
    """The work that a job may take is spent."""
