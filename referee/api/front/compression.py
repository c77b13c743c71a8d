"""Gzip for large answers."""

import zlib
from functools import lru_cache

from werkzeug.http import parse_accept_header

from referee.api.front.reply import Reply

MIN_BYTES = 1024
_LEVEL = 1  # Half the cost of the default level, for answers a little larger.
_GZIP_FORMAT = 31


@lru_cache(64)
def _accepts_gzip(accept_encoding: str) -> bool:
    return parse_accept_header(accept_encoding)["gzip"] > 0


def compress(reply: Reply, accept_encoding: str | None) -> None:
    if len(reply.body) < MIN_BYTES:
        return
    reply.headers.append(("Vary", "Accept-Encoding"))
    if accept_encoding and _accepts_gzip(accept_encoding):
        reply.body = zlib.compress(reply.body, _LEVEL, _GZIP_FORMAT)
        reply.headers.append(("Content-Encoding", "gzip"))
