"""Where the settings say that matches are kept."""

from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from referee.service.settings import BadSetting, Settings

FILE = "matches.sqlite"
_KINDS = "postgresql://… or sqlite:///…"


@dataclass(frozen=True)
class Off:
    why: str
    warn: bool = field(default=False, kw_only=True)


def locate(settings: Settings) -> URL | Off:
    if settings.database_url is None and settings.secret_keys:
        # Such a host may be one of several, or lose its disk.
        return Off(f"REFEREE_SECRET_KEY is set and DATABASE_URL is not. Set that to {_KINDS}")
    if settings.database_url is None:
        return URL.create("sqlite", database=str(settings.data_dir.absolute() / FILE))
    kind = settings.database_url.partition("://")[0].partition("+")[0].lower()
    if kind not in ("postgres", "postgresql", "sqlite"):
        return Off(f"DATABASE_URL is not {_KINDS}", warn=True)
    try:
        url = make_url(settings.database_url)
        if kind != "sqlite":
            return url.set(drivername="postgresql+psycopg")
        if url.host or url.database in (None, "", ":memory:"):
            return Off("DATABASE_URL names no file, as sqlite:///matches.sqlite does", warn=True)
        return URL.create("sqlite", database=str(Path(url.database or "").expanduser().absolute()))
    except (ArgumentError, ValueError, RuntimeError):
        problem = "must look like postgresql://user:password@host:5432/name, or sqlite:///file"
        raise BadSetting("DATABASE_URL", problem) from None
