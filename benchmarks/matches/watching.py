"""What spectators cost the server, and the players of that match and of others."""

import asyncio
import json
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from statistics import median
from typing import Any, TypeVar

from benchmarks.load import path_of
from benchmarks.matches.setting_up import (
    MATCHES,
    SETUP,
    keeping,
    match_path,
    move_on,
    moves_a_second,
    new_match,
    on_each_database,
)
from benchmarks.report import row
from benchmarks.servers import Server
from referee.games import rocket

T = TypeVar("T")

CROWD, PLIES, PICTURE_LOOPS, TURNS = 500, 4_000, 16, 8
_STRANGER = "the-key-of-somebody-without-a-seat"


@contextmanager
def _repeating(work: Callable[[], T], pause: float, threads: int = 1) -> Iterator[list[T]]:
    """All that `work` gives while the block runs."""
    results: list[T] = []
    done = threading.Event()

    def repeat() -> None:
        while not done.wait(pause):
            results.append(work())

    with ThreadPoolExecutor(threads) as pool:
        running = [pool.submit(repeat) for _ in range(threads)]
        try:
            yield results
        finally:
            done.set()
    for each in running:
        each.result()


async def _get(server: Server, path: str) -> int:
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    head = "Host: bench\r\nAccept-Encoding: gzip\r\nConnection: close"
    writer.write(f"GET {path} HTTP/1.1\r\n{head}\r\n\r\n".encode())
    status = int((await reader.readline()).split()[1])
    while await reader.read(65536):
        pass
    writer.close()
    return status


def _crowd_gets(server: Server, paths: list[str]) -> Counter[int]:
    """The statuses, when each of a crowd asks for these paths in turn."""

    async def one() -> list[int]:
        return [await _get(server, path) for path in paths]

    async def all_of_them() -> list[list[int]]:
        return await asyncio.gather(*(one() for _ in range(CROWD)))

    return Counter(status for each in asyncio.run(all_of_them()) for status in each)


def _long_match(server: Server) -> Any:
    steel = {"type": "take_token", "city": "derby", "good": "steel"}
    placed = [{"type": "place_station", "hex": hex} for hex in ("C4", "K7")]
    ways = [("C4", "C5"), ("C5", "C4"), ("K7", "K8"), ("K8", "K7")]
    idling = [{"type": "move_station", "from_hex": a, "hex": b} for a, b in ways] * (PLIES // 4 - 1)
    body = {"ply": 0, "moves": [placed[0], steel, steel, placed[1], *idling]}
    return server.post(match_path(new_match(server, rocket), "/moves"), body)


def _history(name: str, url: str) -> None:
    with keeping(url) as server:
        other = match_path(new_match(server, rocket))
        time.sleep(3)
        at_rest, path = server.whole_megabytes(), match_path(_long_match(server), "?since=-1")
        with (
            _repeating(server.whole_megabytes, 0.2) as megabytes,
            _repeating(lambda: server.another_client().send(other)[2], 0.05) as waits,
        ):
            statuses = _crowd_gets(server, [path])
    memory = (f"{each:.0f} MB" for each in (at_rest, max(megabytes)))
    row(name, *memory, f"{max(waits) * 1000:,.0f} ms", CROWD - statuses[200])


def _turns(server: Server, match: Any) -> tuple[list[float], int]:
    """The seconds that the computer takes over each turn, and the suggestions that were refused."""
    seconds, refused = [], 0
    position = server.post(path_of(rocket, "start"), SETUP)
    for _ in range(TURNS):
        while (match := move_on(server, match))["position"]["to_act"] == "Ann":
            pass
        began = time.perf_counter()
        while match["position"]["to_act"] == "Bob":
            match = json.loads(
                server.send(match_path(match, f"?after={match['revision']}&wait=25"))[1]
            )
        seconds.append(time.perf_counter() - began)
        body = {"token": position["token"], "moves": position["legal_moves"][:1]}
        position = server.post(path_of(rocket, "moves"), body)
        hint = json.dumps({"token": position["token"]}).encode()
        refused += server.send(path_of(rocket, "suggest"), hint)[0] != 200
    return seconds, refused


def _pictures(name: str, url: str) -> None:
    request: Any = {"computers": [{"player": "Bob", "level": "strong"}], "seconds_per_move": 600}
    with keeping(url) as server:
        _turns(server, new_match(server, rocket, **request))  # The pool starts.
        for loops, queries, about in (
            (0, [""], "None"),
            (PICTURE_LOOPS, [""], "The same picture"),
            (
                PICTURE_LOOPS,
                [f"?width={width}" for width in range(1000, 1500)],
                "Each another width",
            ),
        ):
            match, numbers = new_match(server, rocket, **request), count()

            def look(match: Any = match, queries: Any = queries, numbers: Any = numbers) -> int:
                path = match_path(match, f"/picture.png{queries[next(numbers) % len(queries)]}")
                return server.another_client().send(path, key=_STRANGER)[0]

            with _repeating(look, 0.01 if loops else 3600, loops or 1) as statuses:
                seconds, refused = _turns(server, match)
            times = (f"{each(seconds):.2f} s" for each in (median, max))
            row(name, about, *times, refused + sum(status != 200 for status in statuses))


def _following(name: str, url: str) -> None:
    with keeping(url) as server:
        match, busy = new_match(server, rocket), [new_match(server, rocket) for _ in range(MATCHES)]
        revisions = range(match["revision"], match["revision"] + TURNS)
        paths = [match_path(match, f"?after={each}&wait=25") for each in revisions]
        with ThreadPoolExecutor() as threads:
            crowd = threads.submit(_crowd_gets, server, paths)
            load = threads.submit(moves_a_second, server, rocket, busy, TURNS)
            for _ in revisions:
                time.sleep(1)
                match = move_on(server, match)
        row(
            name,
            f"{load.result():,.0f}",
            f"{crowd.result().total():,}",
            crowd.result().total() - crowd.result()[200],
        )


def measure() -> None:
    on_each_database(
        (
            _history,
            f"{CROWD} clients open a match at ply {PLIES:,}",
            "At rest",
            "Peak",
            "Longest wait of another match",
            "Refused",
        ),
        (
            _pictures,
            f"{PICTURE_LOOPS} spectators loop on picture.png",
            "Pictures",
            "A computer's turn",
            "Its longest",
            "Refused",
        ),
        (
            _following,
            f"{CROWD} spectators follow a match on a busy host",
            "Other moves a second",
            "Answers",
            "Refused",
        ),
    )
