"""Gzip for large answers."""

import zlib
from functools import lru_cache

from werkzeug import Response
from werkzeug.http import parse_accept_header

MIN_BYTES = 1024
_LEVEL = 1  # Half the cost of the default level, for answers a little larger.
_GZIP_FORMAT = 31


@lru_cache(64)
def _accepts_gzip(accept_encoding: str) -> bool:
    return parse_accept_header(accept_encoding)["gzip"] > 0


def compress(response: Response, body: bytes, accept_encoding: str | None) -> bytes:
    """Gzip a response that has this body, if the client asks. Gives the body that it then has."""
    if len(body) < MIN_BYTES:
        return body
    response.headers.add("Vary", "Accept-Encoding")
    wanted = accept_encoding and _accepts_gzip(accept_encoding)
    if wanted and "Content-Encoding" not in response.headers:
        response.set_data(body := zlib.compress(body, _LEVEL, _GZIP_FORMAT))
        response.headers.add("Content-Encoding", "gzip")
    return body
