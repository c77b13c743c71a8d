"""Reading a request's body within bounds on its size and on the worker's memory."""

import threading
from collections.abc import Container
from tempfile import SpooledTemporaryFile
from typing import IO
from wsgiref.types import WSGIEnvironment

from referee.api.front.reply import BODY, Handler, Reply
from referee.api.problems import problem_reply
from referee.api.reading import too_large
from referee.core.errors import RefereeError
from schemas.limits import BODY_BYTES

SMALL_BYTES = 64 * 1024


def reading_bodies(inner: Handler, paths: Container[str]) -> Handler:
    """A large body waits on disk, and a worker takes one at a time into memory."""
    one_at_a_time = threading.Lock()

    def handle(environ: WSGIEnvironment) -> Reply:
        if environ["REQUEST_METHOD"] != "POST" or environ["PATH_INFO"] not in paths:
            return inner(environ)
        try:
            length = _declared_length(environ)
            if length is not None and length <= SMALL_BYTES:
                environ[BODY] = _read(environ, length, exactly=True)
                return inner(environ)
            with SpooledTemporaryFile(SMALL_BYTES) as spool:
                _copy(environ, length, spool)
                with one_at_a_time:
                    environ[BODY] = spool.read()
                    try:
                        return inner(environ)
                    finally:
                        del environ[BODY]
        except RefereeError as error:
            return problem_reply(error)

    return handle


def _declared_length(environ: WSGIEnvironment) -> int | None:
    """None for a chunked body. The server has checked that the header is a number."""
    if not environ.get("CONTENT_LENGTH"):
        return None if environ.get("wsgi.input_terminated") else 0
    length = int(environ["CONTENT_LENGTH"])
    if length > BODY_BYTES:
        raise too_large()
    return length


def _read(environ: WSGIEnvironment, size: int, *, exactly: bool) -> bytes:
    try:
        data: bytes = environ["wsgi.input"].read(size)
    except Exception:  # Each server has errors of its own for a broken stream.
        raise RefereeError("bad_request", "The body's chunks are broken or incomplete.") from None
    if exactly and len(data) < size:
        raise RefereeError("request_timeout", "The body did not arrive in full, or not in time.")
    return data


def _copy(environ: WSGIEnvironment, length: int | None, spool: IO[bytes]) -> None:
    wanted = BODY_BYTES + 1 if length is None else length
    while (size := min(SMALL_BYTES, wanted - spool.tell())) and (
        data := _read(environ, size, exactly=length is not None)
    ):
        spool.write(data)
    if spool.tell() > BODY_BYTES:
        raise too_large()
    spool.seek(0)
