"""A client's socket, with deadlines that count only the time spent waiting for that client."""

import errno
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import gevent

T = TypeVar("T")
A = TypeVar("A")

READ_SECONDS = 10
WRITE_SECONDS = 30
_LINGER_SECONDS = 2
_UNREAD_BODY_SECONDS = 0.25
_SLICE_SECONDS = 0.25
_JOINED_BYTES = 64 * 1024


class Connection:
    """Stands in for the socket. It is idle, then reads a request, then writes an answer."""

    def __init__(self, client: socket.socket) -> None:
        self._socket = client
        self._head: bytes | None = None
        self._in_body = False
        self.request: Any = None
        self.ended = False
        """Whether the client has sent all that it will, or all that we will wait for."""
        self.must_linger = False
        self.await_request(READ_SECONDS)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._socket, name)

    def await_request(self, seconds: float) -> None:
        self.idle_since: float | None = time.monotonic()
        self._patience, self._in_body = seconds, False

    def await_body(self, request: Any) -> None:
        self.request, self.idle_since, self._in_body = request, None, True

    def await_unread_body(self) -> None:
        self._patience = min(self._patience, _UNREAD_BODY_SECONDS)

    def await_reader(self) -> None:
        self._patience, self._head = WRITE_SECONDS, b""

    def recv(self, size: int) -> bytes:
        try:
            data = (
                self._patiently(self._socket.recv, size)
                if self.idle_since is None
                else (self._first_bytes(size))
            )
        except OSError:
            self.ended = True
            if self._in_body:
                raise
            return b""  # There is no request to answer, so this is as good as a hang-up.
        self.ended = not data
        gevent.idle()  # Without this, a client that is never slow would starve the others.
        return data

    def sendall(self, data: bytes) -> None:
        """An answer's head waits for its body, since one write costs far less than two."""
        if self._head == b"":
            self._head = data
        elif self._head and len(data) <= _JOINED_BYTES:
            self._head += data
            self.flush()
        else:
            self.flush()
            self._write(data)

    def flush(self) -> None:
        head, self._head = self._head, None
        if head:
            self._write(head)

    def hang_up(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RD)

    def close(self) -> None:
        # Closing with bytes unread resets the connection, and the client may lose its answer.
        if self.must_linger:
            with suppress(OSError), gevent.Timeout(_LINGER_SECONDS, False):
                self._socket.shutdown(socket.SHUT_WR)
                self._socket.settimeout(None)
                while self._socket.recv(_JOINED_BYTES):
                    gevent.idle()
        self._socket.close()

    def _first_bytes(self, size: int) -> bytes:
        self._socket.settimeout(self._patience)
        try:
            data = self._socket.recv(size)
        except TimeoutError:
            self._socket.settimeout(0)  # They may have come while the worker was at work.
            data = self._socket.recv(size)
        self.idle_since, self._patience = None, READ_SECONDS
        return data

    def _write(self, data: bytes) -> None:
        left = memoryview(data)
        try:
            while left:
                left = left[self._patiently(self._socket.send, left) :]
        except TimeoutError:
            raise BrokenPipeError(errno.EPIPE, "The client reads too slowly.") from None

    def _patiently(self, call: Callable[[A], T], argument: A) -> T:
        """A wait that overruns its timeout has waited for the worker, and that part is free."""
        self._socket.settimeout(_SLICE_SECONDS)
        while self._patience > 0:
            began = time.monotonic()
            try:
                return call(argument)
            except TimeoutError:
                continue
            finally:
                self._patience -= min(time.monotonic() - began, _SLICE_SECONDS)
        raise TimeoutError
