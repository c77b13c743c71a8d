"""Where the settings say that matches are kept."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from referee.service.environment import BadSetting
from referee.service.settings import Settings

FILE = "matches.sqlite"
_KINDS = "postgresql://… or sqlite:///…"
_PASSWORD = re.compile("^([^:/@]*:)([^@?]*)(?=@)")


@dataclass(frozen=True)
class Off:
    why: str
    warn: bool = field(default=False, kw_only=True)


@dataclass(frozen=True)
class Server:
    options: dict[str, Any] = field(repr=False)
    """libpq's, for a PostgreSQL."""


Location = Path | Server


def locate(settings: Settings) -> Location | Off:
    url = settings.database_url
    if url is None and settings.secret_keys:
        # Such a host may be one of several, or lose its disk.
        return Off(f"REFEREE_SECRET_KEY is set and DATABASE_URL is not. Set that to {_KINDS}")
    if url is None:
        return settings.data_dir.absolute() / FILE
    scheme, _, rest = url.partition("://")
    kind = scheme.partition("+")[0].lower()
    if kind in ("postgres", "postgresql"):
        return _server(rest)
    return _file(url) if kind == "sqlite" else Off(f"DATABASE_URL is not {_KINDS}", warn=True)


def _server(address: str) -> Server:
    import psycopg.conninfo  # A host that keeps its matches in a file is spared its memory.

    # People paste a password with a / or a % in it, which libpq takes only encoded.
    address = _PASSWORD.sub(lambda found: found[1] + quote(unquote(found[2]), safe=""), address)
    try:
        options = psycopg.conninfo.conninfo_to_dict(f"postgresql://{address}")
    except (psycopg.Error, ValueError):
        raise _unreadable() from None
    if not re.fullmatch("[0-9,]*", str(options.get("port", ""))):
        raise _unreadable()
    return Server(options)


def _file(url: str) -> Path | Off:
    try:
        parts = make_url(url)
        if parts.host or not parts.database or parts.database == ":memory:":
            return Off("DATABASE_URL names no file, as sqlite:///matches.sqlite does", warn=True)
        return Path(parts.database).expanduser().absolute()
    except (ArgumentError, ValueError, RuntimeError):
        raise _unreadable() from None


def _unreadable() -> BadSetting:
    """The parser's own words may quote the password."""
    shapes = "postgresql://user:password@host:5432/name with libpq's options, or sqlite:///file"
    return BadSetting("DATABASE_URL", f"must look like {shapes}")
