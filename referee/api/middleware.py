"""The Flask app, with what every request passes through, whatever its route.

Our own checks come after the `before_request` hooks, so a host's hook sees every request.
"""

import re
import time
from collections.abc import Iterable, Iterator
from functools import cached_property
from http import HTTPStatus
from io import BytesIO
from typing import IO, Any
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIEnvironment

import flask
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import MethodNotAllowed
from werkzeug.routing import MapAdapter

from referee.core.errors import TryLater
from referee.runtime.rate_limit import RateLimiter
from referee.server import bodies
from referee.server.compression import compress
from referee.server.cors import CORS_HEADERS, PREFLIGHT_HEADERS, is_preflight
from referee.server.log import NOT_DELIVERED, Answered, never_wait, request_id, write_line
from referee.server.metrics import Metrics
from referee.server.proxies import Clients, path_prefix
from referee.server.server_logs import hide_paths

_ANSWERED = "referee.answered"
_ABOUT_MATCHES = re.compile("/v1((/games/[^/]+)?/matches|/webhook)")
_ADDRESS = (
    "REQUEST_METHOD",
    "wsgi.url_scheme",
    "HTTP_HOST",
    "SERVER_NAME",
    "SERVER_PORT",
    "SCRIPT_NAME",
    "PATH_INFO",
)
_ADDRESSES_KEPT = 256
_METHODS = frozenset({"GET", "HEAD", "POST", "OPTIONS", "PUT", "PATCH", "DELETE"})
_CACHE_STATUS = {"hit": "referee; hit", "miss": "referee; fwd=miss"}
_STATUS_LINES = {status.value: f"{status.value} {status.phrase}" for status in HTTPStatus}
_ALWAYS = [*CORS_HEADERS, ("X-Content-Type-Options", "nosniff")]


class Request(flask.Request):
    _received: IO[bytes] | None = None

    @property
    def stream(self) -> IO[bytes]:
        """The body, received in full and within the limits, whoever asks for it first."""
        if self._received is None:
            self._received = bodies.receive(self.environ)
        return self._received

    @property
    def is_large(self) -> bool:
        return not isinstance(self.stream, BytesIO)

    def read_body(self) -> bytes:
        self.stream.seek(0)  # A host's hook may have read it.
        return self.stream.read()

    @property
    def answered(self) -> Answered:
        answered: Answered = self.environ.get(_ANSWERED) or Answered("")  # A test context has none.
        return answered

    @property
    def prefix(self) -> str:
        """What every link to this server begins with."""
        return quote(self.script_root)

    def close(self) -> None:
        super().close()
        if self._received is not None:
            self._received.close()


def current_request() -> Request:
    """The object behind Flask's `request`, whose proxy costs a microsecond at every use."""
    return flask.request._get_current_object()  # type: ignore[attr-defined, no-any-return]


def _address_of(environ: WSGIEnvironment) -> tuple[object, ...]:
    return tuple(map(environ.get, _ADDRESS))


class App(flask.Flask):
    request_class = Request

    def __init__(self, proxy_count: int, limiter: RateLimiter | None) -> None:
        super().__init__("referee", static_folder=None)
        self.url_map.merge_slashes = False
        self._adapters: dict[tuple[object, ...], MapAdapter | None] = {}
        self.metrics = Metrics()
        never_wait()
        hide_paths()
        self._proxy_count, self._limiter = proxy_count, limiter
        self._clients = Clients(proxy_count)

    def wsgi_app(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began, answered = time.perf_counter(), Answered(request_id(environ))
        environ[_ANSWERED] = answered
        environ["SCRIPT_NAME"] = path_prefix(environ, self._proxy_count)

        def start(status: str, headers: list[tuple[str, str]], *more: Any) -> Any:
            answered.status, answered.seconds = int(status[:3]), time.perf_counter() - began
            headers = [*headers, *_ALWAYS, ("X-Request-Id", answered.request_id)]
            if answered.cache:
                headers.append(("Cache-Status", _CACHE_STATUS[answered.cache]))
            self.metrics.count_request(answered)
            return start_response(_STATUS_LINES.get(answered.status, status), headers, *more)

        return _Delivery(super().wsgi_app(environ, start), answered)

    def create_url_adapter(self, request: flask.Request | None) -> MapAdapter | None:
        """Binding the routes to an address costs as much as a move, and addresses repeat."""
        if request is None or request.query_string or "HTTP_UPGRADE" in request.environ:
            return super().create_url_adapter(request)
        address = _address_of(request.environ)
        if (adapter := self._adapters.get(address)) is None:
            if len(self._adapters) >= _ADDRESSES_KEPT:
                self._adapters.clear()
            adapter = self._adapters[address] = super().create_url_adapter(request)
        return adapter

    def dispatch_request(self) -> ResponseReturnValue:
        request = current_request()
        if is_preflight(request.environ):
            return self.response_class(status=204, headers=PREFLIGHT_HEADERS)
        if request.path.startswith("/v1"):
            self.count_against(self._limiter, request)
        if request.url_rule:
            request.stream  # noqa: B018 (the limits hold also for a route that reads no body)
        return super().dispatch_request()

    def count_against(self, limiter: RateLimiter | None, request: Request) -> None:
        if limiter is None:
            return
        seconds = limiter.retry_after(self._clients.address(request.environ))
        if seconds is not None:
            detail = f"The limit is {limiter.limit}. Ask again in {seconds} s."
            raise TryLater("rate_limited", detail, seconds)

    def process_response(self, response: flask.Response) -> flask.Response:
        request, response = current_request(), super().process_response(response)
        answered = request.answered
        answered.route = self._route_of(request)
        if request.method in _METHODS:
            answered.method = request.method
        if _ABOUT_MATCHES.match(request.path):
            response.headers["Cache-Control"] = "no-store"
        if response.is_sequence:
            body = response.get_data()
            body = compress(response, body, request.environ.get("HTTP_ACCEPT_ENCODING"))
            answered.size = len(body)
            if len(body) > bodies.HELD_ANSWER_BYTES:
                response.response = bodies.parked(body)
        return response

    def log_exception(self, exc_info: Any) -> None:
        """Flask's own line has the path."""
        self.logger.error("A request failed.", exc_info=exc_info)

    def _route_of(self, request: Request) -> str:
        if request.url_rule:
            return request.url_rule.rule
        wrong_method = isinstance(request.routing_exception, MethodNotAllowed)
        return request.path if wrong_method and request.path in self._routes else "other"

    @cached_property
    def _routes(self) -> set[str]:
        return {rule.rule for rule in self.url_map.iter_rules()}


class _Delivery:
    """An answer on its way. It is logged once it is known whether the client took it."""

    def __init__(self, chunks: Iterable[bytes], answered: Answered) -> None:
        self._chunks, self._answered, self._logged = chunks, answered, False

    def __iter__(self) -> Iterator[bytes]:
        for chunk in self._chunks:  # noqa: UP028 (`yield from` would close them a second time)
            yield chunk
        self._logged = True
        write_line(self._answered)

    def close(self) -> None:
        if not self._logged:
            self._logged, self._answered.status = True, NOT_DELIVERED
            write_line(self._answered)
        if hasattr(self._chunks, "close"):
            self._chunks.close()
