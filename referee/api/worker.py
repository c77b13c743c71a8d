"""A gunicorn worker on which no slow client can hold a thread, or the main loop, for long."""

import logging
import socket
import time
from contextlib import suppress
from typing import Any

from gunicorn import util
from gunicorn.workers.gthread import ThreadWorker

from referee.api import heap
from referee.api.problems import PROBLEM, problem_reply
from referee.core.errors import RefereeError

READ_SECONDS = 10
WRITE_SECONDS = 40
_LINGER_SECONDS = 2
_SWEEP_SECONDS = 0.5
_TRIM_SECONDS = 2


class Worker(ThreadWorker):  # type: ignore[misc]
    def init_process(self) -> None:
        self._busy_since: dict[Any, float] = {}
        self._next_sweep = self._next_trim = 0.0
        util.write_error = _write_problem  # gunicorn's own is HTML, and it has no hook for this.
        self.log.error_log.addFilter(_without_quotes)
        heap.prepare()
        super().init_process()

    def handle(self, conn: Any) -> Any:
        self._busy_since[conn] = time.monotonic()
        try:
            keep = super().handle(conn)
            if keep is False:
                _linger(conn.sock)
            return keep
        finally:
            del self._busy_since[conn]

    def wait_for_and_dispatch_events(self, timeout: float) -> None:
        super().wait_for_and_dispatch_events(min(timeout, _SWEEP_SECONDS))
        now = time.monotonic()
        if now >= self._next_sweep:
            self._next_sweep = now + _SWEEP_SECONDS
            self._cut_off_slow_clients(now)
        if now >= self._next_trim:
            self._next_trim = now + _TRIM_SECONDS
            heap.release_holes()

    def _cut_off_slow_clients(self, now: float) -> None:
        # Shutting a socket down wakes the thread that waits on it.
        for conn, since in self._busy_since.copy().items():
            if now - since > READ_SECONDS:
                with suppress(OSError):
                    conn.sock.shutdown(
                        socket.SHUT_RDWR if now - since > WRITE_SECONDS else socket.SHUT_RD
                    )


def _without_quotes(record: logging.LogRecord) -> bool:
    """gunicorn quotes what it cannot read as HTTP, and that may be a body with a token."""
    if str(record.msg).startswith("Invalid request from"):
        record.msg = str(record.msg).partition(": ")[0]
    return True


def _linger(client: socket.socket) -> None:
    """Let the client read its answer and hang up. gunicorn would wait for that in its main loop."""
    deadline = time.monotonic() + _LINGER_SECONDS
    with suppress(OSError):
        client.shutdown(socket.SHUT_WR)
        while (left := deadline - time.monotonic()) > 0:
            client.settimeout(left)
            if not client.recv(65536):
                break
    with suppress(OSError):
        client.shutdown(socket.SHUT_RD)


def _write_problem(client: socket.socket, status: int, reason: str, _: str) -> None:
    code = "internal_error" if status == 500 else "bad_request"
    body = problem_reply(RefereeError(code, f"The request cannot be read: {reason}."), status).body
    head = (
        f"HTTP/1.1 {status} {reason}\r\nConnection: close\r\n"
        f"Content-Type: {PROBLEM}\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    util.write_nonblock(client, head.encode("latin-1") + body)
