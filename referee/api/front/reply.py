"""A whole answer, which the layers of the front hand to each other."""

from collections.abc import Callable
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from msgspec import Struct

# Keys that the referee adds to the WSGI environment.
BODY = "referee.body"
ROUTE = "referee.route"
CODE = "referee.code"


class Reply(Struct, gc=False):
    status: int
    headers: list[tuple[str, str]]
    body: bytes = b""
    code: str | None = None
    """The problem's code, for an error."""
    cache: str | None = None
    """`hit` or `miss`, on a route that is cached."""


Handler = Callable[[WSGIEnvironment], Reply]


def handler_of(app: WSGIApplication) -> Handler:
    """Run a WSGI application to its end."""

    def handle(environ: WSGIEnvironment) -> Reply:
        reply = Reply(500, [])

        def start_response(status: str, headers: list[tuple[str, str]], _: Any = None) -> Any:
            reply.status, reply.headers = int(status[:3]), headers

        chunks = app(environ, start_response)
        try:
            reply.body = b"".join(chunks)
        finally:
            if hasattr(chunks, "close"):
                chunks.close()
        reply.code = environ.get(CODE)
        return reply

    return handle
