"""A plain static host, on a free port. It compresses nothing and lets nothing be cached."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread
from typing import Any


class StaticHost(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.sent: list[tuple[str, int]] = []
        """The path and the size of each answer."""
        self.is_down = False
        self.sends_wasm = Event()
        """While this is clear, the largest file waits."""
        self.sends_wasm.set()


class _Handler(SimpleHTTPRequestHandler):
    server: StaticHost

    def do_GET(self) -> None:
        if "/wasm-" in self.path:
            self.server.sends_wasm.wait()
        if not self.server.is_down:
            with suppress(ConnectionError):
                super().do_GET()

    def send_header(self, keyword: str, value: str) -> None:
        if keyword == "Content-Length":
            self.server.sent.append((self.path, int(value)))
            super().send_header("Cache-Control", "no-store")
        super().send_header(keyword, value)

    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def static_host(folder: Path) -> Iterator[StaticHost]:
    with StaticHost(folder) as host:
        Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host
        finally:
            host.sends_wasm.set()
            host.shutdown()
