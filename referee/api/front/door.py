"""The outermost WSGI application."""

import time
from collections.abc import Container, Iterable
from http import HTTPStatus
from tempfile import TemporaryFile
from wsgiref.types import StartResponse, WSGIEnvironment
from wsgiref.util import FileWrapper

from referee.api.front.clients import CORS_HEADERS, preflight
from referee.api.front.compression import compress
from referee.api.front.observing import Observer, request_id
from referee.api.front.reply import ROUTE, Handler

_STATUS_LINES = {status.value: f"{status.value} {status.phrase}" for status in HTTPStatus}
_HELD_BYTES = 256 * 1024
_ALWAYS = [*CORS_HEADERS, ("X-Content-Type-Options", "nosniff")]


class Door:
    def __init__(self, handle: Handler, observer: Observer, known_paths: Container[str]) -> None:
        self._handle, self._observer, self._known_paths = handle, observer, known_paths

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began, id = time.perf_counter(), request_id(environ)
        # The front must see the method and the path that Flask's router will see.
        method = environ["REQUEST_METHOD"] = environ["REQUEST_METHOD"].upper()
        path = environ["PATH_INFO"] = "/" + environ.get("PATH_INFO", "").lstrip("/")
        reply = preflight(environ) or self._handle(environ)
        compress(reply, environ.get("HTTP_ACCEPT_ENCODING"))
        headers = reply.headers
        if reply.body:
            headers = [header for header in headers if header[0] != "Content-Length"]
            headers.append(("Content-Length", str(len(reply.body))))
        start_response(_STATUS_LINES[reply.status], [*headers, *_ALWAYS, ("X-Request-Id", id)])
        route = path if path in self._known_paths else environ.get(ROUTE, "other")
        self._observer.record(id, method, route, reply, time.perf_counter() - began)
        if method == "HEAD":
            return []
        return [reply.body] if len(reply.body) <= _HELD_BYTES else _from_disk(reply.body)


def _from_disk(body: bytes) -> Iterable[bytes]:
    """A large answer waits on disk, so that clients who read slowly cannot fill the memory."""
    file = TemporaryFile()  # noqa: SIM115 (the server closes the wrapper)
    file.write(body)
    file.seek(0)
    return FileWrapper(file, _HELD_BYTES // 4)
