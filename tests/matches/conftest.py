import time

import pytest

from referee.matches.store import uptime


@pytest.fixture
def later(monkeypatch):
    """Puts this process's calendar forward by some seconds, in which the referee was up."""

    def skip(seconds):
        monkeypatch.setattr(uptime.Uptime, "downtime_at", lambda self, _: self.downtime)
        before = time.time_ns
        monkeypatch.setattr(time, "time_ns", lambda: before() + int(seconds * 1e9))

    return skip
