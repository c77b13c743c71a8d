"""Which receivers the referee may call."""

import re
import socket
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import quote, urlsplit

ANY_PUBLIC = "*"

_PORTS = {"http": 80, "https": 443}
_HOST = re.compile(r"[a-z0-9_.-]+|[0-9a-f:.]+")
_UNICAST_6 = ip_network("2000::/3")
# What older Pythons take for global, and the address at which Azure's machines reach their host.
_NOT_PUBLIC = [
    ip_network(each)
    for each in ("192.0.0.0/24", "192.88.99.0/24", "168.63.129.16/32", "2002::/16", "3fff::/20")
]


class BadReceiver(Exception):
    """Its text is for the webhook's owner."""


class Target(NamedTuple):
    is_secure: bool
    host: str
    port: int
    path: str


def is_public(address: str) -> bool:
    """An IPv6 address that stands for an IPv4 one never is, whichever that may be."""
    parsed = ip_address(address)
    if isinstance(parsed, IPv6Address) and parsed not in _UNICAST_6:
        return False
    return (
        parsed.is_global and not parsed.is_multicast and all(parsed not in x for x in _NOT_PUBLIC)
    )


@lru_cache(1024)
def target_of(url: str) -> Target:
    with suppress(ValueError):
        parts = urlsplit(url)
        host = (parts.hostname or "").removesuffix(".").encode("idna").decode()
        is_plain = url.isprintable() and " " not in url and "@" not in parts.netloc
        if is_plain and parts.scheme in _PORTS and _HOST.fullmatch(host) and parts.port != 0:
            path = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
            port, escaped = parts.port or _PORTS[parts.scheme], quote(path, "%/?:@!$&'()*+,;=")
            return Target(parts.scheme == "https", host, port, escaped)
    raise BadReceiver("Must be a URL such as https://example.org/hook, with no user or password.")


def addresses_of(target: Target, allowed: Sequence[str]) -> list[str]:
    """Where to connect. Raises `BadReceiver`, or `OSError` if the name cannot be looked up."""
    is_listed = target.host in allowed
    if not is_listed and ANY_PUBLIC not in allowed:
        raise BadReceiver("This server does not call that host. It calls only those on its list.")
    found = socket.getaddrinfo(target.host, target.port, type=socket.SOCK_STREAM)
    addresses = list(dict.fromkeys(str(each[4][0]) for each in found))
    if not is_listed and not all(map(is_public, addresses)):
        raise BadReceiver("This server calls only hosts whose address is public.")
    return addresses
