"""Pages of any origin may call. There are no cookies, so every origin is as good as any other."""

from wsgiref.types import WSGIEnvironment

CORS_HEADERS = [
    ("Access-Control-Allow-Origin", "*"),
    (
        "Access-Control-Expose-Headers",
        "ETag, Retry-After, Cache-Status, X-Request-Id, Location, WWW-Authenticate",
    ),
]
PREFLIGHT_HEADERS = [
    ("Access-Control-Allow-Methods", "GET, POST, PUT, DELETE, *"),
    # The star does not cover Authorization.
    ("Access-Control-Allow-Headers", "Content-Type, If-None-Match, X-Request-Id, Authorization, *"),
    ("Access-Control-Max-Age", "86400"),
]


def is_preflight(environ: WSGIEnvironment) -> bool:
    """Whether a browser is asking if it may call."""
    return (
        environ["REQUEST_METHOD"] == "OPTIONS" and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in environ
    )
