"""Where Redis is and how to get in: a URL, read as redis-py reads it."""

import re
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from redis import Connection, RedisError, SSLConnection
from redis.connection import parse_url

from referee.runtime.per_process import per_process

# A URL is often shared with other programs. These options would break us, or mean nothing.
_IGNORED = {
    "decode_responses",
    "encoding",
    "encoding_errors",
    "health_check_interval",
    "max_connections",
    "protocol",
    "retry_on_error",
    "retry_on_timeout",
    "timeout",
}
_FORMS = "must look like redis://host:6379/0, rediss://host:6380/0 or unix:///path/redis.sock"
_READ_BYTES = 256 * 1024


class BadAddress(ValueError):
    """Says what is wrong with a URL, and repeats nothing of it."""


class RedisAddress:
    """What the URL says about TLS goes before `ca_file` and `verify`."""

    def __init__(self, url: str, ca_file: Path | None = None, verify: bool = True) -> None:
        given = _options(url)
        kind = given.pop("connection_class", Connection)
        # redis-py shares a TLS context within a class, and one from before gevent's patch fails.
        self._kind = per_process(lambda: type(kind.__name__, (kind,), {}))
        self._options: dict[str, Any] = {
            "protocol": 2,
            "driver_info": None,
            "socket_read_size": _READ_BYTES,
        }
        if kind is SSLConnection:
            self._options["ssl_ca_certs"] = ca_file and str(ca_file)
            self._options["ssl_cert_reqs"] = "required" if verify else "none"
        self._options |= {name: value for name, value in given.items() if name not in _IGNORED}
        self.timeout: float | None = given.get("socket_timeout")
        self.secrets: list[str] = [given[name] for name in given if name.endswith("password")]
        self.is_plain_tcp = kind is Connection
        try:
            self.connection(1)
        except (TypeError, ValueError, AttributeError, RedisError):
            raise BadAddress("has an option that is unknown, or not for its scheme") from None

    def connection(self, timeout: float, node: tuple[str, int] | None = None) -> Any:
        """One of redis-py's, not yet connected. `node` is another member of the same cluster."""
        options = self._options | {"socket_timeout": timeout, "socket_connect_timeout": timeout}
        if node is None:
            return self._kind()(**options)
        kind = Connection if options.pop("path", None) else self._kind()
        host = node[0] or options.get("host", "localhost")
        return kind(**options | {"host": host, "port": node[1]})


def _options(url: str) -> dict[str, Any]:
    # What follows such a mark would be lost, and what precedes it be logged as the host and port.
    if re.search(r"(#.*|\?[^=]*)@", url):
        raise BadAddress("must have the # or ? of its password percent-encoded")
    try:
        parts = urlsplit(url)
        options: dict[str, Any] = parse_url(url)  # type: ignore[no-untyped-call]
    except ValueError:
        raise BadAddress(f"{_FORMS}, with valid options") from None
    if parts.scheme == "unix":
        well_formed = bool(parts.path) and not parts.hostname
    else:
        well_formed = bool(parts.hostname and re.fullmatch(r"/?[0-9]*", parts.path))
    if not well_formed:
        raise BadAddress(_FORMS)
    if not 0 < options.get("socket_timeout", 1) <= 3600 or options.get("socket_read_size", 1) < 1:
        raise BadAddress("has an option that is out of range")
    return options
