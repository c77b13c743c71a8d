"""Metrics for Prometheus. Under gunicorn the workers keep them in files, in a folder they share."""

import logging
import os
import shutil
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from referee.runtime.per_process import per_process
from referee.server.log import Answered

_BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 5)
_ROOM_BYTES = 1024 * 1024
_PAUSE_SECONDS = 5

log = logging.getLogger("referee")


def _folder() -> str | None:
    return os.environ.get("PROMETHEUS_MULTIPROC_DIR")


class _Series:
    """One process's metrics. Making one may need the folder, and counting with it does not."""

    def __init__(self) -> None:
        _make_room()
        self.registry = registry = CollectorRegistry()
        self.requests = Counter(
            "referee_requests",
            "Requests answered.",
            ("route", "method", "status"),
            registry=registry,
        )
        self.latency = Histogram(
            "referee_request_duration_seconds",
            "The time from a request's headers to its whole answer.",
            ("route",),
            buckets=_BUCKETS,
            registry=registry,
        )
        self.refusals = Counter(
            "referee_refusals", "Errors, by their code.", ("code",), registry=registry
        )
        self.cache = {
            "hit": Counter("referee_cache_hits", "Answers from the cache.", registry=registry),
            "miss": Counter("referee_cache_misses", "Answers that it lacked.", registry=registry),
        }
        self.created = Counter(
            "referee_matches_created", "New matches.", ("game",), registry=registry
        )
        self.moves = Counter(
            "referee_match_moves", "Moves stored in matches.", ("game",), registry=registry
        )
        self.ended = Counter(
            "referee_matches_ended", "Matches that ended.", ("game", "reason"), registry=registry
        )
        self.waiters = Gauge(
            "referee_waiters",
            "Requests that wait for a change.",
            registry=registry,
            multiprocess_mode="livesum",
        )
        self._labelled: dict[tuple[Any, ...], Any] = {}

    def labelled(self, *key: Any) -> Any:
        """`key` is a metric and its labels."""
        if key not in self._labelled:
            _make_room()
            self._labelled[key] = key[0].labels(*key[1:])
        return self._labelled[key]


def _make_room() -> None:
    if folder := _folder():
        Path(folder).mkdir(mode=0o700, parents=True, exist_ok=True)
        # The files are mapped into memory, so a write to a full disk would kill the worker.
        if shutil.disk_usage(folder).free < _ROOM_BYTES:
            raise OSError("The disk of the metrics is full.")


class Metrics:
    """No trouble with them reaches a request: they pause, and say so in the log."""

    def __init__(self) -> None:
        self._series = per_process(_Series)
        self._paused_until = 0.0

    def count_request(self, answered: Answered) -> None:
        def count(series: _Series) -> None:
            labels = (answered.route, answered.method, answered.status)
            series.labelled(series.requests, *labels).inc()
            series.labelled(series.latency, answered.route).observe(answered.seconds)
            if answered.code:
                series.labelled(series.refusals, answered.code).inc()
            if answered.cache:
                series.cache[answered.cache].inc()

        self._attempt(count)

    def count_match(self, game: str, *, created: int, moves: int, ended: str | None) -> None:
        def count(series: _Series) -> None:
            series.labelled(series.created, game).inc(created)
            series.labelled(series.moves, game).inc(moves)
            if ended:
                series.labelled(series.ended, game, ended).inc()

        self._attempt(count)

    def set_waiters(self, count: int) -> None:
        self._attempt(lambda series: series.waiters.set(count))

    def text(self) -> bytes:
        """In Prometheus's text format, summed over the workers when gunicorn runs several."""

        def gather(series: _Series) -> bytes:
            if not _folder():
                return generate_latest(series.registry)
            summed = CollectorRegistry()
            MultiProcessCollector(summed)  # type: ignore[no-untyped-call]
            return generate_latest(summed)

        return self._attempt(gather) or b""

    def _attempt(self, call: Callable[[_Series], bytes | None]) -> bytes | None:
        if self._paused_until and time.monotonic() < self._paused_until:
            return None
        try:
            return call(self._series())
        except Exception as error:
            self._paused_until = time.monotonic() + _PAUSE_SECONDS
            log.warning("The metrics pause for %d s: %s", _PAUSE_SECONDS, error)
            return None
