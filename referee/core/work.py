"""Counting work, so that a budget gives the same answer on any machine and under any load."""

from collections.abc import Hashable


class Work:
    """A count of the work done. Whoever does some adds its cost, by the size of the job.

    Costs are fitted so that a unit is about a microsecond of one server core.
    """

    def __init__(self) -> None:
        self.done = 0
        self._tables: set[Hashable] = set()

    def add(self, cost: int) -> None:
        self.done += cost

    def add_once(self, table: Hashable, cost: int) -> None:
        """For a table that is kept. It counts even if it is there, or caches would sway answers."""
        if table not in self._tables:
            self._tables.add(table)
            self.done += cost
