"""Databases, servers and matches to measure with."""

import json
import sys
import tempfile
from collections.abc import Callable
from contextlib import AbstractContextManager
from shutil import which
from typing import Any

from benchmarks.load import path_of, run_wrk
from benchmarks.postgres import HINT, Postgres, initdb_candidates
from benchmarks.report import heading
from benchmarks.servers import PLAYER_KEY, Server, gunicorn
from referee.core.rules.protocol import AnyRules

MATCHES = 200
SETUP = {"players": ["Ann", "Bob"]}

Table = tuple[Callable[[str, str], None], str, *tuple[str, ...]]
"""What prints its rows, given a database's name and URL; its title; and its other columns."""


def on_each_database(*tables: Table) -> None:
    initdb = next(filter(None, map(which, initdb_candidates())), None)
    if initdb is None:
        sys.exit(f"The benchmarks need PostgreSQL: {HINT}")
    with Postgres(initdb) as postgres, tempfile.TemporaryDirectory() as folder:
        for rows, title, *columns in tables:
            heading(title, "Database", *columns)
            rows("SQLite", f"sqlite:///{folder}/{rows.__name__}")
            rows("PostgreSQL", postgres.new_database())


def keeping(url: str, workers: int = 2, **settings: str) -> AbstractContextManager[Server]:
    settings |= {"DATABASE_URL": url, "REFEREE_NEW_MATCH_LIMIT": "off"}
    return gunicorn("wsgi:app", workers, **settings)


def new_match(server: Server, game: AnyRules, host: str = PLAYER_KEY, **request: object) -> Any:
    """One key holds all seats."""
    new = server.post(path_of(game, "matches"), {"setup": SETUP, **request}, host)
    join = path_of(game, f"matches/{new['match']['match_id']}/join")
    return [server.post(join, {"invite": each["invite"]}) for each in new["invites"]][-1]


def match_path(match: Any, more: str = "") -> str:
    return f"/v1/games/{match['position']['game']}/matches/{match['match_id']}{more}"


def move_on(server: Server, match: Any) -> Any:
    """With its first legal move."""
    now = match["position"]
    return server.post(
        match_path(match, "/moves"), {"ply": now["ply"], "moves": now["legal_moves"][:1]}
    )


def moves_a_second(server: Server, game: AnyRules, games: list[Any], seconds: int = 1) -> float:
    """In these matches, or games with tokens."""
    lines = [json.dumps(each, separators=(",", ":")) for each in games]
    return run_wrk(
        server, "play.lua", path_of(game, "").rstrip("/"), lines, seconds, PLAYER_KEY
    ).rate
