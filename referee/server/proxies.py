"""What trusted proxies say of a request: whose it is, and under which path it came."""

import re
from urllib.parse import unquote
from wsgiref.types import WSGIEnvironment

# Some proxies add the client's port, which changes with every connection.
_PORT = re.compile(r"^(?:\[(.*)\](?::\d+)?|([^:]*):\d+)$")
_LONGEST_PREFIX = 200


def client_address(environ: WSGIEnvironment, proxy_count: int) -> str:
    """The address that the outermost trusted proxy saw. What stands before it may be forged."""
    if proxy_count:
        hops = environ.get("HTTP_X_FORWARDED_FOR", "").split(",")
        if len(hops) >= proxy_count and (address := hops[-proxy_count].strip()):
            return _PORT.sub(r"\1\2", address[:64])
    return str(environ.get("REMOTE_ADDR", ""))


def path_prefix(environ: WSGIEnvironment, proxy_count: int) -> str:
    """The path that the referee is served under. No link that begins with it leaves this host."""
    prefix = environ.get("SCRIPT_NAME", "")
    if proxy_count and (forwarded := environ.get("HTTP_X_FORWARDED_PREFIX")):
        outermost = forwarded.split(",")[-proxy_count:][0]
        prefix = unquote(outermost.strip()[:_LONGEST_PREFIX], "latin-1")
    return prefix and "".join(f"/{part}" for part in prefix.split("/") if part)
