"""Bodies, within bounds on their size and on the worker's memory.

Large ones wait on disk, so that thousands of slow clients cannot fill the memory.
"""

import logging
from collections.abc import Iterable
from contextlib import suppress
from io import BytesIO
from tempfile import TemporaryFile
from typing import IO
from wsgiref.types import WSGIEnvironment
from wsgiref.util import FileWrapper

from referee.core.errors import RefereeError
from referee.runtime.queue import Busy
from schemas.limits import BODY_BYTES

SMALL_BYTES = 64 * 1024
HELD_ANSWER_BYTES = 256 * 1024

log = logging.getLogger("referee")


def too_large() -> RefereeError:
    return RefereeError("too_large", f"The limit for a body is 2 MiB ({BODY_BYTES} bytes).")


def timed_out() -> RefereeError:
    return RefereeError("request_timeout", "The body did not arrive in full, or not in time.")


def receive(environ: WSGIEnvironment) -> IO[bytes]:
    """A request's whole body: a `BytesIO` if it is small, and otherwise a file."""
    length = _declared_length(environ)
    data = _read(environ, length, 0)
    if len(data) <= SMALL_BYTES:
        return BytesIO(data)
    spool = None
    try:
        spool = TemporaryFile()  # noqa: SIM115 (the request closes it)
        while data:
            if spool.tell() + len(data) > BODY_BYTES:
                raise too_large()
            spool.write(data)
            data = _read(environ, length, spool.tell())
        spool.seek(0)
    except (OSError, RefereeError) as error:
        _discard(spool)
        if isinstance(error, RefereeError):
            raise
        log.warning("The temporary folder takes no request body: %s.", error.strerror)
        raise Busy("The referee has no room for a body this large.") from None
    return spool


def parked(answer: bytes) -> Iterable[bytes]:
    """A large answer on disk, or where it is if the disk will not have it."""
    file = None
    try:
        file = TemporaryFile()  # noqa: SIM115 (the server closes the wrapper)
        file.write(answer)
        file.seek(0)
    except OSError:
        _discard(file)
        return [answer]
    return FileWrapper(file, SMALL_BYTES)


def _discard(file: IO[bytes] | None) -> None:
    if file is not None:
        with suppress(OSError):  # Closing tries once more to write what did not fit.
            file.close()


def _declared_length(environ: WSGIEnvironment) -> int | None:
    """None for a chunked body. The server has checked that the header is a number."""
    if not environ.get("CONTENT_LENGTH"):
        return None if environ.get("wsgi.input_terminated") else 0
    length = int(environ["CONTENT_LENGTH"])
    if length > BODY_BYTES:
        raise too_large()
    return length


def _read(environ: WSGIEnvironment, length: int | None, done: int) -> bytes:
    size = SMALL_BYTES + 1 if length is None else min(SMALL_BYTES + 1, length - done)
    try:
        data: bytes = environ["wsgi.input"].read(size)
    except TimeoutError:
        raise timed_out() from None
    except Exception:  # Each server has errors of its own for a broken stream.
        raise RefereeError("bad_request", "The body's chunks are broken or incomplete.") from None
    if length is not None and len(data) < size:
        raise timed_out()
    return data
