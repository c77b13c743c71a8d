"""Which clients may ask: pages of any origin, and each address within its rate limit."""

import re
from wsgiref.types import WSGIEnvironment

from referee.api.front.reply import Handler, Reply
from referee.api.problems import problem_reply
from referee.core.errors import RefereeError
from referee.service.rate_limit import RateLimiter

# Some proxies add the client's port, which changes with every connection.
_PORT = re.compile(r"^(?:\[(.*)\](?::\d+)?|([^:]*):\d+)$")

# There are no cookies and no credentials, so every origin is as good as any other.
CORS_HEADERS = [
    ("Access-Control-Allow-Origin", "*"),
    ("Access-Control-Expose-Headers", "ETag, Retry-After, Cache-Status, X-Request-Id"),
]


def preflight(environ: WSGIEnvironment) -> Reply | None:
    """The answer to a browser that asks whether it may call."""
    if (
        environ["REQUEST_METHOD"] != "OPTIONS"
        or "HTTP_ACCESS_CONTROL_REQUEST_METHOD" not in environ
    ):
        return None
    headers = [
        ("Access-Control-Allow-Methods", "GET, POST"),
        (
            "Access-Control-Allow-Headers",
            "Content-Type, If-None-Match, X-Request-Id, Authorization, *",
        ),
        ("Access-Control-Max-Age", "86400"),
    ]
    return Reply(204, headers)


def client_address(environ: WSGIEnvironment, proxy_count: int) -> str:
    """The address that the outermost trusted proxy saw. What stands before it may be forged."""
    if proxy_count:
        hops = environ.get("HTTP_X_FORWARDED_FOR", "").split(",")
        if len(hops) >= proxy_count and (address := hops[-proxy_count].strip()):
            return _PORT.sub(r"\1\2", address[:64])
    return str(environ.get("REMOTE_ADDR", ""))


def rate_limiting(inner: Handler, limiter: RateLimiter, proxy_count: int) -> Handler:
    def handle(environ: WSGIEnvironment) -> Reply:
        if environ["PATH_INFO"].startswith("/v1"):
            seconds = limiter.retry_after(client_address(environ, proxy_count))
            if seconds is not None:
                detail = f"The limit is {limiter.limit}. Ask again in {seconds} s."
                reply = problem_reply(RefereeError("rate_limited", detail))
                reply.headers.append(("Retry-After", str(seconds)))
                return reply
        return inner(environ)

    return handle
