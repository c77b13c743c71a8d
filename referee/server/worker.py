"""gunicorn's gevent worker, with deadlines for slow clients, and problems for broken HTTP."""

import gc
import resource
import signal
import time
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext, suppress
from http import HTTPStatus
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import gevent
import msgspec
from gunicorn.http import errors
from gunicorn.workers.ggevent import GeventWorker

from referee.core.errors import RefereeError
from referee.server.bodies import SMALL_BYTES
from referee.server.connection import Connection
from referee.server.problems import PROBLEM, cause_of, problem

_WATCH_SECONDS = 0.1
_LAST_CALL_SECONDS = 0.5
_OWN_FILES = 100
_STATUSES = {
    errors.ForbiddenProxyRequest: HTTPStatus.FORBIDDEN,
    errors.ExpectationFailed: HTTPStatus.EXPECTATION_FAILED,
    errors.LimitRequestLine: HTTPStatus.REQUEST_URI_TOO_LONG,
    errors.LimitRequestHeaders: HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE,
    errors.UnsupportedTransferCoding: HTTPStatus.NOT_IMPLEMENTED,
}


class Worker(GeventWorker):  # type: ignore[misc]
    def init_process(self) -> None:
        # Patching takes a while, and a signal to stop would be lost until it is done.
        signal.signal(signal.SIGTERM, self.handle_exit)
        files = _allow_files(self.cfg.worker_connections + _OWN_FILES)
        self.worker_connections = files - min(_OWN_FILES, files // 2)
        super().init_process()

    def run(self) -> None:
        # The tables and schemas live for ever, and requests make few cycles.
        gc.freeze()
        gc.set_threshold(10_000)
        # gunicorn reads some twenty settings for each request, each through a failed look-up.
        self.cfg.__dict__.update({name: each.get() for name, each in self.cfg.settings.items()})
        self._connections: set[Connection] = set()
        self._app = self.wsgi  # type: ignore[has-type]
        self.wsgi = self._answer
        gevent.spawn(self._hang_up_when_stopping)
        super().run()

    def handle(self, listener: Any, client: Any, address: Any) -> None:
        self._connections.add(connection := Connection(client))
        try:
            super().handle(listener, connection, address)
        finally:
            self._connections.remove(connection)

    def timeout_ctx(self) -> AbstractContextManager[None]:
        return nullcontext()  # The connection keeps the time.

    def handle_request(
        self, listener: Any, request: Any, connection: Connection, address: Any
    ) -> None:
        connection.await_body(request)
        try:
            super().handle_request(listener, request, connection, address)
        finally:
            connection.flush()
        connection.await_request(self.cfg.keepalive)

    def handle_error(self, request: Any, client: Connection, address: Any, error: Any) -> None:
        """gunicorn's own answer is HTML, and its log line quotes what may be a token."""
        if isinstance(error, errors.ConfigurationProblem):
            body = problem(RefereeError("not_found", "Nothing is outside the path SCRIPT_NAME."))
        elif isinstance(error, errors.ParseException):
            status = _STATUSES.get(type(error), HTTPStatus.BAD_REQUEST)
            detail = f"The request cannot be read: {status.phrase}."
            body = problem(RefereeError("bad_request", detail), status.value)
            self.log.warning("A request is not HTTP: %s", type(error).__name__)
        elif isinstance(error, Exception):
            body = problem(cause_of(error))
        else:
            return  # The worker is being stopped.
        encoded = msgspec.json.encode(body)
        head = (
            f"HTTP/1.1 {body['status']} {body['title']}\r\nConnection: close\r\n"
            f"Content-Type: {PROBLEM}\r\nContent-Length: {len(encoded)}\r\n\r\n"
        )
        client.must_linger = True
        client.await_reader()
        with suppress(OSError):
            client.sendall(head.encode())
            client.sendall(encoded)

    def _answer(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        connection: Connection = environ["gunicorn.socket"]
        answer: Iterable[bytes] = self._app(environ, start_response)
        if not _skip_unread_body(connection):
            connection.must_linger = True
        if connection.must_linger or not self.alive:
            connection.request.force_close()  # The head is not sent yet, and will say so.
        connection.await_reader()
        return answer

    def _hang_up_when_stopping(self) -> None:
        """gunicorn would wait for idle connections as if they had a request under way."""
        while True:
            gevent.sleep(_WATCH_SECONDS)
            if not self.alive:
                for connection in list(self._connections):
                    since = connection.idle_since
                    if since is not None and time.monotonic() - since > _LAST_CALL_SECONDS:
                        connection.hang_up()


def _skip_unread_body(connection: Connection) -> bool:
    """Whether the connection is now at the start of another request."""
    body = connection.request.body
    if body.failed or connection.ended:
        return False
    connection.await_unread_body()
    try:
        return len(body.read(SMALL_BYTES + 1)) <= SMALL_BYTES and not connection.ended
    except (OSError, errors.ParseException):
        return False


def _allow_files(wanted: int) -> int:
    """Raise the limit on open files, which is often 1,024. Gives how many of `wanted` it allows."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < most:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
        except (OSError, ValueError):
            return soft
    return most
