"""The log line and the metrics of each request."""

import os
import re
import sys
import time
from functools import lru_cache
from random import getrandbits
from wsgiref.types import WSGIEnvironment

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from referee.api.front.reply import Reply

_METHODS = frozenset({"GET", "HEAD", "POST", "OPTIONS", "PUT", "PATCH", "DELETE"})
_REQUEST_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")
_BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 5)


def request_id(environ: WSGIEnvironment) -> str:
    """The caller's id, if it is plain enough for a log and a header, or else a new one."""
    given: str | None = environ.get("HTTP_X_REQUEST_ID")
    return given if given and _REQUEST_ID.fullmatch(given) else f"{getrandbits(64):016x}"


@lru_cache(1)
def _timestamp(second: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(second))


class Observer:
    """It records a route and never a path or a body, so no token can get into a log."""

    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        requests = Counter(
            "referee_requests",
            "Requests answered.",
            ("route", "method", "status"),
            registry=registry,
        )
        latency = Histogram(
            "referee_request_duration_seconds",
            "The time from a request's headers to its whole answer.",
            ("route",),
            buckets=_BUCKETS,
            registry=registry,
        )
        refusals = Counter(
            "referee_refusals", "Errors, by their code.", ("code",), registry=registry
        )
        self._cache = {
            "hit": Counter("referee_cache_hits", "Answers from the cache.", registry=registry),
            "miss": Counter("referee_cache_misses", "Answers that it lacked.", registry=registry),
        }
        # Looking a child up by its labels costs more than counting with it.
        self._requests = lru_cache(None)(requests.labels)
        self._latency = lru_cache(None)(latency.labels)
        self._refusals = lru_cache(None)(refusals.labels)

    def record(self, id: str, method: str, route: str, reply: Reply, seconds: float) -> None:
        method = method if method in _METHODS else "other"
        self._requests(route, method, reply.status).inc()
        self._latency(route).observe(seconds)
        extra = ""
        if reply.code:
            self._refusals(reply.code).inc()
            extra = f" code={reply.code}"
        if reply.cache:
            self._cache[reply.cache].inc()
            extra += f" cache={reply.cache}"
        sys.stderr.write(
            f"time={_timestamp(int(time.time()))} request_id={id} method={method} route={route} "
            f"status={reply.status} ms={seconds * 1000:.1f} bytes={len(reply.body)}{extra}\n"
        )

    def metrics(self) -> bytes:
        """In Prometheus's text format, summed over the workers when gunicorn runs several."""
        if not os.environ.get("PROMETHEUS_MULTIPROC_DIR"):
            return generate_latest(self._registry)
        summed = CollectorRegistry()
        MultiProcessCollector(summed)  # type: ignore[no-untyped-call]
        return generate_latest(summed)
