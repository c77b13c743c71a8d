"""Putting a server under load with wrk."""

import itertools
import json
import resource
import socket
import subprocess
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.positions import whole_games
from benchmarks.servers import Server, program
from referee.core.rules.protocol import AnyRules

CONNECTIONS = 32  # With fewer, one worker often gets most of them.
_salts = itertools.count(1)


class Load(NamedTuple):
    requests: int
    rate: float
    p99_ms: float
    cpu_ms: float
    """The workers' CPU time for one request."""


def path_of(game: AnyRules, route: str) -> str:
    return f"/v1/games/{game.FACTS.id}/{route}"


def move_requests(server: Server, game: AnyRules) -> list[dict[str, Any]]:
    """One request for each position of the whole games, with the move that was played there."""
    requests = []
    for record in whole_games(game):
        token = server.post(path_of(game, "start"), record["setup"])["token"]
        for move in record["moves"]:
            requests.append({"token": token, "moves": [move]})
            token = server.post(path_of(game, "moves"), requests[-1])["token"]
    return requests


def load(
    server: Server, path: str, bodies: Sequence[object], seconds: int, *, fresh: bool = False
) -> Load:
    """If `fresh`, every body is new to the cache."""
    salt = [str(next(_salts))] if fresh else []
    return run_wrk(server, "load.lua", path, map(json.dumps, bodies), seconds, *salt)


def run_wrk(
    server: Server, script: str, path: str, lines: Iterable[str], seconds: int, *arguments: str
) -> Load:
    """The script gets a file with these lines, and then the arguments."""
    with tempfile.TemporaryDirectory() as folder:
        (data := Path(folder) / "data").write_text("\n".join(lines), encoding="utf-8")
        parts = (Path(__file__).with_name(name).read_text() for name in (script, "done.lua"))
        (whole := Path(folder) / script).write_text("".join(parts))
        options = ["-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "-s", str(whole)]
        url = f"http://127.0.0.1:{server.port}{path}"
        began = server.cpu_seconds()
        output = subprocess.check_output([program("wrk"), *options, url, "--", data, *arguments])
        cpu_ms = (server.cpu_seconds() - began) * 1000
    requests, microseconds, p99, failed = map(float, output.splitlines()[-1].split())
    if failed:
        raise RuntimeError(f"{failed:.0f} requests to {path} failed.")
    return Load(int(requests), requests / microseconds * 1e6, p99 / 1000, cpu_ms / max(requests, 1))


@contextmanager
def parked(server: Server, paths: Sequence[str], *, answered: bool) -> Iterator[None]:
    """Keep a connection open for each of these GETs, which may be `answered` first."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with ExitStack() as stack:
        clients = []
        for path in paths:
            clients.append(
                stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            )
            clients[-1].sendall(f"GET {path} HTTP/1.1\r\nHost: bench\r\n\r\n".encode())
        for client in clients if answered else ():
            client.recv(65536)
        yield


def metric(server: Server, name: str) -> float:
    lines = [line.split() for line in server.send("/metrics")[1].decode().splitlines()]
    return next((float(line[1]) for line in lines if line[0] == name), 0)


def cache_hits(server: Server) -> float:
    return metric(server, "referee_cache_hits_total")
