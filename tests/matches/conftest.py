import time

import pytest

from referee.matches.store import database, postgresql, uptime, watchdog


@pytest.fixture
def outage(monkeypatch):
    """Puts this process's calendar forward by some seconds, in which no referee ran."""

    def skip(seconds):
        before = time.time_ns
        monkeypatch.setattr(time, "time_ns", lambda: before() + int(seconds * 1e9))

    return skip


@pytest.fixture
def later(monkeypatch, outage):
    """The same, but the referee was up all that time."""
    monkeypatch.setattr(uptime.Uptime, "downtime_at", lambda self, _: self.downtime)
    return outage


@pytest.fixture
def impatient(monkeypatch):
    """Makes the referee give up on a database sooner. Call it once the tables are made."""

    def begin():
        for module in (postgresql, database):
            monkeypatch.setattr(module, "PATIENCE_SECONDS", 1)
        monkeypatch.setattr(watchdog, "CUT_OFF_SECONDS", 2)

    return begin
