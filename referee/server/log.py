"""The log line of each request. It has a route and never a path or a body, so never a secret."""

import logging
import re
import sys
import time
from contextlib import suppress
from functools import lru_cache
from random import getrandbits
from select import select
from wsgiref.types import WSGIEnvironment

from msgspec import Struct

# Room for base64 and for the usual tracing ids, but not for a token.
_REQUEST_ID = re.compile(r"[A-Za-z0-9._~+/=:;@|-]{1,128}")

NOT_DELIVERED = 499
"""Stands for the status of an answer that the client did not take in full, as in nginx."""


class Answered(Struct, gc=False):
    """What the log and the metrics know of a request."""

    request_id: str
    method: str = "other"
    route: str = "other"
    status: int = 500
    seconds: float = 0
    size: int = 0
    code: str | None = None
    """The problem's, for an error."""
    cache: str | None = None
    """`hit` or `miss`, on a route that is cached."""


def request_id(environ: WSGIEnvironment) -> str:
    """The caller's id, if it is plain enough for a log and a header, or else a new one."""
    given: str | None = environ.get("HTTP_X_REQUEST_ID")
    return given if given and _REQUEST_ID.fullmatch(given) else f"{getrandbits(64):016x}"


def write_line(answered: Answered) -> None:
    """A line that cannot be written at once is dropped: no request fails or waits for the log."""
    line = (
        f"time={_timestamp(int(time.time()))} request_id={answered.request_id} "
        f"method={answered.method} route={answered.route} status={answered.status} "
        f"ms={answered.seconds * 1000:.1f} bytes={answered.size}"
    )
    if answered.code:
        line += f" code={answered.code}"
    if answered.cache:
        line += f" cache={answered.cache}"
    if sys.stderr and not _is_blocked():
        with suppress(OSError, ValueError):
            sys.stderr.write(line + "\n")


def never_wait() -> None:
    """Have warnings and errors dropped too, while the log takes nothing."""
    for name in ("referee", "gunicorn.error"):
        logging.getLogger(name).addFilter(_can_be_written)


def _can_be_written(_: logging.LogRecord) -> bool:
    return not _is_blocked()


def _is_blocked() -> bool:
    try:
        return not select((), (sys.stderr,), (), 0)[1]
    except (OSError, ValueError, TypeError):  # It is no real file, or this is Windows.
        return False


@lru_cache(1)
def _timestamp(second: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(second))
