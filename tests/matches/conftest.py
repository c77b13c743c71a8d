import time

import pytest


@pytest.fixture
def later(monkeypatch):
    """Puts this process's calendar forward by some seconds."""

    def skip(seconds):
        before = time.time_ns
        monkeypatch.setattr(time, "time_ns", lambda: before() + int(seconds * 1e9))

    return skip
