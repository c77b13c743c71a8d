"""One signed POST, to an address that has been checked, within a fixed time."""

import re
import socket
import ssl
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from datetime import UTC, datetime
from functools import cache
from http.client import HTTPConnection

from standardwebhooks import Webhook

from referee import __version__
from referee.matches.webhooks.addresses import BadReceiver, Target

PATIENCE_SECONDS = 7

_FINAL_STATUS = re.compile(rb"HTTP/1\.[01] ([2-5][0-9][0-9])\b")
_MOST_LINES, _LONGEST_LINE = 100, 1024


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()


class Post:
    def __init__(self) -> None:
        self.began = time.monotonic()
        self._socket: socket.socket | None = None

    @property
    def is_late(self) -> bool:
        return time.monotonic() - self.began >= PATIENCE_SECONDS

    def cut_off(self) -> None:
        """From another thread. A timeout would not end a receiver that sends a byte at a time."""
        if self._socket:
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)

    def send(
        self, target: Target, addresses: Sequence[str], secret: str, id: str, body: str
    ) -> int:
        """The status of the answer, of which no more is read. Raises `OSError`."""
        sent_at = datetime.now(UTC).replace(microsecond=0)
        headers = {
            "Content-Type": "application/json",
            "Connection": "close",
            "User-Agent": f"referee/{__version__}",
            "webhook-id": id,
            "webhook-timestamp": str(int(sent_at.timestamp())),
            "webhook-signature": Webhook(secret).sign(id, sent_at, body),
        }
        with ExitStack() as stack:
            stream = self._socket = stack.enter_context(_connect(addresses, target.port))
            http = HTTPConnection(target.host, target.port)
            if target.is_secure:
                self._socket = stack.enter_context(stream.dup())  # TLS takes the first one over.
                stream = stack.enter_context(
                    _tls().wrap_socket(stream, server_hostname=target.host)
                )
                http.default_port = 443
            http.sock = stream
            http.request("POST", target.path, body.encode(), headers)
            answer = stack.enter_context(stream.makefile("rb"))
            # `getresponse` would take in megabytes of a stranger's headers.
            for _ in range(_MOST_LINES):
                if status := _FINAL_STATUS.match(answer.readline(_LONGEST_LINE)):
                    return int(status[1])
        raise BadReceiver("The receiver gave no answer in HTTP.")


def _connect(addresses: Sequence[str], port: int) -> socket.socket:
    *earlier, last = addresses[:4]
    for address in earlier:
        with suppress(OSError):
            return _connect_to(address, port, PATIENCE_SECONDS / 4)
    return _connect_to(last, port, PATIENCE_SECONDS)


def _connect_to(address: str, port: int, seconds: float) -> socket.socket:
    """`socket.create_connection` would look the address up again, for each attempt."""
    stream = socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET)
    try:
        stream.settimeout(seconds)
        stream.connect((address, port))
        stream.settimeout(PATIENCE_SECONDS)
        stream.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    except OSError:
        stream.close()
        raise
    return stream
