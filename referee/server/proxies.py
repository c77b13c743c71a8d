"""What trusted proxies say of a request: whose it is, and under which path it came."""

import logging
import mmap
import re
from urllib.parse import unquote
from wsgiref.types import WSGIEnvironment

# Some proxies add the client's port, which changes with every connection.
_PORT = re.compile(r"^(?:\[(.*)\](?::\d+)?|([^:]*):\d+)$")
_LONGEST_PREFIX = 200
_SHARED_LIMITS = (
    "Warning: a request says that it came through a proxy, but is counted by the proxy's address, "
    "so all clients behind it share one limit on requests and new matches. REFEREE_PROXY_COUNT is "
    "%d: set it to the number of your proxies, and have each append to X-Forwarded-For."
)


class Clients:
    """Whom a request is counted against."""

    def __init__(self, proxy_count: int) -> None:
        self._proxy_count = proxy_count
        self._warned = mmap.mmap(-1, 1)  # The workers share it, as it is mapped before they fork.

    def address(self, environ: WSGIEnvironment) -> str:
        """The one that the outermost trusted proxy saw. What stands before it may be forged."""
        if count := self._proxy_count:
            hops = environ.get("HTTP_X_FORWARDED_FOR", "").split(",")
            if len(hops) >= count and (address := hops[-count].strip()):
                return _PORT.sub(r"\1\2", address[:64])
        is_forwarded = "HTTP_X_FORWARDED_FOR" in environ or "HTTP_FORWARDED" in environ
        if is_forwarded and not self._warned[0]:
            self._warned[0] = 1
            logging.getLogger("referee").warning(_SHARED_LIMITS, count)
        return str(environ.get("REMOTE_ADDR", ""))


def path_prefix(environ: WSGIEnvironment, proxy_count: int) -> str:
    """The path that the referee is served under. No link that begins with it leaves this host."""
    prefix = environ.get("SCRIPT_NAME", "")
    if proxy_count and (forwarded := environ.get("HTTP_X_FORWARDED_PREFIX")):
        outermost = forwarded.split(",")[-proxy_count:][0]
        prefix = unquote(outermost.strip()[:_LONGEST_PREFIX], "latin-1")
    return prefix and "".join(f"/{part}" for part in prefix.split("/") if part)
